// The state of one loop, shared by its phases and its handles.
#pragma once

#include <refloop/handles.hpp>

#include <array>
#include <cassert>
#include <memory>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "clock.hpp"
#include "driver/driver.hpp"
#include "idle_clock.hpp"
#include "list.hpp"
#include "net/resources.hpp"
#include "process_mark.hpp"
#include "threads/notifier.hpp"
#include "threads/wait_policy.hpp"
#include "timers/timer.hpp"

namespace refloop::detail {

class JobTracker;

struct PhaseEntry : Link {
  Callback<> on_phase;
};

class WakeupEntry : public Link {
 public:
  virtual void deliver_if_sent() = 0;

 protected:
  ~WakeupEntry() = default;
};

// State that only some platforms have, and that lasts as long as the loop.
class PlatformState {
 public:
  virtual ~PlatformState() = default;
  // In a forked child: replaces what it shares with the parent.
  virtual Status renew() = 0;
};

class Core {
 public:
  explicit Core(const Backend& backend);
  ~Core();

  // The order of the phases: turn.cpp.
  bool run(RunMode mode);
  bool alive();
  bool poll_may_block();
  void stop() { stopping_ = true; }
  // For an embedder that waits on the driver's descriptor: from now on, every notification makes
  // that descriptor ready, and every poll asks the driver.
  void embed();
  // In a forked child, the first call gives the loop kernel objects and workers of its own.
  Status renew_if_forked() { return process_.inherited() ? renew() : Status::ok; }

  uint64_t now_ms() const { return now_ms_; }
  void update_time() {
    now_ns_ = monotonic_ns();
    now_ms_ = now_ns_ / ns_per_ms;
  }

  // Handles: core.cpp.
  template <class ConcreteHandle, class... Arguments>
  ConcreteHandle& make_handle(Arguments&&... arguments) {
    auto* handle = new ConcreteHandle(*this, std::forward<Arguments>(arguments)...);
    handles_.insert(handle);
    return *handle;
  }
  void set_active(Handle& handle, bool active) {
    if (handle.referenced_) live_handles_ += int{active} - int{handle.active_};
    handle.active_ = active;
    assert(live_handles_ >= 0);
  }
  void set_referenced(Handle& handle, bool referenced);
  void close(Handle& handle, Callback<> on_closed);
  void delete_handle(Handle& handle);

  void begin_request() { ++requests_; }
  void end_request() {
    assert(requests_ > 0);
    --requests_;
  }

  // Channels: core.cpp. open_channel() closes the socket if it fails.
  Result<Channel*> open_channel(Socket socket, ChannelKind kind);
  void want(Channel& channel, IoBits directions, bool wanted);
  void close_channel(Channel& channel);
  // Asks for on_ready(io_output) in the next pending pass.
  void defer(ChannelOwner& owner) {
    if (!owner.linked()) pending_.push_back(owner);
  }

  List<PhaseEntry>& phase_list(Phase phase) { return phases_[static_cast<size_t>(phase)]; }

  const std::unique_ptr<Driver> driver;
  Notifier notifier{*driver};
  WaitPolicy wait_policy{*driver, notifier};
  List<WakeupEntry> wakeups;
  const std::unique_ptr<JobTracker> jobs;  // The first of the wake-ups.
  std::unique_ptr<PlatformState> platform_state;
  SocketResources sockets;
  Metrics metrics;
  std::optional<IdleClock> idle_clock;
  TimerSet timers{*this, monotonic_ns() / ns_per_ms};

 private:
  struct ClosingHandle {
    Handle* handle;
    Callback<> on_closed;
  };

  Status renew();

  // turn.cpp
  void turn(RunMode mode);
  void run_pending();
  void run_phase(Phase phase);
  void run_closing();
  void run_timers();

  // poll_phase.cpp
  void run_poll(bool may_block);
  std::span<const Event> look();
  std::span<const Event> wait();
  int64_t timer_timeout_ns(uint64_t lag_ns);
  bool has_work(std::span<const Event> events);
  bool was_notified();
  bool serve(std::span<const Event> events);
  void deliver_notifications();

  ProcessMark process_;
  uint64_t now_ns_ = 0;
  uint64_t now_ms_ = 0;
  int run_depth_ = 0;  // Above 1 while a callback runs the loop.
  bool stopping_ = false;
  bool embedded_ = false;
  int64_t live_handles_ = 0;  // Those that are active and referenced.
  int64_t requests_ = 0;
  List<ChannelOwner> pending_;
  std::array<List<PhaseEntry>, 3> phases_;
  std::vector<ClosingHandle> closing_;
  std::vector<Handle*> closed_;
  std::unordered_set<Handle*> handles_;  // All but the timers.
};

}  // namespace refloop::detail
