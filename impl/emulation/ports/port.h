// The part of illumos's event ports that is emulated here: port_create(3C), port_associate(3C) and
// port_getn(3C), for descriptors.
#pragma once

#include <cstdint>
#include <ctime>

using uint_t = unsigned int;

struct port_event_t {
  int portev_events;
  unsigned short portev_source;
  std::uintptr_t portev_object;
  void* portev_user;
};

#define PORT_SOURCE_FD 4

int port_create();
int port_associate(int port, int source, std::uintptr_t object, int events, void* user);
int port_dissociate(int port, int source, std::uintptr_t object);
int port_getn(int port, port_event_t* list, uint_t capacity, uint_t* count, timespec* timeout);
