// How a loop passes the time in poll: whether it sleeps, busy-waits or lets results gather.
// This decides only how soon an event is seen and at what cost, never the order of callbacks.
#pragma once

#include <cstdint>
#include <span>

#include "driver/driver.hpp"
#include "threads/batcher.hpp"
#include "threads/notifier.hpp"
#include "threads/spinner.hpp"

namespace refloop::detail {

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
  std::span<const Event> wait(int64_t timeout_ns);

  // A batch of `delivered` results was taken at `now_ns`, and its callbacks have run.
  void count_results(uint64_t now_ns, uint64_t delivered, uint64_t outstanding);

 private:
  std::span<const Event> gather(int64_t timeout_ns);
  std::span<const Event> spin();
  std::span<const Event> sleep(int64_t timeout_ns, unsigned woken_by);

  Driver& driver_;
  Notifier& notifier_;
  int64_t watchers_ = 0;
  Spinner spinner_;
  Batcher batcher_;
};

}  // namespace refloop::detail
