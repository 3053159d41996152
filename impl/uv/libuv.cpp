#include "libuv.hpp"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <cstdio>
#include <vector>

namespace uv_layer {
namespace {

constexpr int exit_refused = 126;  // As a shell has it: found, but cannot be run.
// Earlier versions run timers before poll, and their programs may count on it.
constexpr unsigned oldest_minor_version = 45;

std::vector<std::string> loaded_libraries() {
  std::vector<std::string> paths;
  const auto add = [](dl_phdr_info* object, size_t /*size*/, void* list) {
    if (object->dlpi_name[0] != '\0') {
      static_cast<decltype(paths)*>(list)->emplace_back(object->dlpi_name);
    }
    return 0;
  };
  dl_iterate_phdr(add, &paths);
  return paths;
}

// RTLD_NEXT would miss a libuv that came with a plug-in, outside the global scope.
void* open_libuv() {
  for (const std::string& path : loaded_libraries()) {
    void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) continue;
    if (dlsym(library, "uv_version") != nullptr) return library;
    dlclose(library);
  }
  refuse("this program has no shared libuv");
}

}  // namespace

void* find_in_libuv(const char* name) {
  static void* const library = open_libuv();
  void* function = dlsym(library, name);
  if (function == nullptr) refuse(std::string("this program's libuv lacks ") + name);
  return function;
}

// A later version may have functions that the layer does not replace, and these would run libuv's
// code on a loop that is not libuv's.
void require_fitting_libuv() {
  const unsigned major = LIBUV(uv_version)() >> 16;
  const unsigned minor = (LIBUV(uv_version)() >> 8) & 0xff;
  if (major == 1 && minor >= oldest_minor_version && minor <= UV_VERSION_MINOR) return;
  refuse("this program has libuv " + std::to_string(major) + "." + std::to_string(minor) +
         ", and the layer fits versions 1." + std::to_string(oldest_minor_version) + " to 1." +
         std::to_string(UV_VERSION_MINOR));
}

void refuse(const std::string& reason) {
  std::fprintf(stderr, "refloop-uv: %s\n", reason.c_str());
  _exit(exit_refused);
}

}  // namespace uv_layer
