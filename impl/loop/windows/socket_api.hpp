// The system's socket headers, and the few names in which Winsock differs from POSIX.
#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>

#include <cstdlib>

namespace refloop::detail {

using TransferSize = int;
inline constexpr int send_flags = 0;
inline constexpr int sending_side = SD_SEND;

inline bool connect_is_under_way() { return WSAGetLastError() == WSAEWOULDBLOCK; }
inline unsigned long zone_index(const char* zone) { return std::strtoul(zone, nullptr, 10); }

// Nothing interrupts a call on Windows.
template <class Call>
auto retry_interrupted(Call call) {
  return call();
}

}  // namespace refloop::detail
