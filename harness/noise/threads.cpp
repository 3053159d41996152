// Makes pool threads, workers and their parents late, and makes the script compete for its core.
#include <pthread.h>
#include <sched.h>
#include <atomic>
#include <cstdlib>
#include <ctime>

#include "noise.hpp"

namespace noise {
namespace {

using Routine = void* (*)(void*);

constexpr int64_t longest_delay_ns = 16 * millisecond;
constexpr int64_t longest_stall_ns = 4 * millisecond;
// Long enough for a worker or a child Node to start and to answer.
constexpr int64_t longest_head_start_ns = 512 * millisecond;
// Bounds on the real time that the noise costs a run.
constexpr int64_t delays_per_thread_ns = 50 * millisecond;
constexpr int64_t all_stalls_ns = 20 * millisecond;
constexpr int64_t rival_work_ns = 6 * millisecond;

std::atomic<int64_t> pool_threads;
std::atomic<Routine> pool_routine;
std::atomic<int64_t> thread_numbers;
thread_local int64_t delays_left_ns;
thread_local int64_t relative_delays_left_ns;
thread_local bool owes_head_start;

enum class Role { other, starting_worker, worker };
thread_local Role role;

struct WorkerStart {
  Routine routine;
  void* argument;
  int64_t lag_ns;
};

int start_real_thread(pthread_t* thread, const pthread_attr_t* options, Routine routine,
                      void* argument) {
  static auto* const call = original<decltype(start_real_thread)>("pthread_create");
  return call(thread, options, routine, argument);
}

void* run_pool_thread(void* argument) {
  seed_thread(++thread_numbers);
  if (settings().delays != 0) delays_left_ns = delays_per_thread_ns;
  return pool_routine.load()(argument);
}

void* run_worker(void* argument) {
  const WorkerStart start = *static_cast<WorkerStart*>(argument);
  std::free(argument);
  seed_thread(++thread_numbers);
  clock_lag_ns() = start.lag_ns;
  role = Role::starting_worker;
  note_parent();
  if (settings().delays != 0) sleep_up_to(2 * longest_delay_ns);
  return start.routine(start.argument);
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

bool runs_script() { return script_started() && (on_main_thread() || role == Role::worker); }

void note_poll() {
  if (role == Role::starting_worker) role = Role::worker;
}

void note_parent() {
  if (settings().delays != 0) relative_delays_left_ns = delays_per_thread_ns;
}

void note_offspring() {
  // It lives in real time, and the script may rightly count on how long it takes.
  end_slow_clock();
  thread_local bool first = true;
  if (!first) return;
  first = false;
  note_parent();
  owes_head_start = settings().delays != 0 && random_below(2) == 0;
}

void fall_behind_others() {
  if (!runs_script()) return;
  if (owes_head_start && random_below(2) == 0) {
    owes_head_start = false;
    sleep_up_to(longest_head_start_ns);
  } else if (relative_delays_left_ns > 0 && random_below(3) == 0) {
    relative_delays_left_ns -= sleep_up_to(longest_delay_ns);
  }
}

void suffer_load() {
  static std::atomic_flag rival_started;
  thread_local int64_t stalled_ns = 0;
  if (settings().load == 0) return;
  if (!rival_started.test_and_set()) start_rival();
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
  if (in_libuv(reinterpret_cast<const void*>(routine)) &&
      (!pool_started() || routine == pool_routine)) {
    pool_routine = routine;
    ++pool_threads;
    discount_wait();
    return start_real_thread(thread, options, run_pool_thread, argument);
  }
  // Node starts its own threads before the script, so a later one is taken for a worker.
  auto* const start =
      runs_script() ? static_cast<WorkerStart*>(std::malloc(sizeof(WorkerStart))) : nullptr;
  if (start == nullptr) return start_real_thread(thread, options, routine, argument);
  note_offspring();
  *start = {routine, argument, clock_lag_ns()};
  return start_real_thread(thread, options, run_worker, start);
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
