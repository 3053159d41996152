// Hints for the layout of a turn that serves one socket.
//
// Each system call pushes the loop out of the processor's branch tables, so a jump that is taken
// costs as much as ten instructions. The hints keep that turn a straight line. Most stand in the
// small tests that the phases call, which leaves the phases to say only what they do. The functions
// on that line are marked `gnu::hot`, which puts them side by side.
#pragma once

namespace refloop::detail {

[[gnu::always_inline]] inline bool usually(bool condition) {
  return __builtin_expect(static_cast<long>(condition), 1) != 0;
}

[[gnu::always_inline]] inline bool seldom(bool condition) {
  return __builtin_expect(static_cast<long>(condition), 0) != 0;
}

}  // namespace refloop::detail
