// Starting a program in a new process.
#pragma once

#include <refloop/process.hpp>

#include <array>

#include "windows/win32.hpp"

namespace refloop::detail {

// What the C runtime of the child splits into those arguments again.
Result<std::wstring> command_line_of(std::span<const std::string> arguments);

// `pipes` has the child's end for each Stdio::pipe, and they are closed here. The child inherits
// its three standard streams and nothing else.
Status launch(const SpawnOptions& options, std::array<OwnedHandle, 3> pipes, OwnedHandle& process);

}  // namespace refloop::detail
