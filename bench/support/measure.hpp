// What the workloads share: verdicts on a subject, timing and percentiles.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace bench {

// The subject lacks what a workload needs. Any other exception is a failure.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void require(bool condition, const char* failure) {
  if (!condition) throw std::runtime_error(failure);
}

// Times one call of `run`, which does all of the iterations: a loop cannot be left and entered
// for each.
template <class Run>
void measure(benchmark::State& state, int64_t iterations, const Run& run) {
  while (state.KeepRunningBatch(iterations)) run();
}

template <class Run>
void measure(benchmark::State& state, const Run& run) {
  measure(state, state.max_iterations, run);
}

class Latencies {
 public:
  // The memory is touched now, so that no page fault is timed.
  explicit Latencies(int64_t expected) : values_ns_(expected) {}

  void add(int64_t latency_ns) {
    if (!full()) values_ns_[size_++] = latency_ns;
  }
  void expect_only(int64_t count) { values_ns_.resize(count); }
  [[nodiscard]] bool full() const { return size_ == values_ns_.size(); }

  // Sets the counters p50, p90 and p99. Throws unless every expected event came.
  void report(benchmark::State& state);

 private:
  std::vector<int64_t> values_ns_;
  size_t size_ = 0;
};

int64_t resident_bytes();

inline double per(int64_t total, int64_t count) {
  return static_cast<double>(total) / static_cast<double>(count);
}

}  // namespace bench
