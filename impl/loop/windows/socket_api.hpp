// The system's socket headers, and the few names in which Winsock differs from POSIX.
#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>
// These need those above.
#include <afunix.h>
#include <mstcpip.h>

#include <refloop/socket.hpp>

#include <cstdlib>

namespace refloop::detail {

using SocketLength = int;
using MulticastValue = int;
inline constexpr int sending_side = SD_SEND;

inline bool connect_is_under_way() { return WSAGetLastError() == WSAEWOULDBLOCK; }
inline unsigned long zone_index(const char* zone) { return std::strtoul(zone, nullptr, 10); }

// Windows refuses 0.0.0.0 and :: as destinations, which elsewhere stand for the loopback address.
SocketAddress reachable(const SocketAddress& destination);
bool is_loopback(const SocketAddress& address);

// For a control code that takes a setting and gives nothing back. Returns zero on success.
template <class Setting>
int control_socket(SOCKET socket, DWORD code, Setting setting) {
  DWORD size = 0;
  return WSAIoctl(socket, code, &setting, sizeof setting, nullptr, 0, &size, nullptr, nullptr);
}

// Nothing interrupts a call on Windows.
template <class Call>
auto retry_interrupted(Call call) {
  return call();
}

}  // namespace refloop::detail
