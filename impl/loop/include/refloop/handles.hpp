// What all handles share, and the handles that need no socket.
#pragma once

#include <refloop/callback.hpp>
#include <refloop/loop.hpp>

#include <cstdint>

namespace refloop {

// The loop owns every handle, from the call that opens it until its close callback has returned.
class Handle {
 public:
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;

  // Stops the handle now. In the next close phase its unfinished requests end with
  // Status::cancelled, and then `on_closed` runs. Closing a closing handle does nothing.
  void close(Callback<> on_closed = {});
  // A handle keeps the loop alive while it is both active and referenced, as it is at first.
  void set_referenced(bool referenced);

  virtual bool active() const { return active_; }
  bool referenced() const { return referenced_; }
  bool closing() const { return closing_; }

 protected:
  explicit Handle(detail::Core& core) : core_(core) {}
  virtual ~Handle() = default;

  // Gives up what the handle holds of the system and the loop. It does not call back.
  virtual void detach() = 0;
  // Until it is, each close phase leaves the handle for the next.
  virtual bool ready_to_close() const { return true; }
  // Whether it is the end of a job that will make it ready, so that poll may block meanwhile.
  virtual bool awaits_job() const { return false; }
  virtual void cancel_requests() {}
  virtual void dispose();

  detail::Core& core_;

 private:
  friend class detail::Core;
  bool active_ = false;
  bool referenced_ = true;
  bool closing_ = false;
};

// Fires once for each start. Timers fire in order of deadline, and then of starting. All that fire
// in one phase stop being active when it begins.
class Timer : public Handle {
 public:
  static Timer& open(Loop& loop, Callback<> on_timeout);
  // Counts from the loop's time. Starting a started timer moves it.
  void start(uint64_t timeout_ms);
  void stop();
  // From the loop's time to the deadline of the last start, even if it was stopped. At least 0.
  uint64_t due_in_ms() const;

 protected:
  using Handle::Handle;
};

enum class Phase {
  idle,     // Before prepare. While one is started, poll does not block.
  prepare,  // Just before poll.
  check,    // After poll.
};

// Called once a turn while it is started. In each phase the most recently started comes first.
class PhaseHandle : public Handle {
 public:
  static PhaseHandle& open(Loop& loop, Phase phase, Callback<> on_phase);
  virtual void start() = 0;
  virtual void stop() = 0;

 protected:
  using Handle::Handle;
};

// Lets another thread cause a callback in the poll phase. It is active until it is closed.
class Wakeup : public Handle {
 public:
  static Wakeup& open(Loop& loop, Callback<> on_wakeup);
  // Any thread may call this until close(). Sends may merge; the callback sees what preceded each.
  virtual void send() = 0;

 protected:
  using Handle::Handle;
};

}  // namespace refloop
