#include <sys/resource.h>

#include <algorithm>
#include <new>

#include "engine/value.hpp"

namespace loopcheck::host {
namespace {

// Scripts get about as many frames as V8 gives them. Half of the real stack is left for native
// code, which the engine does not check.
size_t script_stack_bytes() {
  constexpr rlim_t most = 4 << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return JS_DEFAULT_STACK_SIZE;
  return std::min(limit.rlim_cur / 2, most);
}

}  // namespace

void start_engine(size_t stack_bytes) {
  JSRuntime* runtime = JS_NewRuntime();
  if (runtime == nullptr) throw std::bad_alloc();
  JS_SetMaxStackSize(runtime, stack_bytes == 0 ? script_stack_bytes() : stack_bytes / 2);
  // Most scripts end before they would need a collection of cycles.
  JS_SetGCThreshold(runtime, 8 << 20);
  // Atomics.wait() is how scripts sleep.
  JS_SetCanBlock(runtime, 1);
  context = JS_NewContext(runtime);
  if (context == nullptr) throw std::bad_alloc();
}

}  // namespace loopcheck::host
