// How other threads get a loop's attention. A ring is one atomic operation, and a system call only
// when the loop has asked for one and that reason has not rung already.
#pragma once

#include <atomic>

#include "driver/driver.hpp"
#include "likelihood.hpp"
#include "threads/cpu.hpp"

namespace refloop::detail {

class alignas(false_sharing_bytes) Doorbell {
 public:
  // Reasons to ring.
  static constexpr unsigned jobs = 1;
  static constexpr unsigned wakeups = 2;
  static constexpr unsigned any = jobs | wakeups;

  explicit Doorbell(Driver& driver) : driver_(driver) {}

  // From any thread, after a sequentially consistent write of the news.
  void ring(unsigned reason) {
    if (rung_for(reason)) return;
    if ((state_.fetch_or(reason) & (reason | through_driver)) == through_driver) driver_.wake();
  }

  // The loop's own ring, which wakes nothing and makes others' rings for that reason free.
  void hold(unsigned reason) { state_.fetch_or(reason); }

  bool rung_for(unsigned reasons) const { return seldom((state_.load() & reasons) != 0); }
  bool rung() const { return rung_for(any); }
  // The loop clears a reason before it looks for the news.
  void clear(unsigned reasons) { state_.fetch_and(~reasons); }

  // Whether a ring must wake the driver. The loop turns this on, and then tests rung(), before it
  // sleeps.
  void use_driver(bool on) {
    if (on) {
      state_.fetch_or(through_driver);
    } else {
      state_.fetch_and(~through_driver);
    }
  }

 private:
  static constexpr unsigned through_driver = 4;

  std::atomic<unsigned> state_ = 0;
  Driver& driver_;
};

}  // namespace refloop::detail
