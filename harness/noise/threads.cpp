// Makes pool threads late, and makes the script compete for its core.
#include <pthread.h>
#include <sched.h>
#include <atomic>
#include <ctime>

#include "noise.hpp"

namespace noise {
namespace {

using Routine = void* (*)(void*);

constexpr int64_t longest_delay_ns = 16 * millisecond;
constexpr int64_t longest_stall_ns = 4 * millisecond;
// Bounds on the real time that the noise costs a run.
constexpr int64_t delays_per_thread_ns = 50 * millisecond;
constexpr int64_t all_stalls_ns = 20 * millisecond;
constexpr int64_t rival_work_ns = 6 * millisecond;

std::atomic<int64_t> pool_threads;
std::atomic<Routine> pool_routine;
thread_local int64_t delays_left_ns;

int start_real_thread(pthread_t* thread, const pthread_attr_t* options, Routine routine,
                      void* argument) {
  static auto* const call = original<decltype(start_real_thread)>("pthread_create");
  return call(thread, options, routine, argument);
}

void* run_pool_thread(void* argument) {
  static std::atomic<int64_t> numbers;
  seed_thread(++numbers);
  if (settings().delays != 0) delays_left_ns = delays_per_thread_ns;
  return pool_routine.load()(argument);
}

// Being a thread, it cannot outlive the run, however that ends.
void* run_rival(void* /*argument*/) {
  timespec used{};
  while (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used) == 0 && used.tv_nsec < rival_work_ns) {
  }
  return nullptr;
}

// Threads and children that start from now on share this one core too.
void start_rival() {
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(sched_getcpu(), &core);
  sched_setaffinity(0, sizeof core, &core);
  pthread_t rival{};
  if (start_real_thread(&rival, nullptr, run_rival, nullptr) == 0) pthread_detach(rival);
}

}  // namespace

bool pool_started() { return pool_threads > 0; }

void suffer_load() {
  static bool rival_started = false;
  static int64_t stalled_ns = 0;
  if (settings().load == 0) return;
  if (!rival_started) start_rival();
  rival_started = true;
  if (stalled_ns < all_stalls_ns && random_below(4) == 0) {
    stalled_ns += sleep_up_to(longest_stall_ns);
    discount_wait();
  }
}

int start_thread(pthread_t* thread, const pthread_attr_t* options, Routine routine, void* argument)
    REPLACES("pthread_create");
int start_thread(pthread_t* thread, const pthread_attr_t* options, Routine routine,
                 void* argument) {
  // The pool's are the only threads that run a function of libuv's.
  if (!on_main_thread() || !in_libuv(reinterpret_cast<const void*>(routine)) ||
      (pool_started() && routine != pool_routine)) {
    return start_real_thread(thread, options, routine, argument);
  }
  pool_routine = routine;
  ++pool_threads;
  discount_wait();
  return start_real_thread(thread, options, run_pool_thread, argument);
}

// A pool thread unlocks a mutex just before it starts a job, and just after it reports one.
int unlock_mutex(pthread_mutex_t* mutex) REPLACES("pthread_mutex_unlock");
int unlock_mutex(pthread_mutex_t* mutex) {
  static auto* const call = original<decltype(unlock_mutex)>("pthread_mutex_unlock");
  const int status = call(mutex);
  if (delays_left_ns > 0 && random_below(3) != 0) delays_left_ns -= sleep_up_to(longest_delay_ns);
  return status;
}

}  // namespace noise
