// A library preloaded into Node to shake out orders that only look forced. All that it does could
// happen on some machine: a process is held up, a thread is late, or work takes next to no time.
// It stays quiet until Node opens the script. loopcheck/oracle/noise.py chooses each run's
// settings.
#pragma once

#include <dlfcn.h>
#include <cstdint>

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
};

const Settings& settings();
bool script_started();
bool on_main_thread();
// Whether the code is libuv's, be it a shared library or a part of the program.
bool in_libuv(const void* code);

// Each thread draws from a sequence of its own.
void seed_thread(int64_t number);
int64_t random_below(int64_t bound);
// Sleeps for 1/64 to all of `longest_ns`, each doubling being as likely. Returns how long.
int64_t sleep_up_to(int64_t longest_ns);
void sleep_for(int64_t duration_ns);

// Under a slow clock, the main thread's time since its last read of a clock does not count.
void discount_wait();
void end_slow_clock();

// Under load, holds the main thread up now and then.
void suffer_load();
bool pool_started();

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace noise
