// For the cases that start children.
#pragma once

#include "loop.hpp"
#include "system.hpp"

namespace native {

using ExitHandler = std::function<void(int, int)>;

// Its input and output are pipes.
inline Child shell(Loop& loop, const char* script, ExitHandler on_exit = {}) {
  const char* const arguments[] = {"sh", "-c", script, nullptr};
  const Child child = loop.spawn({.file = shell_program,
                                  .arguments = arguments,
                                  .stdio = {LC_STDIO_PIPE, LC_STDIO_PIPE, LC_STDIO_IGNORE}},
                                 std::move(on_exit));
  must(child.status, "spawn");
  return child;
}

inline ExitHandler noting_exit(Loop& loop) {
  return [&loop](int code, int signal) {
    loop.note(signal != 0 ? "signal " + std::to_string(signal) : "exit " + std::to_string(code));
  };
}

inline void wait_until_finished(const Child& child) { await_exit(child.pid); }

}  // namespace native
