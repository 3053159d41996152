// Decides whether a thread that waits for another should busy-wait before it sleeps.
//
// It should while nearly all recent waits were short. Each short wait earns a credit and each long
// one costs many, whether or not the thread was spinning. So spinning stops by itself when events
// are far apart. When the other thread has no core to run on, waits are short only as long as this
// one sleeps, so each time that the credit runs out it takes twice as long to earn back.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "clock.hpp"
#include "threads/cpu.hpp"

namespace refloop::detail {

// Threads may share one. An update that is lost in a race does no harm.
class Spinner {
 public:
  // The longest wait that counts as short: several times what it takes to wake a thread.
  static constexpr uint64_t window_ns = 150'000;

  bool should_spin() const { return credit_.load(relaxed) > 0; }

  // A wait that ended in some other way than by another thread was not worth spinning for.
  void count_wait(uint64_t waited_ns, bool ended_by_thread) {
    const int before = credit_.load(relaxed);
    int after = before + (waited_ns >= window_ns ? -long_wait_cost : ended_by_thread ? 1 : -1);
    int debt = max_debt_.load(relaxed);
    if (before > 0 && after <= 0) {
      debt = std::min(2 * debt, max_credit);
      after = -debt;
    }
    after = std::clamp(after, -debt, max_credit);
    if (after == before) return;
    credit_.store(after, relaxed);
    max_debt_.store(after == max_credit ? long_wait_cost : debt, relaxed);
  }

  // Returns whether `ready` came true within `limit_ns` of `began_ns`.
  template <class Ready>
  static bool spin(uint64_t began_ns, uint64_t limit_ns, Ready ready) {
    // No round takes under 10 ns. Counting them ends the spin under a clock that is frozen.
    for (uint64_t round = 0; round < limit_ns / 10; ++round) {
      if (ready()) return true;
      relax_cpu();
      if (monotonic_ns() - began_ns >= limit_ns) break;
    }
    return false;
  }

 private:
  static constexpr int long_wait_cost = 16;
  static constexpr int max_credit = 256;
  static constexpr std::memory_order relaxed = std::memory_order_relaxed;

  std::atomic<int> credit_ = -long_wait_cost;
  std::atomic<int> max_debt_ = long_wait_cost;
};

}  // namespace refloop::detail
