// The library that is installed has refloop's own backends.
#include "backends.hpp"

std::span<const refloop::Backend* const> uv_layer::backends() { return refloop::backends(); }
