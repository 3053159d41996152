// The system's socket headers, and the few names in which POSIX differs from Winsock.
#pragma once

#include <arpa/inet.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <refloop/socket.hpp>

#include <cerrno>

#include "posix/descriptor.hpp"

namespace refloop::detail {

using SocketLength = socklen_t;
using MulticastValue = unsigned char;  // For IPv4's options. Some systems take no int.
inline constexpr int sending_side = SHUT_WR;

inline bool connect_is_under_way() { return errno == EINPROGRESS; }
inline unsigned zone_index(const char* zone) { return if_nametoindex(zone); }
inline SocketAddress reachable(const SocketAddress& destination) { return destination; }

}  // namespace refloop::detail
