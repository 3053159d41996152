// A monotonic clock that moves only by hand. On Linux the program's own clock_gettime() stands in
// for the C library's. Elsewhere, or if a loop reads time another way, the loop does not follow it.
#pragma once

#include <cstdint>

namespace native {

inline constexpr uint64_t us_per_ms = 1000;

void freeze_clock(uint64_t time_ms);
void advance_clock(uint64_t span_us);
// Time then jumps back, so every loop that has read the frozen clock must be gone.
void thaw_clock();
// Zero while the real clock runs.
uint64_t frozen_time_us();

}  // namespace native
