// How other threads get a loop's attention. A notification is one atomic operation. It is a system
// call too only when the loop has asked for one and the same reason is not pending already.
#pragma once

#include <atomic>

#include "driver/driver.hpp"
#include "threads/cpu.hpp"

namespace refloop::detail {

inline bool is_notification(const Event& event) { return event.channel == nullptr; }

class alignas(false_sharing_bytes) Notifier {
 public:
  // Reasons to notify.
  static constexpr unsigned jobs = 1;
  static constexpr unsigned wakeups = 2;
  static constexpr unsigned any = jobs | wakeups;

  explicit Notifier(Driver& driver) : driver_(driver) {}

  // From any thread, after a sequentially consistent write of the news.
  void notify(unsigned reason) {
    if (pending(reason)) return;
    if ((state_.fetch_or(reason) & (reason | through_driver)) == through_driver) driver_.wake();
  }

  // From the loop's own thread, which needs no waking.
  void hold(unsigned reason) { state_.fetch_or(reason); }

  bool pending(unsigned reasons = any) const { return (state_.load() & reasons) != 0; }
  // The loop clears a reason before it looks for the news.
  void clear(unsigned reasons) { state_.fetch_and(~reasons); }

  // Whether a notification must wake the driver. The loop turns this on, and then tests pending(),
  // before it sleeps.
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
