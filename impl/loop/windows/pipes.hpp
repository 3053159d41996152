// Making named pipes. driver/iocp_pipe.cpp moves their bytes.
#pragma once

#include "windows/win32.hpp"

namespace refloop::detail {

// Of each direction, as in libuv.
inline constexpr DWORD pipe_capacity = 64 * 1024;
// In this form Windows leaves the rest of a name as it is.
inline constexpr std::wstring_view pipe_prefix = LR"(\\?\pipe\)";

bool is_pipe(Socket socket);

// Each of these two is overlapped, and is null after a failure, which last_error() then gives.

enum class Instance { first, further };
// It takes one client, of this machine, and carries messages.
OwnedHandle create_pipe_instance(const std::wstring& name, Instance which);
OwnedHandle open_pipe(const std::wstring& name);

// A pipe of bytes, of which the loop gets one end.
struct OneWayPipe {
  // `other_access` is GENERIC_READ or GENERIC_WRITE.
  Status open(DWORD other_access);

  OwnedHandle overlapped_end;
  OwnedHandle other_end;  // It blocks, as programs expect of their standard streams.
};

}  // namespace refloop::detail
