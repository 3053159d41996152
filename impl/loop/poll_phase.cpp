// The poll phase: when its wait ends, and the order in which events are served.
#include <algorithm>
#include <cassert>

#include "core.hpp"
#include "threads/job_tracker.hpp"

namespace refloop::detail {
namespace {

constexpr int max_batches = 48;

// A driver may report a channel once more after it has stopped.
bool is_wanted(const Event& event) { return !is_notification(event) && event.channel->wanted != 0; }

}  // namespace

// Only a full batch is followed by another (POLL-2).
void Core::run_poll(bool may_block) {
  std::span<const Event> events;
  // Only a look tells whether events were waiting before poll began.
  const bool looks_first = !may_block || idle_clock.has_value();
  if (looks_first) events = look();
  const bool were_waiting = looks_first && has_work(events);
  if (may_block && !were_waiting) events = wait();

  for (int batch = 1; !events.empty() || notifier.pending(); ++batch) {
    const uint64_t events_before = metrics.events;
    const bool must_end = serve(events);
    if (were_waiting && idle_clock) metrics.events_waiting += metrics.events - events_before;
    if (events.size() < Driver::max_batch || must_end || batch == max_batches) return;
    events = look();
  }
}

// What is ready now.
std::span<const Event> Core::look() {
  const std::span<const Event> events = wait_policy.look();
  update_time();
  return events;
}

// Blocks until there is something to serve or a timer is due (LOOP-9). Every other reason to wake
// is absorbed here, because an extra turn would run the check phase early.
std::span<const Event> Core::wait() {
  TimerWheel& wheel = timers.wheel();
  if (wheel.has_deadline_by(now_ms_)) return look();

  // A time-out is whole milliseconds, however far into one the loop's time was read.
  const uint64_t lag_ns = now_ns_ % ns_per_ms;
  for (;;) {
    wheel.advance((now_ns_ - lag_ns) / ns_per_ms);
    const int64_t timeout_ns = wheel.empty() ? Driver::no_timeout : timer_timeout_ns(lag_ns);
    if (idle_clock) idle_clock->start();
    const std::span<const Event> events = wait_policy.wait(timeout_ns, jobs->backlog());
    if (idle_clock) idle_clock->stop();
    update_time();
    if (has_work(events) || wheel.has_deadline_by((now_ns_ - lag_ns) / ns_per_ms)) return events;
  }
}

// Until the wheel must next be advanced, by a clock that is `lag_ns` behind.
int64_t Core::timer_timeout_ns(uint64_t lag_ns) {
  const uint64_t until_ms =
      std::min(timers.wheel().next_advance_ms(), now_ms_ + Driver::longest_ms);
  return std::max<int64_t>(0, static_cast<int64_t>(until_ms * ns_per_ms + lag_ns - now_ns_));
}

bool Core::has_work(std::span<const Event> events) {
  return std::ranges::any_of(events, is_wanted) || was_notified();
}

// A worker notifies after it posts its job, by when that job may have been delivered with others.
bool Core::was_notified() {
  if (!notifier.pending()) return false;
  if (notifier.pending(Notifier::wakeups) || jobs->has_finished()) return true;
  notifier.clear(Notifier::jobs);
  if (!jobs->has_finished()) return notifier.pending();
  notifier.hold(Notifier::jobs);
  return true;
}

// Returns whether the phase must end: after signals, which come last (POLL-3), or after a callback
// has run the loop, which replaces the batch.
bool Core::serve(std::span<const Event> events) {
  assert(std::ranges::count_if(events, is_notification) <= 1);
  const uint64_t turn = metrics.turns;
  const auto wanted = static_cast<size_t>(std::ranges::count_if(events, is_wanted));
  // A notification that went through the driver keeps its place among the sockets.
  const bool notified = notifier.pending();
  if (notified && std::ranges::none_of(events, is_notification)) deliver_notifications();
  const Event* signals = nullptr;
  for (const Event& event : events) {
    if (metrics.turns != turn) break;
    if (is_notification(event)) {
      if (notified) deliver_notifications();
    } else if (event.channel->kind == ChannelKind::signal_pipe) {
      signals = &event;
    } else {
      deliver(event);
    }
  }
  if (metrics.turns != turn) return true;
  metrics.events += wanted + (notified ? 1 : 0);
  if (signals != nullptr) deliver(*signals);
  return signals != nullptr;
}

// Finished jobs, then wake-ups in the order of their creation (POLL-5, POOL-3).
void Core::deliver_notifications() {
  notifier.clear(Notifier::any);
  wakeups.for_each([](WakeupEntry& entry) { entry.deliver_if_sent(); });
}

}  // namespace refloop::detail
