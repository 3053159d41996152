// The test build has the backends of other systems, over impl/emulation.
#include "backends.hpp"

namespace refloop::detail {
extern const Backend kqueue_backend;
extern const Backend ports_backend;
}  // namespace refloop::detail

std::span<const refloop::Backend* const> uv_layer::backends() {
  static const refloop::Backend* const all[] = {&refloop::detail::kqueue_backend,
                                                &refloop::detail::ports_backend};
  return all;
}
