#include "watchdog.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <thread>

#include "system.hpp"

namespace native {
namespace {

std::atomic<uint64_t> progress = 0;
std::atomic<const std::string*> shown_trace = nullptr;
std::atomic<const char*> awaited = nullptr;

// It allocates nothing, since the heap may be what broke.
void report(const char* reason, const char* detail = "") {
  std::printf("Failure: %s%s\n", reason, detail);
  if (const std::string* trace = shown_trace) {
    std::printf("The trace so far:\n%s\n", trace->empty() ? "(empty)" : trace->c_str());
  }
  std::fflush(nullptr);
}

double processor_time_s() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// A busy process is charged its processor time, and an idle one this thread's naps. So neither a
// crowded machine nor one that stood still uses up the patience.
[[noreturn]] void watch(double patience_s) {
  const double nap_s = patience_s / 40;
  for (double stuck_s = 0; stuck_s < patience_s;) {
    const uint64_t seen = progress;
    const double before_s = processor_time_s();
    std::this_thread::sleep_for(std::chrono::duration<double>(nap_s));
    const double busy_s = std::min(processor_time_s() - before_s, nap_s);
    stuck_s = progress != seen ? 0 : stuck_s + (busy_s > nap_s / 100 ? busy_s : nap_s);
  }
  const char* what = awaited;
  report("it hung, waiting for ", what != nullptr ? what : "a callback");
  std::_Exit(hung_status);
}

void report_crash(int number) {
  std::signal(number, SIG_DFL);
  report("it crashed");  // NOLINT(bugprone-signal-handler): the process is lost already.
  std::raise(number);
}

}  // namespace

void start_watchdog(double patience_s) {
  for (const int number : {SIGSEGV, SIGABRT, SIGILL, SIGFPE}) {
    // A sanitizer's report says more.
    if (has_default_action(number)) std::signal(number, report_crash);
  }
  with_signals_blocked([patience_s] { std::thread(watch, patience_s).detach(); });
}

void note_progress() { progress.fetch_add(1, std::memory_order_relaxed); }

void abandon(const std::string& reason) {
  report(reason.c_str());
  std::_Exit(1);
}

ShownTrace::ShownTrace(const std::string& trace) { shown_trace = &trace; }
ShownTrace::~ShownTrace() { shown_trace = nullptr; }

Awaiting::Awaiting(const char* what) { awaited = what; }
Awaiting::~Awaiting() { awaited = nullptr; }

}  // namespace native
