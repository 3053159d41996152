// How a loop passes the time in poll: whether it sleeps or busy-waits, and for how many results.
// This decides only how soon an event is seen and at what cost, never the order of callbacks.
#pragma once

#include <cstdint>
#include <span>

#include "driver/driver.hpp"
#include "threads/notifier.hpp"
#include "threads/spinner.hpp"

namespace refloop::detail {

class Inbox;
class Pool;

// What a loop awaits from the pool. The pointers are null until its first job.
struct Backlog {
  Pool* pool = nullptr;
  Inbox* inbox = nullptr;
  uint64_t jobs = 0;  // The ordinary ones that have not been delivered.
};

class WaitPolicy {
 public:
  WaitPolicy(Driver& driver, Notifier& notifier) : driver_(driver), notifier_(notifier) {}

  // While the driver has a watcher, which is a channel or an embedder, notifications go through
  // it. The kernel then knows what became ready first.
  void add_watcher();
  void remove_watcher();

  // The driver's events that are ready now.
  std::span<const Event> look();
  // Returns when the driver has events, a notification is pending or the time is up. It may also
  // return sooner with nothing.
  std::span<const Event> wait(int64_t timeout_ns, const Backlog& backlog);

  // Each batch of results may be followed by one wait in which the next gathers.
  void allow_gathering() { may_gather_ = true; }

 private:
  std::span<const Event> spin_then_sleep(int64_t timeout_ns, const Backlog& backlog);
  std::span<const Event> gather(int64_t timeout_ns, const Backlog& backlog, uint64_t count);
  void count_wait(uint64_t began_ns, uint64_t ended_ns, bool was_worth_a_spin,
                  const Backlog& backlog);
  bool should_spin(const Backlog& backlog) const;
  bool spin(uint64_t began_ns, uint64_t limit_ns, std::span<const Event>& events);
  std::span<const Event> sleep(int64_t timeout_ns, const Backlog& backlog);

  Driver& driver_;
  Notifier& notifier_;
  int64_t watchers_ = 0;
  bool may_gather_ = false;
  Spinner spinner_;
};

}  // namespace refloop::detail
