// The programs of seed 0 whose digests were recorded from libuv, in reference/native.
#pragma once

#include <span>
#include <string_view>

namespace native::generated {

// Each is a family's name and some digests, separated by spaces. The build writes this.
std::span<const std::string_view> recorded_lines();

}  // namespace native::generated
