// Decides whether a thread that waits for another should busy-wait before it sleeps.
//
// It should while nearly all recent waits were short. Each short wait earns a credit and each long
// one costs many, whether or not the thread was spinning. So spinning stops by itself when events
// are far apart. When threads have to share cores, waits are short only as long as this one sleeps.
// So a pause follows each time that spinning fails, and it doubles if that happens again soon.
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
  static constexpr uint64_t window_ns = 200'000;

  bool should_spin() const { return credit_.load(relaxed) > 0; }

  // A short wait earns nothing if, say, it was a timer that ended it.
  void count_wait(uint64_t began_ns, uint64_t ended_ns, bool was_worth_a_spin) {
    const int gain = gain_of(ended_ns - began_ns, was_worth_a_spin);
    const int before = credit_.load(relaxed);
    if (before > 0 && before + gain <= 0) return back_off(ended_ns, window_ns);
    const int ceiling = ended_ns < pause_ends_ns_.load(relaxed) ? 0 : max_credit;
    const int after = std::clamp(before + gain, -long_wait_cost, ceiling);
    if (after != before) credit_.store(after, relaxed);
  }

  // Spinning has just cost `lost_ns`.
  void back_off(uint64_t now_ns, uint64_t lost_ns) {
    const bool is_relapse = now_ns < pause_ends_ns_.load(relaxed) + idle_ns;
    const uint64_t doubled_ns = is_relapse ? 2 * pause_ns_.load(relaxed) : 0;
    const uint64_t pause_ns = std::min(std::max(lost_ns, doubled_ns), longest_pause_ns);
    pause_ns_.store(pause_ns, relaxed);
    pause_ends_ns_.store(now_ns + pause_ns, relaxed);
    credit_.store(-long_wait_cost, relaxed);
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
  static constexpr uint64_t idle_ns = 10 * ns_per_ms;  // A few of the scheduler's time slices.
  static constexpr uint64_t longest_pause_ns = 50 * ns_per_ms;
  static constexpr std::memory_order relaxed = std::memory_order_relaxed;

  // A thread that has gone idle loses all of its credit at once.
  static int gain_of(uint64_t waited_ns, bool was_worth_a_spin) {
    if (waited_ns < window_ns) return was_worth_a_spin ? 1 : -1;
    return waited_ns < idle_ns ? -long_wait_cost : -max_credit;
  }

  std::atomic<int> credit_ = -long_wait_cost;
  std::atomic<uint64_t> pause_ns_ = 0;
  std::atomic<uint64_t> pause_ends_ns_ = 0;
};

}  // namespace refloop::detail
