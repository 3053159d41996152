// What native-cases does with generated programs, other than run the fixed set.
#pragma once

#include <loopcheck/adapter.h>

#include <optional>
#include <span>
#include <string>

namespace native::generated {

inline constexpr const char* usage =
    "       native-cases --loop NAME|PATH --digests|--traces FAMILY SEED FIRST COUNT\n"
    "       native-cases --loop NAME|PATH --play|--check FILE\n";

// Returns the exit status, or nothing if `arguments` are not one of the above.
std::optional<int> run_command(const lc_adapter& adapter, std::span<const std::string> arguments);

}  // namespace native::generated
