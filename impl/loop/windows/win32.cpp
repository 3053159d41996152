#include "windows/win32.hpp"

#include <climits>

namespace refloop::detail {

Result<std::wstring> to_wide(std::string_view text) {
  if (text.size() > INT_MAX || text.find('\0') != text.npos) return Status::invalid_argument;
  // UTF-16 never needs more units than UTF-8 does.
  std::wstring wide(text.size(), L'\0');
  if (text.empty()) return wide;
  const auto size = static_cast<int>(text.size());
  const int used =
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, &text.front(), size, wide.data(), size);
  if (used == 0) return Status::invalid_argument;
  wide.resize(static_cast<size_t>(used));
  return wide;
}

Result<std::wstring> full_path(const std::wstring& path) {
  for (std::wstring full(MAX_PATH, L'\0');;) {
    const auto room = static_cast<DWORD>(full.size());
    const DWORD size = GetFullPathNameW(path.c_str(), room, full.data(), nullptr);
    if (size == 0) return last_error();
    full.resize(size);
    if (size < room) return full;
  }
}

int compare_ignoring_case(std::wstring_view first, std::wstring_view second) {
  return CompareStringOrdinal(first.data(), static_cast<int>(first.size()), second.data(),
                              static_cast<int>(second.size()), TRUE) -
         CSTR_EQUAL;
}

}  // namespace refloop::detail
