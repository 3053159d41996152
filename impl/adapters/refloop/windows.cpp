// Windows has no signals, processes or Unix-domain paths.
#include "tables.hpp"

namespace adapters::reference {

const void* platform_extension(std::string_view /*name*/) { return nullptr; }

}  // namespace adapters::reference
