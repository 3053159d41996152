#pragma once

#include <refloop/loop.hpp>

#include <span>

namespace uv_layer {

// What REFLOOP_BACKEND may name in this build of the layer. The first is the default.
std::span<const refloop::Backend* const> backends();

}  // namespace uv_layer
