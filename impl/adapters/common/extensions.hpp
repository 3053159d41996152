// Builds lc_adapter::extension from the tables that an adapter offers.
#pragma once

#include <cstring>
#include <loopcheck/adapter.hpp>

namespace adapters {

template <const auto&... Tables>
const void* find_extension(const char* name) {
  const void* found = nullptr;
  const auto consider = [&]<class Table>(const Table& table) {
    if (std::strcmp(name, loopcheck::extension_name<Table>) == 0) found = &table;
  };
  (consider(Tables), ...);
  return found;
}

}  // namespace adapters
