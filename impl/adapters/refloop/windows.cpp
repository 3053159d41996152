// Windows has no signals or descriptors.
#include "tables.hpp"

namespace adapters::reference {

const void* platform_extension(std::string_view /*name*/) { return nullptr; }

}  // namespace adapters::reference
