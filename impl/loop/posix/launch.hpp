// Starting a program in a new process.
#pragma once

#include <refloop/process.hpp>

#include <array>

#include "posix/descriptor.hpp"

namespace refloop::detail {

// Returns the process id once the program is running. `pipes` has the child's end for each
// Stdio::pipe.
Result<int> launch(const SpawnOptions& options, const std::array<Descriptor, 3>& pipes);

}  // namespace refloop::detail
