// Jobs that stay on their pool threads until the case lets them go.
//
// They also show when earlier work is ready for delivery, which its own function cannot: a thread
// has handed in its last job by the time it starts a held one.
#pragma once

#include <atomic>
#include <deque>

#include "properties.hpp"

namespace native {

class Flag {
 public:
  void set() { value_ = true; }
  bool is_set() const { return value_; }
  // It polls, because the waiter may destroy the flag as soon as it is set.
  void wait() const {
    while (!value_) block(0);
  }

 private:
  std::atomic<bool> value_ = false;
};

struct HeldJob {
  Flag started;
  Flag released;

  Action body() {
    return [this] {
      started.set();
      released.wait();
    };
  }
};

// The case runs its loop to the end before this goes out of scope.
class HeldThreads {
 public:
  explicit HeldThreads(Loop& loop) : loop_(loop) {}

  // Returns once `count` more threads are held.
  void hold(int count) {
    for (int i = 0; i < count; ++i) loop_.work(jobs_.emplace_back().body());
    for (const HeldJob& job : jobs_) job.started.wait();
  }

  void release_all() {
    for (HeldJob& job : jobs_) job.released.set();
  }

 private:
  Loop& loop_;
  std::deque<HeldJob> jobs_;
};

}  // namespace native
