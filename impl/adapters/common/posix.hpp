// Translates between the interface's values and those of a POSIX system.
#pragma once

#include <arpa/inet.h>
#include <loopcheck/adapter.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cerrno>
#include <cstring>

namespace adapters {

// Node reads this much at a time, which also holds any datagram.
inline constexpr size_t read_size = size_t{64} * 1024;

inline lc_status status_of_errno(int error) {
  constexpr int UNKNOWN = -LC_UNKNOWN;  // The one name in the list that is not a macro.
  switch (error) {
#define ADAPTERS_STATUS_CASE(name, value) \
  case name:                              \
    return (value);
    LC_STATUS_LIST(ADAPTERS_STATUS_CASE)
#undef ADAPTERS_STATUS_CASE
    case 0:
      return LC_OK;
    default:
      return LC_UNKNOWN;
  }
}

union SocketAddress {
  sockaddr any;
  sockaddr_in v4;
  sockaddr_in6 v6;
  sockaddr_un local;

  // False when the text is not an IP address.
  bool parse(const lc_address& address) {
    v4 = {};
    v4.sin_family = AF_INET;
    v4.sin_port = htons(address.port);
    if (inet_pton(AF_INET, address.ip, &v4.sin_addr) == 1) return true;
    v6 = {};
    v6.sin6_family = AF_INET6;
    v6.sin6_port = htons(address.port);
    return inet_pton(AF_INET6, address.ip, &v6.sin6_addr) == 1;
  }

  // False when the path is too long.
  bool parse(const char* path) {
    local = {};
    local.sun_family = AF_UNIX;
    const size_t length = std::strlen(path);
    if (length >= sizeof local.sun_path) return false;
    std::memcpy(local.sun_path, path, length + 1);
    return true;
  }

  socklen_t size() const {
    if (any.sa_family == AF_UNIX) return sizeof local;
    return any.sa_family == AF_INET ? sizeof v4 : sizeof v6;
  }
};

inline lc_status describe(const sockaddr* from, lc_address* to) {
  if (from->sa_family == AF_INET) {
    const auto* v4 = reinterpret_cast<const sockaddr_in*>(from);
    inet_ntop(AF_INET, &v4->sin_addr, to->ip, sizeof to->ip);
    to->port = ntohs(v4->sin_port);
    return LC_OK;
  }
  if (from->sa_family != AF_INET6) return LC_EAFNOSUPPORT;
  const auto* v6 = reinterpret_cast<const sockaddr_in6*>(from);
  inet_ntop(AF_INET6, &v6->sin6_addr, to->ip, sizeof to->ip);
  to->port = ntohs(v6->sin6_port);
  return LC_OK;
}

}  // namespace adapters
