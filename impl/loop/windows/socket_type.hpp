// What a socket is on Windows, without the macros of Windows' headers.
#pragma once

#include <cstdint>

namespace refloop::detail {

using Socket = uintptr_t;
using SocketLength = int;
inline constexpr Socket no_socket = ~Socket{0};

}  // namespace refloop::detail
