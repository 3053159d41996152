// For subjects that are called directly, with no adapter between.
#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory_resource>
#include <vector>

#include "workloads/workloads.hpp"

namespace bench {

// Handles lie side by side until the loop goes: the best case for a library that lets its caller
// provide the memory.
class Arena {
 public:
  template <class Handle>
  Handle* make() {
    return std::pmr::polymorphic_allocator<>(&memory_).new_object<Handle>();
  }

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

// For libraries that only say when a socket is ready.
class Sockets {
 public:
  Sockets() = default;
  Sockets(const Sockets&) = delete;
  Sockets& operator=(const Sockets&) = delete;
  ~Sockets() {
    for (const int socket : open_) close(socket);
  }

  int keep(int socket) { return open_.emplace_back(without_blocking(socket)); }

  template <auto OnRead, class Owner>
  static void receive(int socket, void* owner) {
    static std::array<char, 65536> bytes;
    const ssize_t size = recv(socket, bytes.data(), bytes.size(), 0);
    if (size >= 0 || errno != EAGAIN) (static_cast<Owner*>(owner)->*OnRead)(size);
  }

  static bool send(int socket, std::string_view bytes) {
    return ::send(socket, bytes.data(), bytes.size(), 0) == std::ssize(bytes);
  }

 private:
  std::vector<int> open_;
};

// A C callback that calls a method on the object in the handle's `data`.
template <auto Method, class Owner>
constexpr auto call_data =
    [](auto* handle, auto... /*details*/) { (static_cast<Owner*>(handle->data)->*Method)(); };

}  // namespace bench
