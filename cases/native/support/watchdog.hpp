// Ends a process whose loop has hung, crashed or broken a promise, and shows how far it came.
//
// A hang is a time without progress, not a total time, so a slow machine cannot cause one.
#pragma once

#include <string>

namespace native {

inline constexpr int hung_status = 124;

void start_watchdog(double patience_s);
void note_progress();

// Ends the process as a failure. An exception could not unwind through the adapter.
[[noreturn]] void abandon(const std::string& reason);

// While it lives, `trace` is printed if the process is ended.
class ShownTrace {
 public:
  explicit ShownTrace(const std::string& trace);
  ShownTrace(const ShownTrace&) = delete;
  ShownTrace& operator=(const ShownTrace&) = delete;
  ~ShownTrace();
};

// While it lives, a hang is reported as a wait for `what`.
class Awaiting {
 public:
  explicit Awaiting(const char* what);
  Awaiting(const Awaiting&) = delete;
  Awaiting& operator=(const Awaiting&) = delete;
  ~Awaiting();
};

}  // namespace native
