// The program defines clock_gettime() itself, so that timer workloads need not wait.
#pragma once

#include <cstdint>

namespace bench {

inline constexpr int64_t ns_per_us = 1'000;
inline constexpr int64_t ns_per_ms = 1'000'000;
inline constexpr int64_t ns_per_s = 1'000'000'000;

// These three are always true to life.
int64_t wall_ns();
int64_t thread_cpu_ns();
int64_t process_cpu_ns();

void spin_for(int64_t duration_ns);
void sleep_until(int64_t wall_time_ns);

// The clocks as the subject sees them. Once frozen, on a whole millisecond, they move
// only when told. The subject still pays for a real read each time.
namespace subject_clock {
// A century, which is well short of where nanoseconds overflow.
inline constexpr int64_t latest_ms = int64_t{100} * 365 * 24 * 3'600'000;

void freeze();
void advance(int64_t duration_ns);
int64_t now_ms();
}  // namespace subject_clock

}  // namespace bench
