// The system's side of loading a shared library.
#pragma once

#include <filesystem>
#include <string_view>

namespace loopcheck {

std::string_view library_suffix();

// Null when the library lacks `symbol`. Throws AdapterError when it does not load.
void* load_symbol(const std::filesystem::path& library, const char* symbol);

[[noreturn]] void throw_windows_error(const std::filesystem::path& library, unsigned error);

}  // namespace loopcheck
