#include <dlfcn.h>
#include <loopcheck/adapter.h>

#include <ctime>

#include "frozen_clock.hpp"

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's are reserved.
extern "C" LC_EXPORT int clock_gettime(clockid_t clock, timespec* time) noexcept {
  static const auto real =
      reinterpret_cast<int (*)(clockid_t, timespec*)>(dlsym(RTLD_NEXT, "clock_gettime"));
  const uint64_t time_us = native::frozen_time_us();
  if (time_us == 0 || (clock != CLOCK_MONOTONIC && clock != CLOCK_MONOTONIC_COARSE)) {
    return real(clock, time);
  }
  *time = {static_cast<time_t>(time_us / 1'000'000), static_cast<long>(time_us % 1'000'000 * 1000)};
  return 0;
}
