// The backends of this build. CMake passes their names in REFLOOP_BACKENDS.
#include <refloop/loop.hpp>

namespace refloop {
namespace detail {

#define REFLOOP_BACKEND(name) extern const Backend name##_backend;
REFLOOP_BACKENDS
#undef REFLOOP_BACKEND

}  // namespace detail

std::span<const Backend* const> backends() {
#define REFLOOP_BACKEND(name) &detail::name##_backend,
  static const Backend* const all[] = {REFLOOP_BACKENDS};
#undef REFLOOP_BACKEND
  return all;
}

}  // namespace refloop
