// The thread pool's throughput and latency.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

#include "support/clock.hpp"
#include "support/measure.hpp"
#include "support/settings.hpp"

namespace bench {

// The work of a job. Each thread counts its own, so that the proof of work shares no cache line.
class Work {
 public:
  // Made on the loop's thread.
  explicit Work(const Settings& settings) : before_(done_elsewhere()) {
    duration_ns = settings.job_ns;
  }

  static void run() {
    if (duration_ns > 0) spin_for(duration_ns);
    std::atomic<int64_t>& count = own_tally().count;
    count.store(count.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  }

  void require_done(int64_t jobs) const {
    require(done_elsewhere() - before_ == jobs, "its jobs did not each run once on a pool thread");
  }

 private:
  struct alignas(128) Tally {
    std::atomic<int64_t> count = 0;
  };

  static Tally& own_tally() {
    thread_local Tally& tally = []() -> Tally& {
      const std::scoped_lock lock(mutex);
      return tallies.emplace_back();
    }();
    return tally;
  }

  static int64_t done_elsewhere() {
    int64_t total = -own_tally().count;
    const std::scoped_lock lock(mutex);
    for (const Tally& tally : tallies) total += tally.count;
    return total;
  }

  alignas(128) static inline int64_t duration_ns = 0;
  static inline std::mutex mutex;
  static std::deque<Tally> tallies;
  int64_t before_;
};

inline std::deque<Work::Tally> Work::tallies;

template <class Loop>
void require_pool() {
  if (!Loop::has_pool()) throw Unsupported("it has no thread pool");
}

// Keeps a number of jobs in flight: each completion submits the next.
template <class Loop>
class PoolThroughput {
 public:
  PoolThroughput(benchmark::State& state, const Settings& settings)
      : slots_(settings.count), unsent_(std::max(state.max_iterations, 2 * settings.count)) {
    const int64_t jobs = unsent_;
    require_pool<Loop>();
    const Work work(settings);
    measure(state, jobs, [this] {
      for (Slot& slot : slots_) {
        slot.test = this;
        slot.submit();
      }
      loop_.run();
    });
    require(completed_ == jobs, "its jobs did not each complete once");
    work.require_done(completed_);
  }

 private:
  struct Slot {
    PoolThroughput* test = nullptr;
    Loop::Job job{};

    void submit() {
      if (test->unsent_-- > 0) test->loop_.template submit<&Work::run, &Slot::on_done>(job, this);
    }
    void on_done() {
      ++test->completed_;
      submit();
    }
  };

  Loop loop_;
  std::vector<Slot> slots_;
  alignas(128) int64_t unsent_;
  int64_t completed_ = 0;
};

// One job at a time, from its submission to its completion callback.
template <class Loop>
class PoolRoundTrip {
 public:
  PoolRoundTrip(benchmark::State& state, const Settings& settings) : trips_(state.max_iterations) {
    require_pool<Loop>();
    const Work work(settings);
    measure(state, [this] {
      sent_ns_ = wall_ns();
      submit();
      loop_.run();
    });
    trips_.report(state);
    work.require_done(state.max_iterations);
  }

 private:
  void submit() { loop_.template submit<&Work::run, &PoolRoundTrip::on_done>(job_, this); }

  void on_done() {
    const int64_t now_ns = wall_ns();
    trips_.add(now_ns - std::exchange(sent_ns_, now_ns));
    if (!trips_.full()) submit();
  }

  Loop loop_;
  Loop::Job job_{};
  Latencies trips_;
  int64_t sent_ns_ = 0;
};

}  // namespace bench
