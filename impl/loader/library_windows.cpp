#include <windows.h>

#include <loopcheck/loader.hpp>

#include <array>

#include "library.hpp"

namespace loopcheck {

std::string_view library_suffix() { return ".dll"; }

std::filesystem::path program_path() {
  std::array<wchar_t, 32768> name{};
  GetModuleFileNameW(nullptr, name.data(), name.size());
  return name.data();
}

void* load_symbol(const std::filesystem::path& library, const char* symbol) {
  const HMODULE loaded = LoadLibraryW(library.c_str());
  if (loaded == nullptr) throw_windows_error(library, GetLastError());
  return reinterpret_cast<void*>(GetProcAddress(loaded, symbol));
}

}  // namespace loopcheck
