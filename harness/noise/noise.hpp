// A library preloaded into Node to shake out orders that only look forced. All that it does could
// happen on some machine: a process is held up, a thread or a packet is late, or work takes next
// to no time. It stays quiet until Node opens the script, and then covers the script's workers and
// child Nodes too. loopcheck/oracle/noise.py chooses each run's settings.
#pragma once

#include <dlfcn.h>
#include <sys/epoll.h>
#include <cstdint>
#include <ctime>

// Declares a function that takes the place of the C library's `name`.
#define REPLACES(name) __asm__(name) __attribute__((visibility("default")))

namespace noise {

constexpr int64_t microsecond = 1'000;
constexpr int64_t millisecond = 1'000'000;
constexpr int64_t second = 1'000'000'000;

struct Settings {
  int64_t seed;
  int64_t jump_stride;   // The clocks make their longest jump at every so many reads,
  int64_t jump_offset;   // starting with this one,
  int64_t jump_percent;  // or jumps of any length at this share of reads.
  int64_t slow_clock;
  int64_t delays;
  int64_t load;
  int64_t late_delivery;
  int64_t buffer_sizes;
};

const Settings& settings();
bool script_started();
bool on_main_thread();
// Whether this is the main thread or a worker's, and it has got as far as the script.
bool runs_script();
// A worker runs its script from its first poll.
void note_poll();
int64_t real_ns(clockid_t clock);
// Whether the code is libuv's, be it a shared library or a part of the program.
bool in_libuv(const void* code);

// Each thread draws from a sequence of its own.
void seed_thread(int64_t number);
int64_t random_below(int64_t bound);
// From 1/64 to all of `longest_ns`, each doubling being as likely.
int64_t random_duration_ns(int64_t longest_ns);
// Sleeps for such a duration, and returns it.
int64_t sleep_up_to(int64_t longest_ns);
void sleep_for(int64_t duration_ns);

// Under a slow clock, this thread's time since its last read of a clock does not count.
void discount_wait();
void end_slow_clock();
// How far a slow clock has left this thread behind. A worker starts from its parent's lag.
int64_t& clock_lag_ns();

// Under load, holds this thread up now and then.
void suffer_load();
bool pool_started();

// This thread has started a worker or a child, which may get ahead of it from now on.
void note_offspring();
// Notes that this thread is itself a worker, or the main thread of a child.
void note_parent();
// Under delays, holds a script's thread up if it has such a relative.
void fall_behind_others();

// Takes out the events of packets that are still under way. Returns how many events are left.
int hide_late_events(epoll_event* events, int count);

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace noise
