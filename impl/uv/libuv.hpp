// The real libuv in this process, which keeps every function that touches no loop.
#pragma once

#include <uv.h>
#include <refloop/status.hpp>

#include <string>

// libuv's own function of that name, whether or not the layer replaces it: LIBUV(uv_hrtime)().
// The layer does not link libuv, so it cannot call one directly.
#define LIBUV(name)                                                          \
  ([] {                                                                      \
    static const auto function =                                             \
        reinterpret_cast<decltype(&(name))>(uv_layer::find_in_libuv(#name)); \
    return function;                                                         \
  }())

namespace uv_layer {

void* find_in_libuv(const char* name);
// Ends the process unless its libuv is one whose place the layer can take.
void require_fitting_libuv();

// Says why the program cannot run on the layer, and ends the process.
[[noreturn]] void refuse(const std::string& reason);

// Both are Linux's errno, negated, and agree on the two codes that it lacks.
inline int to_uv(refloop::Status status) { return static_cast<int>(status); }
inline refloop::Status from_uv(int code) { return static_cast<refloop::Status>(code); }
static_assert(static_cast<int>(refloop::Status::end_of_stream) == UV_EOF);
static_assert(static_cast<int>(refloop::Status::unknown) == UV_UNKNOWN);
static_assert(static_cast<int>(refloop::Status::cancelled) == UV_ECANCELED);

}  // namespace uv_layer
