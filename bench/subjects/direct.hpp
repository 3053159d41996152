// For subjects that are called directly, with no adapter between.
#pragma once

#include <sys/socket.h>

#include <array>
#include <memory_resource>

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

inline std::array<int, 2> open_socket_pair() {
  std::array<int, 2> ends{};
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0,
          "it could not open a socket pair");
  return ends;
}

// A C callback that calls a method on the object in the handle's `data`.
template <auto Method, class Owner>
constexpr auto call_data =
    [](auto* handle, auto... /*details*/) { (static_cast<Owner*>(handle->data)->*Method)(); };

}  // namespace bench
