#pragma once

#include <cstddef>

namespace loopcheck::host {

// Runs `body(user)` on a thread that may call the adapter. Under Wine, Wine must have made it.
using StartThread = void(void (*body)(void* user), void* user);
extern StartThread* start_thread;

// All that loopjs does. It returns only when no script was started. `stack_bytes` is the size of
// the calling thread's stack, where that is not the system's limit for a process.
int run_program(int argc, char** argv, size_t stack_bytes = 0);

}  // namespace loopcheck::host
