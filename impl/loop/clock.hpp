// The one place that reads the time. Tests and benchmarks interpose clock_gettime().
#pragma once

#include <time.h>

#include <cstdint>

namespace refloop::detail {

inline constexpr uint64_t ns_per_ms = 1'000'000;
inline constexpr uint64_t ns_per_second = 1'000'000'000;

inline uint64_t monotonic_ns() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return static_cast<uint64_t>(now.tv_sec) * ns_per_second + static_cast<uint64_t>(now.tv_nsec);
}

// For timespec and its look-alikes.
template <class Timespec = timespec>
Timespec to_timespec(int64_t duration_ns) {
  Timespec result{};
  result.tv_sec = static_cast<decltype(result.tv_sec)>(duration_ns / int64_t{ns_per_second});
  result.tv_nsec = static_cast<decltype(result.tv_nsec)>(duration_ns % int64_t{ns_per_second});
  return result;
}

// For waits that count in milliseconds. A negative time-out, which is no limit, becomes -1.
inline int to_ms_rounding_up(int64_t timeout_ns) {
  if (timeout_ns < 0) return -1;
  return static_cast<int>((timeout_ns + int64_t{ns_per_ms} - 1) / int64_t{ns_per_ms});
}

}  // namespace refloop::detail
