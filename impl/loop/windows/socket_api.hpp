// The system's socket headers, and the few names in which Winsock differs from POSIX.
#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>
// These need those above.
#include <afunix.h>
#include <mstcpip.h>

#include <cstdlib>

namespace refloop::detail {

using SocketLength = int;
using MulticastValue = int;
inline constexpr int sending_side = SD_SEND;

inline bool connect_is_under_way() { return WSAGetLastError() == WSAEWOULDBLOCK; }
inline unsigned long zone_index(const char* zone) { return std::strtoul(zone, nullptr, 10); }

// Nothing interrupts a call on Windows.
template <class Call>
auto retry_interrupted(Call call) {
  return call();
}

}  // namespace refloop::detail
