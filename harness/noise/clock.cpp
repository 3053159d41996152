// Moves the monotonic and wall clocks together, so that a busy-wait on either still proves that
// time has passed on both.
#include <pthread.h>
#include <semaphore.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>

#include "noise.hpp"

namespace noise {
namespace {

constexpr int64_t longest_jump_ns = 100 * millisecond;
// A timer that is further away than twice this never fires early in a run.
constexpr int64_t all_jumps_ns = 3 * second;
// So many reads in a row from one place are a busy-wait.
constexpr int64_t spin_reads = 4;
// Bounds on the real time that a slow clock costs.
constexpr int64_t slow_reads = 4000;
constexpr int64_t slow_polls = 48;
// Under a slow clock, I/O that takes no longer than this takes no time.
constexpr int grace_ms = 4;

// Workers have a share of jumps of their own, since the main thread may use up its share first.
std::atomic<int64_t> main_jumps_ns;
std::atomic<int64_t> worker_jumps_ns;

// Each thread that runs a script has a slow clock of its own.
thread_local int64_t lag_ns;  // The real time that a slow clock has left out.
thread_local int64_t last_read_ns;
thread_local int64_t sleeps;
thread_local int64_t reads;
thread_local int64_t polls;
thread_local int64_t repeats;
thread_local const void* last_frame;
thread_local bool wait_discounted;
thread_local bool slow_clock_ended;

int64_t to_ns(const timespec& time) { return time.tv_sec * second + time.tv_nsec; }
timespec from_ns(int64_t ns) { return {.tv_sec = ns / second, .tv_nsec = ns % second}; }

int read_real(clockid_t clock, timespec* time) {
  static auto* const call = original<int(clockid_t, timespec*)>("clock_gettime");
  return call(clock, time);
}

bool slow() { return settings().slow_clock != 0 && !slow_clock_ended && reads < slow_reads; }
int64_t shift_ns() { return main_jumps_ns + worker_jumps_ns - lag_ns; }

bool slept_since_last_asked() {
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  const bool slept = usage.ru_nvcsw != sleeps;
  sleeps = usage.ru_nvcsw;
  return slept;
}

// Lets at most `passed_ns` of the real time since the last read reach the clocks.
void let_pass(int64_t now_ns, int64_t passed_ns) {
  if (last_read_ns != 0) lag_ns += now_ns - last_read_ns - passed_ns;
  last_read_ns = now_ns;
}

// Work takes next to no time, but a sleep, as in Atomics.wait, takes its own.
void creep(int64_t now_ns) {
  const int64_t gap_ns = now_ns - last_read_ns;
  const bool slept = gap_ns > millisecond / 2 && slept_since_last_asked() && !wait_discounted;
  const int64_t step_ns = (repeats > 4 * spin_reads ? 20 : 1) * microsecond;
  wait_discounted = false;
  let_pass(now_ns, slept ? gap_ns : step_ns);
}

// Under load, neighbouring reads often fall into different milliseconds. That comes in bursts,
// since many races need a quiet stretch after it: one timer is then due, and its twin is not.
bool held_up() {
  constexpr int64_t period = 24;
  thread_local const int64_t burst = 2 + random_below(4);
  return reads < 4 * period && reads % period <= burst && random_below(4) != 0;
}

int64_t choose_jump_ns() {
  const Settings& plan = settings();
  if (plan.jump_stride != 0) {
    return reads % plan.jump_stride == plan.jump_offset ? longest_jump_ns : 0;
  }
  if (plan.jump_percent == 0 && plan.load != 0) return held_up() ? 2 * millisecond : 0;
  if (random_below(100) >= plan.jump_percent) return 0;
  const int64_t longest_ns = random_below(2) == 0 ? longest_jump_ns : 4 * millisecond;
  return millisecond + random_below(longest_ns - millisecond);
}

// The engine reads the clock far more often than scripts and libuv do. Leaving those reads and
// busy-waits alone keeps the noise for the reads that decide an order.
void disturb(const void* frame) {
  repeats = frame == last_frame ? repeats + 1 : 0;
  last_frame = frame;
  if (repeats >= spin_reads) return;
  ++reads;
  suffer_load();
  std::atomic<int64_t>& jumped_ns = on_main_thread() ? main_jumps_ns : worker_jumps_ns;
  if (jumped_ns + longest_jump_ns <= all_jumps_ns) jumped_ns += choose_jump_ns();
}

int64_t shifted_ns(bool wall, bool decides, const void* frame) {
  static const int64_t wall_lead_ns = real_ns(CLOCK_REALTIME) - real_ns(CLOCK_MONOTONIC);
  const bool disturbed = runs_script();
  if (disturbed && decides) disturb(frame);
  const int64_t now_ns = real_ns(CLOCK_MONOTONIC);
  if (disturbed && slow()) creep(now_ns);
  return now_ns + shift_ns() + (wall ? wall_lead_ns : 0);
}

// The system measures a deadline against the real clock.
timespec real_deadline(const timespec* deadline) {
  constexpr time_t never = 1LL << 32;
  if (deadline->tv_sec > never) return *deadline;
  return from_ns(std::max<int64_t>(to_ns(*deadline) - shift_ns(), 0));
}

int poll_slowly(int epoll, epoll_event* events, int size, int timeout_ms, const sigset_t* mask) {
  static auto* const call = original<decltype(poll_slowly)>("epoll_pwait");
  if (!runs_script() || !slow() || timeout_ms < 0 || ++polls > slow_polls) {
    return call(epoll, events, size, timeout_ms, mask);
  }
  const int extra_ms = pool_started() ? grace_ms : 0;
  const int64_t start_ns = real_ns(CLOCK_MONOTONIC);
  const int count = call(epoll, events, size, std::min(timeout_ms, 1 << 30) + extra_ms, mask);
  const int error = errno;
  const int64_t now_ns = real_ns(CLOCK_MONOTONIC);
  const int64_t waited_ns = now_ns - start_ns - extra_ms * millisecond;
  let_pass(now_ns, std::clamp<int64_t>(waited_ns, 0, timeout_ms * millisecond));
  slept_since_last_asked();
  errno = error;
  return count;
}

}  // namespace

int64_t real_ns(clockid_t clock) {
  timespec time{};
  read_real(clock, &time);
  return to_ns(time);
}

int64_t& clock_lag_ns() { return lag_ns; }
void discount_wait() { wait_discounted = true; }
void end_slow_clock() { slow_clock_ended = true; }

int read_clock(clockid_t clock, timespec* time) REPLACES("clock_gettime");
int read_clock(clockid_t clock, timespec* time) {
  const bool wall = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  const bool monotonic = clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_COARSE;
  if (!script_started() || (!wall && !monotonic)) return read_real(clock, time);
  const bool decides = in_libuv(__builtin_return_address(0));
  *time = from_ns(shifted_ns(wall, decides, __builtin_frame_address(0)));
  return 0;
}

int read_wall_clock(timeval* time, void* zone) REPLACES("gettimeofday");
int read_wall_clock(timeval* time, void* /*zone*/) {
  if (time == nullptr) return 0;
  const int64_t now_ns = shifted_ns(true, true, __builtin_frame_address(0));
  *time = {.tv_sec = now_ns / second, .tv_usec = now_ns % second / microsecond};
  return 0;
}

int poll_events(int epoll, epoll_event* events, int size, int timeout_ms, const sigset_t* mask)
    REPLACES("epoll_pwait");
int poll_events(int epoll, epoll_event* events, int size, int timeout_ms, const sigset_t* mask) {
  note_poll();
  fall_behind_others();
  const int count = poll_slowly(epoll, events, size, timeout_ms, mask);
  if (count <= 0) return count;
  if (const int left = hide_late_events(events, count); left > 0) return left;
  // After an interruption libuv waits again, for what is left of its time.
  if (timeout_ms != 0) sleep_for(200 * microsecond);
  errno = EINTR;
  return -1;
}

int wait_for_condition(pthread_cond_t* condition, pthread_mutex_t* mutex, const timespec* deadline)
    REPLACES("pthread_cond_timedwait");
int wait_for_condition(pthread_cond_t* condition, pthread_mutex_t* mutex,
                       const timespec* deadline) {
  // Where there are two versions of this function, an unversioned look-up may find the old one.
  static void* const newer = dlvsym(RTLD_NEXT, "pthread_cond_timedwait", "GLIBC_2.3.2");
  static auto* const call = newer != nullptr
                                ? reinterpret_cast<decltype(&wait_for_condition)>(newer)
                                : original<decltype(wait_for_condition)>("pthread_cond_timedwait");
  const timespec real = real_deadline(deadline);
  return call(condition, mutex, &real);
}

int wait_for_semaphore(sem_t* semaphore, const timespec* deadline) REPLACES("sem_timedwait");
int wait_for_semaphore(sem_t* semaphore, const timespec* deadline) {
  static auto* const call = original<decltype(wait_for_semaphore)>("sem_timedwait");
  const timespec real = real_deadline(deadline);
  return call(semaphore, &real);
}

}  // namespace noise
