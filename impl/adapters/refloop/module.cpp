// The export of one module. CMake compiles this once for each, with its name and its backend.
#include "tables.hpp"

namespace refloop::detail {
extern const Backend MODULE_BACKEND;
}

const lc_adapter* loopcheck_adapter() {
  using namespace adapters::reference;
  static const lc_adapter table = make_table(
      MODULE_NAME, [](lc_loop** loop) { return create_loop(detail::MODULE_BACKEND, loop); });
  return &table;
}
