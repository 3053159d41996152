// Reads the settings, and watches for the start of the script.
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>
#include <atomic>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <initializer_list>

#include "noise.hpp"

namespace noise {
namespace {

constexpr int64_t longest_child_delay_ns = 32 * millisecond;
constexpr intptr_t libuv_size = 1 << 19;

Settings given;
const char* script;
const void* libuv;
pthread_t main_thread;
std::atomic<bool> started;
thread_local uint64_t random_state;

[[gnu::constructor]] void read_settings() {
  main_thread = pthread_self();
  char* text = std::getenv("LOOPCHECK_NOISE");
  if (text == nullptr) return;
  for (int64_t* field : {&given.seed, &given.jump_stride, &given.jump_offset, &given.jump_percent,
                         &given.slow_clock, &given.delays, &given.load}) {
    *field = std::strtoll(text, &text, 10);
  }
  if (std::getenv("LOOPCHECK_NOISE_LOADED") != nullptr) {
    // This is a child of the script. It may start late, and is otherwise left alone.
    seed_thread(getpid());
    if (given.delays != 0) sleep_up_to(longest_child_delay_ns);
    given = {};
    return;
  }
  setenv("LOOPCHECK_NOISE_LOADED", "1", 1);
  script = std::getenv("LOOPCHECK_NOISE_SCRIPT");
  libuv = dlsym(RTLD_DEFAULT, "uv_hrtime");
  seed_thread(0);
  // A child lives in real time, and the script may rightly count on how long it takes.
  pthread_atfork(end_slow_clock, nullptr, nullptr);
}

const char* file_name(const char* path) {
  const char* slash = std::strrchr(path, '/');
  return slash != nullptr ? slash + 1 : path;
}

int open_file(const char* path, int flags, mode_t mode) {
  if (script != nullptr && std::strcmp(file_name(path), file_name(script)) == 0) started = true;
  return openat(AT_FDCWD, path, flags, mode);
}

}  // namespace

const Settings& settings() { return given; }
bool script_started() { return started; }
bool on_main_thread() { return pthread_equal(pthread_self(), main_thread) != 0; }

bool in_libuv(const void* code) {
  const intptr_t distance = reinterpret_cast<intptr_t>(code) - reinterpret_cast<intptr_t>(libuv);
  return libuv == nullptr || std::abs(distance) < libuv_size;
}

void seed_thread(int64_t number) {
  random_state = (static_cast<uint64_t>(given.seed) << 24) + static_cast<uint64_t>(number);
}

int64_t random_below(int64_t bound) {
  // SplitMix64.
  uint64_t bits = random_state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return static_cast<int64_t>((bits ^ (bits >> 31)) % static_cast<uint64_t>(bound));
}

void sleep_for(int64_t duration_ns) {
  const timespec duration = {.tv_sec = duration_ns / second, .tv_nsec = duration_ns % second};
  nanosleep(&duration, nullptr);
}

int64_t sleep_up_to(int64_t longest_ns) {
  const int64_t least_ns = longest_ns >> (1 + random_below(6));
  const int64_t duration_ns = least_ns + random_below(least_ns);
  sleep_for(duration_ns);
  return duration_ns;
}

// Which of these libuv calls depends on how it was compiled.
int open_plain(const char* path, int flags, ...) REPLACES("open");
int open_large(const char* path, int flags, ...) REPLACES("open64") __attribute__((alias("open")));
int open_checked(const char* path, int flags) REPLACES("__open_2");
int open_large_checked(const char* path, int flags) REPLACES("__open64_2")
    __attribute__((alias("__open_2")));

int open_plain(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
  const mode_t mode = creates ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return open_file(path, flags, mode);
}

int open_checked(const char* path, int flags) { return open_file(path, flags, 0); }

}  // namespace noise
