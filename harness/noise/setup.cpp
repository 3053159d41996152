// Reads the settings, and watches for the start of the script.
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>
#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <initializer_list>
#include <span>
#include <string_view>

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

// Nothing for code that is given by a flag, which then gets noise from the start.
const char* script_among(std::span<char*> arguments) {
  const char* found = nullptr;
  for (const char* argument : arguments) {
    const std::string_view text = argument;
    if (text == "-e" || text == "-p" || text == "--eval" || text == "--print") return nullptr;
    if (text.ends_with("js")) found = argument;
  }
  return found;
}

// Any child may start late. One that is not Node is otherwise left alone.
void start_as_child(std::span<char*> arguments) {
  given.seed += getpid();
  seed_thread(0);
  if (given.delays != 0) sleep_up_to(longest_child_delay_ns);
  if (libuv == nullptr) {
    given = {};
    return;
  }
  script = script_among(arguments);
  started = script == nullptr;
  note_parent();
}

[[gnu::constructor]] void read_settings(int argc, char** argv) {
  main_thread = pthread_self();
  char* text = std::getenv("LOOPCHECK_NOISE");
  if (text == nullptr) return;
  for (int64_t* field :
       {&given.seed, &given.jump_stride, &given.jump_offset, &given.jump_percent, &given.slow_clock,
        &given.delays, &given.load, &given.late_delivery, &given.buffer_sizes}) {
    *field = std::strtoll(text, &text, 10);
  }
  libuv = dlsym(RTLD_DEFAULT, "uv_hrtime");
  pthread_atfork(note_offspring, nullptr, nullptr);
  if (std::getenv("LOOPCHECK_NOISE_LOADED") != nullptr) {
    start_as_child({argv, static_cast<size_t>(argc)});
    return;
  }
  setenv("LOOPCHECK_NOISE_LOADED", "1", 1);
  script = std::getenv("LOOPCHECK_NOISE_SCRIPT");
  seed_thread(0);
}

const char* file_name(const char* path) {
  const char* slash = std::strrchr(path, '/');
  return slash != nullptr ? slash + 1 : path;
}

void note_opening(const char* path) {
  if (script != nullptr && std::strcmp(file_name(path), file_name(script)) == 0) started = true;
}

int open_file(const char* path, int flags, mode_t mode) {
  note_opening(path);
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

int64_t random_duration_ns(int64_t longest_ns) {
  const int64_t least_ns = longest_ns >> (1 + random_below(6));
  return least_ns + random_below(least_ns);
}

int64_t sleep_up_to(int64_t longest_ns) {
  const int64_t duration_ns = random_duration_ns(longest_ns);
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

// loopjs opens its script this way.
std::FILE* open_stream(const char* path, const char* mode) REPLACES("fopen");
std::FILE* open_stream(const char* path, const char* mode) {
  static auto* const call = original<decltype(open_stream)>("fopen");
  note_opening(path);
  return call(path, mode);
}

}  // namespace noise
