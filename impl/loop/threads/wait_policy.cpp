#include "threads/wait_policy.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "threads/pool.hpp"

namespace refloop::detail {
namespace {

// The most that gathering delays a result.
constexpr uint64_t longest_gathering_ns = 250'000;

uint64_t limit_of(int64_t timeout_ns) {
  return timeout_ns == Driver::no_timeout ? UINT64_MAX : static_cast<uint64_t>(timeout_ns);
}

// Taking each result as it comes would cost a wake-up or a cache miss per job. Waiting for half of
// the jobs that have to queue leaves the workers the other half to go on with.
uint64_t results_worth_gathering(const Backlog& backlog) {
  if (backlog.jobs <= backlog.pool->size() || !backlog.pool->tasks_are_short()) return 0;
  return std::min<uint64_t>(backlog.jobs - backlog.pool->size(), Inbox::capacity) / 2;
}

}  // namespace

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

std::span<const Event> WaitPolicy::wait(int64_t timeout_ns, const Backlog& backlog) {
  if (std::exchange(may_gather_, false) && backlog.jobs > 0) {
    const uint64_t count = results_worth_gathering(backlog);
    if (count > 1 && backlog.inbox->finished.size() < count) {
      return gather(timeout_ns, backlog, count);
    }
  }
  if (notifier_.pending() || timeout_ns == 0) return look();
  return spin_then_sleep(timeout_ns, backlog);
}

std::span<const Event> WaitPolicy::spin_then_sleep(int64_t timeout_ns, const Backlog& backlog) {
  const uint64_t began_ns = monotonic_ns();
  uint64_t now_ns = began_ns;
  std::span<const Event> events;
  bool is_over = false;
  if (should_spin(backlog)) {
    is_over = spin(began_ns, limit_of(timeout_ns), events);
    now_ns = monotonic_ns();
    // It was preempted. Had it slept, an event would have given it the core back.
    const bool lost_its_core = now_ns - began_ns > 2 * Spinner::window_ns;
    if (lost_its_core && backlog.jobs == 0) spinner_.back_off(now_ns, now_ns - began_ns);
  }
  if (!is_over) {
    const int64_t left_ns =
        std::max<int64_t>(timeout_ns - static_cast<int64_t>(now_ns - began_ns), 0);
    events = sleep(timeout_ns == Driver::no_timeout ? timeout_ns : left_ns, backlog);
    now_ns = monotonic_ns();
  }
  // Each look at the sockets is a system call, so only a very short wait is better spent on those.
  const bool socket_came_soon = !events.empty() && now_ns - began_ns < Spinner::window_ns / 4;
  count_wait(began_ns, now_ns, notifier_.pending() || socket_came_soon, backlog);
  return events;
}

// A thread that spins on a full machine loses the scheduler's favour, and then waits a whole time
// slice for each event. The pool knows better whether its own threads have cores.
void WaitPolicy::count_wait(uint64_t began_ns, uint64_t ended_ns, bool was_worth_a_spin,
                            const Backlog& backlog) {
  const bool was_spinning = spinner_.should_spin();
  spinner_.count_wait(began_ns, ended_ns, was_worth_a_spin);
  const bool begins_to_spin = !was_spinning && spinner_.should_spin();
  if (begins_to_spin && backlog.jobs == 0 && cores_are_overbooked()) {
    spinner_.back_off(ended_ns, Spinner::window_ns);
  }
}

// Sockets and wake-ups still end this wait at once.
std::span<const Event> WaitPolicy::gather(int64_t timeout_ns, const Backlog& backlog,
                                          uint64_t count) {
  const bool spins = should_spin(backlog);
  if (!spins && !driver_.waits_precisely()) return look();
  const uint64_t limit_ns = std::min(limit_of(timeout_ns), longest_gathering_ns);
  std::span<const Event> events;
  backlog.inbox->gather(count);
  if (spins) {
    spin(monotonic_ns(), limit_ns, events);
  } else {
    events = sleep(static_cast<int64_t>(limit_ns), backlog);
  }
  backlog.inbox->stop_gathering();
  // A wait for the first of these results would have been short.
  const uint64_t now_ns = monotonic_ns();
  if (notifier_.pending()) spinner_.count_wait(now_ns, now_ns, true);
  return events;
}

bool WaitPolicy::should_spin(const Backlog& backlog) const {
  if (!spinner_.should_spin()) return false;
  return backlog.pool != nullptr ? backlog.pool->can_spare_a_core(backlog.jobs)
                                 : available_cores() > 1;
}

// Returns whether the wait is over.
bool WaitPolicy::spin(uint64_t began_ns, uint64_t limit_ns, std::span<const Event>& events) {
  return Spinner::spin(began_ns, std::min(limit_ns, Spinner::window_ns), [&] {
    const bool notified = notifier_.pending();
    events = look();
    return notified || !std::ranges::all_of(events, is_notification);
  });
}

std::span<const Event> WaitPolicy::sleep(int64_t timeout_ns, const Backlog& backlog) {
  if (backlog.jobs > 0) backlog.pool->use_every_worker();
  if (watchers_ == 0) notifier_.use_driver(true);
  const std::span<const Event> events = driver_.wait(notifier_.pending() ? 0 : timeout_ns);
  if (watchers_ == 0) notifier_.use_driver(false);
  return events;
}

}  // namespace refloop::detail
