// What a socket is on POSIX systems.
#pragma once

#include <sys/socket.h>

namespace refloop::detail {

using Socket = int;
using SocketLength = socklen_t;
inline constexpr Socket no_socket = -1;

}  // namespace refloop::detail
