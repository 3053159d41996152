#include "threads/wait_policy.hpp"

#include <algorithm>
#include <cassert>

namespace refloop::detail {

void WaitPolicy::add_watcher() {
  if (++watchers_ == 1) notifier_.use_driver(true);
}

void WaitPolicy::remove_watcher() {
  assert(watchers_ > 0);
  if (--watchers_ == 0) notifier_.use_driver(false);
}

std::span<const Event> WaitPolicy::look() {
  return watchers_ > 0 ? driver_.wait(0) : std::span<const Event>{};
}

std::span<const Event> WaitPolicy::wait(int64_t timeout_ns) {
  if (batcher_.is_gathering()) return gather(timeout_ns);
  if (notifier_.pending() || timeout_ns == 0) return look();
  if (spinner_.should_spin() && !batcher_.workers_need_cores()) return spin();
  const std::span<const Event> events = sleep(timeout_ns, Notifier::any);
  if (notifier_.pending()) spinner_.count_handoff(monotonic_ns());
  return events;
}

void WaitPolicy::count_results(uint64_t now_ns, uint64_t delivered, uint64_t outstanding) {
  spinner_.count_items(delivered);
  batcher_.count_batch(now_ns, delivered, outstanding);
}

// Lets jobs finish without hearing of each. Sockets and wake-ups still end the sleep at once.
std::span<const Event> WaitPolicy::gather(int64_t timeout_ns) {
  constexpr uint64_t shortest_sleep_ns = 35'000;
  constexpr uint64_t longest_pause_ns = 3'000;
  const uint64_t now_ns = monotonic_ns();
  const uint64_t wait_ns = batcher_.take_wait_ns(now_ns);
  if (wait_ns == 0 || static_cast<uint64_t>(timeout_ns) <= ns_per_ms) return look();
  if (wait_ns >= shortest_sleep_ns && driver_.waits_precisely()) {
    notifier_.hold(Notifier::jobs);
    return sleep(static_cast<int64_t>(wait_ns), Notifier::wakeups);
  }
  if (spinner_.should_spin()) Spinner::pause(now_ns, std::min(wait_ns, longest_pause_ns));
  return look();
}

// Waits briefly for another thread without sleeping, which spares both of them the kernel.
std::span<const Event> WaitPolicy::spin() {
  std::span<const Event> events;
  notifier_.use_driver(false);
  spinner_.spin([&] {
    events = look();
    return notifier_.pending() || !events.empty();
  });
  notifier_.use_driver(watchers_ > 0);
  return events;
}

std::span<const Event> WaitPolicy::sleep(int64_t timeout_ns, unsigned woken_by) {
  if (watchers_ == 0) notifier_.use_driver(true);
  const std::span<const Event> events = driver_.wait(notifier_.pending(woken_by) ? 0 : timeout_ns);
  if (watchers_ == 0) notifier_.use_driver(false);
  return events;
}

}  // namespace refloop::detail
