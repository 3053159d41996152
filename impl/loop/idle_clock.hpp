// The time that a loop has spent waiting in poll. One thread writes it, and any may read it.
#pragma once

#include <atomic>
#include <cstdint>

#include "clock.hpp"

namespace refloop::detail {

class IdleClock {
 public:
  void start() { add(-1 - now_ns()); }
  void stop() { add(1 + now_ns()); }

  // It includes the present wait.
  uint64_t total_ns() const {
    const int64_t state = state_.load(std::memory_order_acquire);
    return static_cast<uint64_t>(state < 0 ? state + 1 + now_ns() : state);
  }

 private:
  static int64_t now_ns() { return static_cast<int64_t>(monotonic_ns()); }
  void add(int64_t amount) {
    state_.store(state_.load(std::memory_order_relaxed) + amount, std::memory_order_release);
  }

  // The total. During a wait its start is subtracted, which makes this negative.
  std::atomic<int64_t> state_ = 0;
};

}  // namespace refloop::detail
