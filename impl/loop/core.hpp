// The state of one loop, shared by its phases and its handles.
#pragma once

#include <refloop/handles.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "clock.hpp"
#include "driver/driver.hpp"
#include "list.hpp"
#include "threads/doorbell.hpp"
#include "threads/spinner.hpp"
#include "timers/head_start.hpp"
#include "timers/timer.hpp"

namespace refloop::detail {

class JobTracker;

// Whatever gets a channel's events. Its Link is its place in the pending queue.
class ChannelOwner : public Link {
 public:
  // `ready` is io_input, io_output or both. The pending phase passes io_output.
  virtual void on_ready(IoBits ready) = 0;

 protected:
  ~ChannelOwner() = default;
};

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

  uint64_t now_ms() const { return now_ms_; }
  uint64_t now_ns() const { return now_ns_; }
  void update_time() {
    now_ns_ = monotonic_ns();
    now_ms_ = now_ns_ / ns_per_ms;
    time_is_stale_ = false;
  }

  void mark_time_stale() { time_is_stale_ = true; }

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
  }
  void set_referenced(Handle& handle, bool referenced);
  void close(Handle& handle, Callback<> on_closed);
  void delete_handle(Handle& handle);

  void begin_request() { ++requests_; }
  void end_request() { --requests_; }

  // Channels: core.cpp. open_channel() closes the socket if it fails.
  Result<Channel*> open_channel(Socket socket, ChannelKind kind);
  void want(Channel& channel, IoBits directions, bool wanted);
  void close_channel(Channel& channel);
  // Asks for on_ready(io_output) in the next pending pass.
  void defer(ChannelOwner& owner) {
    if (!owner.linked()) pending_.push_back(owner);
  }

  Spinner& spinner() { return spinner_; }
  List<PhaseEntry>& phase_list(Phase phase) { return phases_[static_cast<size_t>(phase)]; }

  const std::unique_ptr<Driver> driver;
  Doorbell doorbell{*driver};
  List<WakeupEntry> wakeups;
  const std::unique_ptr<JobTracker> jobs;  // The first of the wake-ups.
  std::unique_ptr<PlatformState> platform_state;
  Socket spare_socket = no_socket;  // Lets a listener accept when descriptors have run out.
  TimerSet timers{*this, monotonic_ns() / ns_per_ms};

 private:
  struct ClosingHandle {
    Handle* handle;
    Callback<> on_closed;
  };

  // turn.cpp
  void turn(RunMode mode);
  void run_pending();
  void run_phase(Phase phase);
  void run_closing();
  void run_timers();
  bool timer_pass_is_moot();

  // poll_phase.cpp
  void run_poll(bool may_block);
  std::span<const Event> look();
  std::span<const Event> wait();
  int64_t timer_timeout_ns(uint64_t lag_ns);
  std::span<const Event> gather_results();
  std::span<const Event> spin();
  std::span<const Event> sleep(int64_t timeout_ns, unsigned woken_by = Doorbell::any);
  bool was_rung();
  bool serve(std::span<const Event> events);
  void answer_doorbell();

  uint64_t now_ns_ = 0;
  uint64_t now_ms_ = 0;
  bool time_is_stale_ = true;  // Whether user code may have run since the clock was read.
  bool stopping_ = false;
  bool turns_again_ = false;  // Whether this run goes on for as long as the loop is alive.
  int64_t live_handles_ = 0;  // Those that are active and referenced.
  int64_t requests_ = 0;
  int64_t watched_channels_ = 0;
  List<ChannelOwner> pending_;
  std::array<List<PhaseEntry>, 3> phases_;
  std::vector<ClosingHandle> closing_;
  Spinner spinner_;
  HeadStart head_start_;
  std::unordered_set<Handle*> handles_;  // All but the timers.
};

}  // namespace refloop::detail
