// Late delivery. Linux usually hands a loopback packet to its receiver inside the sender's system
// call, but a busy kernel defers that, and other systems always do. The kernel still delivers at
// once here; the wire remembers what is meant to be under way, so that the receiver can be kept
// from seeing it. Packets arrive in the order in which they were sent.
#pragma once

#include <cstdint>
#include <optional>

namespace noise {

// A TCP or UDP socket. A port is 0 where there is none.
struct Endpoint {
  int fd;
  bool datagrams;
  uint16_t port;
  uint16_t peer_port;
};

enum class Payload {
  bytes,
  end,         // Of a stream.
  answer,      // To a connect, be it success or refusal.
  connection,  // For a listener.
  datagram,
};

// Nothing unless delivery is late in this run and the descriptor is such a socket.
std::optional<Endpoint> endpoint_of(int fd);

void send_packet(Payload payload, uint16_t from_port, uint16_t to_port, int64_t size = 1);

// The epoll events that the socket must not report yet.
uint32_t hidden_events(const Endpoint& socket);
// How much of a stream may be read now, or nothing if no packet is under way to it.
std::optional<int64_t> arrived_bytes(const Endpoint& socket);
// Takes the socket's next datagram off the wire. False if that is still under way.
bool take_datagram(const Endpoint& socket);

}  // namespace noise
