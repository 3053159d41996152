// The loop that the script runs on, for bindings.
#pragma once

#include <loopcheck/adapter.hpp>

#include <string_view>

namespace loopcheck::host {

const lc_adapter& adapter();
lc_loop* loop();

// Throws the JavaScript error ERR_LOOPJS_FACILITY, which says that `api` needs the adapter's
// `facility`, unless it is `offered`.
void require_facility(bool offered, std::string_view facility, std::string_view api);

template <class Table>
const Table& require_extension(std::string_view api) {
  const Table* table = extension<Table>(adapter());
  require_facility(table != nullptr, extension_name<Table>, api);
  return *table;
}

}  // namespace loopcheck::host
