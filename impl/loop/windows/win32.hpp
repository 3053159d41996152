// Win32's handles and text.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "net/system.hpp"

namespace refloop::detail {

// The loop keeps a pipe's handle where it would keep a socket.
// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number, and points to nothing.
inline HANDLE handle_of(Socket socket) { return reinterpret_cast<HANDLE>(socket); }
inline Socket socket_of(HANDLE handle) { return reinterpret_cast<Socket>(handle); }

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

// For the calls that fail with INVALID_HANDLE_VALUE. It is then null.
inline OwnedHandle own(HANDLE made) {
  return OwnedHandle(made == INVALID_HANDLE_VALUE ? nullptr : made);
}

// From UTF-8. Status::invalid_argument if it is not that, or has a zero byte.
Result<std::wstring> to_wide(std::string_view text);
// Relative to the current folder. The file need not exist.
Result<std::wstring> full_path(const std::wstring& path);
// As the system compares names: negative, zero or positive.
int compare_ignoring_case(std::wstring_view first, std::wstring_view second);

}  // namespace refloop::detail
