// Decides how long a loop with a deep queue of jobs lets results gather before it takes them.
//
// Taking each result as it comes would cost the workers a wake-up or a cache miss a job, and the
// loop would take a core from them. So it waits for about half of what is outstanding, at the
// rate last seen, but never long. With few jobs, or slow ones, it does not wait at all.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace refloop::detail {

class Batcher {
 public:
  // A batch of `delivered` results was taken at `now_ns`, and its callbacks have run.
  void count_batch(uint64_t now_ns, uint64_t delivered, uint64_t outstanding) {
    const uint64_t since_last_ns = now_ns - last_batch_ns_;
    last_batch_ns_ = now_ns;
    gather_ns_ = 0;
    workers_need_cores_ = outstanding >= deep_queue && since_last_ns > delivered * tiny_job_ns;
    if (outstanding < deep_queue || delivered == 0) return;
    // Then the pool may have run dry, so the wait was too long.
    if (delivered * 8 > outstanding * 7) {
      ns_per_job_ -= ns_per_job_ / 3;
      return;
    }
    const uint64_t ns_per_job = since_last_ns / delivered;
    if (ns_per_job * fewest_worth_gathering > longest_ns) return;
    // One small, late batch must not make the next wait long.
    ns_per_job_ = std::min(ns_per_job, ns_per_job_ + ns_per_job_ / 16 + 8);
    gather_ns_ = std::min(longest_ns, ns_per_job_ * outstanding / share);
  }

  // Then a spin would end soon and seem to pay, while it kept a worker from running.
  bool workers_need_cores() const { return workers_need_cores_; }
  bool is_gathering() const { return gather_ns_ != 0; }
  // What is left of the time. Each batch is followed by one wait at most.
  uint64_t take_wait_ns(uint64_t now_ns) {
    const uint64_t gather_ns = std::exchange(gather_ns_, 0);
    return gather_ns - std::min(gather_ns, now_ns - last_batch_ns_);
  }

 private:
  static constexpr uint64_t deep_queue = 32;
  static constexpr uint64_t tiny_job_ns = 400;
  static constexpr uint64_t fewest_worth_gathering = 4;
  static constexpr uint64_t longest_ns = 250'000;
  static constexpr uint64_t share = 2;

  uint64_t last_batch_ns_ = 0;
  uint64_t ns_per_job_ = 0;
  uint64_t gather_ns_ = 0;
  bool workers_need_cores_ = false;
};

}  // namespace refloop::detail
