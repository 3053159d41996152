#include <dlfcn.h>

#include <loopcheck/loader.hpp>

#include "library.hpp"

namespace loopcheck {

std::string_view library_suffix() { return ".so"; }

std::filesystem::path program_path() {
  std::error_code no_proc;
  auto path = std::filesystem::read_symlink("/proc/self/exe", no_proc);
  if (!no_proc) return path;
  Dl_info program{};
  dladdr(reinterpret_cast<void*>(&program_path), &program);
  return std::filesystem::weakly_canonical(program.dli_fname);
}

void* load_symbol(const std::filesystem::path& library, const char* symbol) {
  // Binding now turns an undefined symbol into an error here, not a crash in some case.
  void* loaded = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (loaded == nullptr) throw AdapterError(std::string("cannot load the adapter ") + dlerror());
  return dlsym(loaded, symbol);
}

}  // namespace loopcheck
