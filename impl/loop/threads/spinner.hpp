// Decides whether a thread that waits for another should spin before it sleeps.
//
// Spinning is paid for out of savings: a spin that succeeds earns what a sleep and a wake-up would
// have cost, and every spin costs the time that it took. So it stops by itself when events are far
// apart or the other thread has no core to run on. A thread with no savings gets a grant only while
// it is being woken often. Grants come at fixed times on the clock, so that both ends of an
// exchange try at once, and come more rarely each time that one is wasted.
#pragma once

#include <algorithm>
#include <cstdint>

#include "clock.hpp"
#include "threads/cpu.hpp"

namespace refloop::detail {

class Spinner {
 public:
  // Call this when another thread has ended a sleep.
  void count_handoff(uint64_t now_ns) {
    const uint64_t period = now_ns / period_ns;
    ++handoffs_;
    if (period == period_) return;
    const bool busy = period == period_ + 1 && handoffs_ >= handoffs_for_grant;
    period_ = period;
    handoffs_ = 0;
    if (!busy || period % (uint64_t{1} << wasted_grants_) != 0) return;
    savings_ns_ = std::max(savings_ns_, grant_ns);
    wasted_grants_ = std::min(wasted_grants_ + 1, max_wasted_grants);
  }

  // Call this after handling many items at a stretch: the next of them is seldom far off.
  void count_items(uint64_t count) {
    if (count >= items_worth_counting) settle(static_cast<int64_t>(count) * earnings_per_item_ns);
  }

  bool should_spin() const { return savings_ns_ > 0; }

  // Returns whether `ready` came true in time.
  template <class Ready>
  bool spin(Ready ready) {
    const int64_t limit_ns = std::min(savings_ns_, grant_ns);
    const uint64_t started_ns = monotonic_ns();
    int64_t spent_ns = 0;
    // The count of rounds ends the spin under a clock that a test has frozen.
    for (int round = 0; round < max_rounds && spent_ns < limit_ns; ++round) {
      if (ready()) {
        settle(reward_ns - spent_ns);
        return true;
      }
      for (int pause = 0; pause < pauses_per_round; ++pause) relax_cpu();
      spent_ns = static_cast<int64_t>(monotonic_ns() - started_ns);
    }
    settle(-limit_ns);
    return false;
  }

  // Lets time pass without touching memory that another thread writes.
  static void pause(uint64_t from_ns, uint64_t duration_ns) {
    for (int round = 0; round < max_rounds && monotonic_ns() - from_ns < duration_ns; ++round) {
      relax_cpu();
    }
  }

 private:
  static constexpr uint64_t period_ns = uint64_t{1} << 22;
  static constexpr int handoffs_for_grant = 20;
  static constexpr int max_wasted_grants = 4;
  static constexpr int64_t grant_ns = 80'000;  // Long enough for a sleeping thread to answer.
  static constexpr int64_t reward_ns = 8'000;
  static constexpr uint64_t items_worth_counting = 32;
  static constexpr int64_t earnings_per_item_ns = 40;
  static constexpr int64_t max_savings_ns = 4 * grant_ns;
  static constexpr int pauses_per_round = 2;
  static constexpr int max_rounds = 4096;

  void settle(int64_t gain_ns) {
    savings_ns_ = std::clamp<int64_t>(savings_ns_ + gain_ns, 0, max_savings_ns);
    if (savings_ns_ == max_savings_ns) wasted_grants_ = 0;
  }

  int64_t savings_ns_ = 0;
  uint64_t period_ = 0;
  int handoffs_ = 0;
  int wasted_grants_ = 0;
};

}  // namespace refloop::detail
