// The poll phase: when its wait ends, and the order in which events are served.
#include <algorithm>

#include "core.hpp"
#include "threads/job_tracker.hpp"

namespace refloop::detail {
namespace {

constexpr int max_batches = 48;

bool is_wakeup(const Event& event) { return seldom(event.channel == nullptr); }

// A batch has one wake-up at most.
bool has_io(std::span<const Event> events) {
  return usually(!events.empty()) && (!is_wakeup(events.front()) || events.size() > 1);
}

// An earlier callback of the batch may have stopped or closed the channel (POLL-4).
void deliver(const Event& event) {
  const Channel& channel = *event.channel;
  if (seldom(channel.wanted == 0)) return;
  const bool broken = seldom((event.ready & io_broken) != 0);
  const auto ready =
      static_cast<IoBits>(broken ? channel.wanted | io_output : channel.wanted & event.ready);
  if (usually(ready != 0)) channel.owner->on_ready(ready);
}

}  // namespace

// Only a full batch is followed by another (POLL-2). It is flattened because a return that follows
// a system call is slow.
[[gnu::flatten, gnu::hot]] void Core::run_poll(bool may_block) {
  std::span<const Event> events;
  if (may_block && jobs->batcher.is_gathering()) events = gather_results();
  if (!has_io(events)) events = usually(may_block) ? wait() : look();
  for (int batch = 1; usually(!events.empty()) || doorbell.rung(); ++batch) {
    const bool had_signals = serve(events);
    if (usually(events.size() < Driver::max_batch) || had_signals || batch == max_batches) return;
    events = look();
  }
}

// What is ready now.
std::span<const Event> Core::look() {
  std::span<const Event> events;
  if (watched_channels_ > 0) events = driver->wait(0);
  if (time_is_stale_ || !events.empty()) update_time();
  return events;
}

// Blocks until there is something to serve or a timer is due (LOOP-9). Every other reason to wake
// is absorbed here, because an extra turn would run the check phase early.
std::span<const Event> Core::wait() {
  TimerWheel& wheel = timers.wheel();
  wheel.advance(now_ms_);
  if (wheel.has_due() || was_rung()) return look();

  // A time-out is whole milliseconds, however far into one the loop's time was read.
  const uint64_t lag_ns = now_ns_ - now_ms_ * ns_per_ms;
  if (spinner_.should_spin() && !jobs->batcher.workers_need_cores()) {
    const std::span<const Event> events = spin();
    if (has_io(events) || was_rung()) return events;
  }
  for (;;) {
    const std::span<const Event> events =
        sleep(wheel.empty() ? Driver::no_timeout : timer_timeout_ns(lag_ns));
    if (was_rung()) {
      spinner_.count_handoff(now_ns_);
      return events;
    }
    if (has_io(events)) return events;
    wheel.advance((now_ns_ - lag_ns) / ns_per_ms);
    if (wheel.has_due()) return events;
  }
}

// Until the wheel must next be turned, by a clock that is `lag_ns` behind.
int64_t Core::timer_timeout_ns(uint64_t lag_ns) {
  const uint64_t until_ms =
      std::min(timers.wheel().next_advance_ms(), now_ms_ + Driver::longest_ms);
  return head_start_.shorten(static_cast<int64_t>(until_ms * ns_per_ms + lag_ns - now_ns_));
}

// Lets jobs finish without hearing of each. Sockets and wake-ups still end a nap at once.
[[gnu::noinline]] std::span<const Event> Core::gather_results() {
  constexpr uint64_t shortest_nap_ns = 35'000;
  constexpr uint64_t longest_pause_ns = 3'000;
  const uint64_t now_ns = monotonic_ns();
  const uint64_t wait_ns = jobs->batcher.take_wait_ns(now_ns);
  if (wait_ns == 0 || timers.wheel().next_advance_ms() <= now_ns / ns_per_ms + 1) return {};
  if (wait_ns >= shortest_nap_ns && driver->waits_precisely()) {
    doorbell.hold(Doorbell::jobs);
    return sleep(static_cast<int64_t>(wait_ns), Doorbell::wakeups);
  }
  if (spinner_.should_spin()) Spinner::pause(now_ns, std::min(wait_ns, longest_pause_ns));
  time_is_stale_ = true;
  return {};
}

// Waits briefly for another thread without sleeping, which spares both of them the kernel.
[[gnu::noinline]] std::span<const Event> Core::spin() {
  std::span<const Event> events;
  const bool watching = watched_channels_ > 0;
  if (watching) doorbell.use_driver(false);
  spinner_.spin([&] {
    if (watching) events = driver->wait(0);
    return doorbell.rung() || !events.empty();
  });
  if (watching) doorbell.use_driver(true);
  update_time();
  return events;
}

std::span<const Event> Core::sleep(int64_t timeout_ns, unsigned woken_by) {
  const bool watching = usually(watched_channels_ > 0);
  if (!watching) doorbell.use_driver(true);
  const std::span<const Event> events = driver->wait(doorbell.rung_for(woken_by) ? 0 : timeout_ns);
  if (!watching) doorbell.use_driver(false);
  const uint64_t slept_at_ns = now_ns_;
  update_time();
  if (seldom(events.empty()) && timeout_ns > 0 && driver->waits_precisely()) {
    head_start_.learn(timeout_ns, static_cast<int64_t>(now_ns_ - slept_at_ns));
  }
  return events;
}

// A worker rings after it posts its job, by when that job may have been delivered with others.
bool Core::was_rung() {
  if (!doorbell.rung()) return false;
  if (doorbell.rung_for(Doorbell::wakeups) || jobs->has_finished()) return true;
  doorbell.clear(Doorbell::jobs);
  if (!jobs->has_finished()) return doorbell.rung();
  doorbell.ring(Doorbell::jobs);
  return true;
}

// Returns whether there were signals, which come last and end the phase (POLL-3).
bool Core::serve(std::span<const Event> events) {
  time_is_stale_ = true;
  // A ring that went through the driver keeps its place among the sockets.
  const bool rung = doorbell.rung();
  if (rung && std::ranges::none_of(events, is_wakeup)) answer_doorbell();
  const Event* signals = nullptr;
  for (const Event& event : events) {
    if (is_wakeup(event)) {
      if (rung) answer_doorbell();
    } else if (seldom(event.channel->kind == ChannelKind::signal_pipe)) {
      signals = &event;
    } else {
      deliver(event);
    }
  }
  if (seldom(signals != nullptr)) deliver(*signals);
  return signals != nullptr;
}

// Finished jobs, then wake-ups in the order of their creation (POLL-5, POOL-3).
[[gnu::noinline]] void Core::answer_doorbell() {
  doorbell.clear(Doorbell::jobs | Doorbell::wakeups);
  wakeups.for_each([](WakeupEntry& entry) { entry.deliver_if_sent(); });
}

}  // namespace refloop::detail
