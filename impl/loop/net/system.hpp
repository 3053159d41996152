// For the files that make socket calls: the system's headers, and helpers for their conventions.
#pragma once

#include <cstring>

#include "net/socket.hpp"
#include "socket_api.hpp"  // From posix/ or windows/.

namespace refloop::detail {

// For a call that has just returned zero, or failed.
inline Status status_of(int result) { return result == 0 ? Status::ok : last_error(); }

template <class Value>
Status set_option(Socket socket, int level, int name, const Value& value) {
  return status_of(
      setsockopt(socket, level, name, reinterpret_cast<const char*>(&value), sizeof value));
}

inline Status set_flag(Socket socket, int level, int name, bool enabled = true) {
  return set_option(socket, level, name, enabled ? 1 : 0);
}

inline Result<int> get_option(Socket socket, int level, int name) {
  int value = 0;
  SocketLength size = sizeof value;
  if (getsockopt(socket, level, name, reinterpret_cast<char*>(&value), &size) != 0) {
    return last_error();
  }
  return value;
}

// Each platform has its own.
Status set_keep_alive_times(Socket socket, KeepAlive probing);

// A call takes only so many parts, and would get no further if all of those were empty.
inline std::span<const Slice> parts_for_one_call(std::span<const Slice> parts) {
  constexpr size_t max_parts = 1024;
  while (parts.size() > max_parts && parts.front().size == 0) parts = parts.subspan(1);
  return parts.size() > max_parts ? parts.first(max_parts) : parts;
}

inline SocketAddress address_from(const void* native, size_t size) {
  SocketAddress address{.size = static_cast<uint32_t>(size)};
  std::memcpy(address.storage.data(), native, size);
  return address;
}

template <class Native>
Native address_as(const SocketAddress& address) {
  static_assert(sizeof(Native) <= sizeof address.storage);
  Native native;
  std::memcpy(&native, address.storage.data(), sizeof native);
  return native;
}

inline SocketLength length_of(const SocketAddress& address) {
  return static_cast<SocketLength>(address.size);
}

}  // namespace refloop::detail
