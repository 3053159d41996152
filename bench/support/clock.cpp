#include "support/clock.hpp"

#include <dlfcn.h>
#include <sys/time.h>

#include <atomic>
#include <cerrno>
#include <ctime>

namespace bench {
namespace {

// Zero until frozen.
constinit std::atomic<int64_t> frozen_ns = 0;

int read_real_clock(clockid_t clock, timespec* time) {
  static const auto real =
      reinterpret_cast<decltype(&clock_gettime)>(dlsym(RTLD_NEXT, "clock_gettime"));
  return real(clock, time);
}

int64_t read_ns(clockid_t clock) {
  timespec time{};
  read_real_clock(clock, &time);
  return (time.tv_sec * ns_per_s) + time.tv_nsec;
}

timespec to_timespec(int64_t time_ns) {
  return {.tv_sec = time_ns / ns_per_s, .tv_nsec = time_ns % ns_per_s};
}

// The time of day moves too, or libev would pay to handle a step of it at every jump.
bool follows_subject_clock(clockid_t clock) {
  return clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_COARSE ||
         clock == CLOCK_MONOTONIC_RAW || clock == CLOCK_BOOTTIME || clock == CLOCK_REALTIME;
}

}  // namespace

int64_t wall_ns() { return read_ns(CLOCK_MONOTONIC); }
int64_t thread_cpu_ns() { return read_ns(CLOCK_THREAD_CPUTIME_ID); }
int64_t process_cpu_ns() { return read_ns(CLOCK_PROCESS_CPUTIME_ID); }

void spin_for(int64_t duration_ns) {
  const int64_t end_ns = wall_ns() + duration_ns;
  while (wall_ns() < end_ns) {
  }
}

void sleep_until(int64_t wall_time_ns) {
  const timespec time = to_timespec(wall_time_ns);
  while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nullptr) == EINTR) {
  }
}

void subject_clock::freeze() {
  if (frozen_ns == 0) frozen_ns = ns_per_s;
}

void subject_clock::advance(int64_t duration_ns) { frozen_ns += duration_ns; }

int64_t subject_clock::now_ms() { return frozen_ns / ns_per_ms; }

}  // namespace bench

extern "C" [[gnu::visibility("default")]] int clock_gettime(clockid_t clock,
                                                            timespec* time) noexcept {
  const int result = bench::read_real_clock(clock, time);
  const int64_t frozen_ns = bench::frozen_ns.load(std::memory_order_relaxed);
  if (frozen_ns != 0 && bench::follows_subject_clock(clock)) *time = bench::to_timespec(frozen_ns);
  return result;
}

// Under another name, because C libraries differ on the type of its second parameter.
extern "C" [[gnu::visibility("default")]] int time_of_day(timeval* time) __asm__("gettimeofday");

int time_of_day(timeval* time) {
  timespec now{};
  const int result = clock_gettime(CLOCK_REALTIME, &now);
  *time = {.tv_sec = now.tv_sec, .tv_usec = now.tv_nsec / bench::ns_per_us};
  return result;
}
