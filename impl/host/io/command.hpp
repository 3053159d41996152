// A program to start, as child_process describes it: {file, args, env, cwd, stdio}.
#pragma once

#include "core/loop.hpp"
#include "engine/binding.hpp"

namespace loopcheck::host {

// The adapter must have lc_processes.
lc_status spawn_command(const Value& command, lc_loop* on_loop, lc_exit_callback on_exit,
                        void* user, lc_child* child);

// Runs the command to its end on a loop of its own, so that none of the script's callbacks run. It
// also reads {input, timeout, maxBuffer, killSignal}, and returns {error, pid, code, signal,
// output}.
Value run_command(const Value& command);

}  // namespace loopcheck::host
