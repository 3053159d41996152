// A readiness mechanism: it registers interest in descriptors and waits. It does no I/O.
#pragma once

#include <cstdint>
#include <vector>

#include "driver/driver.hpp"

namespace refloop::detail {

struct Readiness {
  static constexpr int woken = -1;  // In place of a descriptor: the effect of wake().

  int descriptor;
  IoBits ready;
};

// All methods but wake() are called by one thread at a time. A constructor that cannot start throws
// Error. A forked child only destroys its copy, which must leave the parent's as it was.
class Poller {
 public:
  Poller() = default;
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  virtual ~Poller() = default;

  // Whether a report ends the whole of its descriptor's registration. The driver then takes the
  // interest to be zero and renews it before the next wait. Otherwise reports are level-triggered.
  virtual bool one_shot() const { return false; }

  // `before` and `after` differ. Each may be zero. With io_error, errors must be reported, since
  // the owner makes no call that would find one. If it returns false, the driver reports io_error.
  virtual bool change(int descriptor, IoBits before, IoBits after) = 0;
  // Ends an interest that is not zero, at once: the descriptor may be closed, and its number
  // reused, before the next wait. A forked child may still hold it open.
  virtual void forget(int descriptor, IoBits interest) { change(descriptor, interest, 0); }

  // Appends at most Driver::max_batch reports to `reports`; the rest get their turn in later waits.
  // One descriptor may have several, which the driver merges. A negative time-out is no limit. It
  // may return early with nothing, as after EINTR.
  virtual void wait(int64_t timeout_ns, std::vector<Readiness>& reports) = 0;
  // As Driver::waits_precisely().
  virtual bool waits_precisely() const { return false; }
  // From any thread: makes the current or next wait() report Readiness::woken, once.
  virtual void wake() = 0;

  // As in Driver.
  virtual int descriptor() const { return -1; }
  virtual bool has_changes() const { return false; }
};

}  // namespace refloop::detail
