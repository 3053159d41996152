// Signals, and further pipes for a child. A Windows build has neither.
#pragma once

#include <refloop/process.hpp>

#include <array>

namespace refloop {

enum class Signals {
  every,
  // The watcher stops after its callback. If no other kind watches the signal, its default action
  // is back as soon as it arrives.
  first_only,
};

// Called once for each delivery of a signal, after the poll phase's other events. Stopping a
// signal's last watcher in the process restores its default action.
class SignalWatcher : public Handle {
 public:
  static SignalWatcher& open(Loop& loop, Callback<> on_signal);
  // Opens one and starts it.
  static Result<SignalWatcher*> open(Loop& loop, int number, Callback<> on_signal);

  // Stops watching any other signal. Starting again on the same signal changes nothing.
  virtual Status start(int number, Signals which = Signals::every) = 0;
  virtual void stop() = 0;

 protected:
  using Handle::Handle;
};

// The parent's end and the child's of what Stdio::pipe makes, for SpawnOptions::descriptors. The
// caller owns both.
Result<std::array<int, 2>> open_child_pipe();

}  // namespace refloop
