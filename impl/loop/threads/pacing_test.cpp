// When threads spin, and when a loop lets results gather. Time is handed in.
#include <gtest/gtest.h>

#include "threads/batcher.hpp"
#include "threads/spinner.hpp"

namespace refloop::detail {
namespace {

// One second of handoffs, in which no spin ever succeeds. Returns how many spins there were.
int futile_spins(uint64_t gap_ns) {
  Spinner spinner;
  int spins = 0;
  for (uint64_t now_ns = 0; now_ns < ns_per_second; now_ns += gap_ns) {
    for (; spinner.should_spin(); ++spins) EXPECT_FALSE(spinner.spin([] { return false; }));
    spinner.count_handoff(now_ns);
  }
  return spins;
}

TEST(Spinner, AThreadThatIsSeldomWokenNeverSpins) { EXPECT_EQ(futile_spins(300'000), 0); }

TEST(Spinner, FutileSpinsBecomeRareButDoNotStop) {
  const int spins = futile_spins(10'000);
  EXPECT_GT(spins, 10);
  EXPECT_LT(spins, 20);
}

uint64_t wait_after_batch(uint64_t ns_per_job, uint64_t outstanding) {
  Batcher batcher;
  batcher.count_batch(ns_per_second, 1, 0);
  const uint64_t now_ns = ns_per_second + 10 * ns_per_job;
  batcher.count_batch(now_ns, 10, outstanding);
  const uint64_t wait_ns = batcher.take_wait_ns(now_ns);
  EXPECT_FALSE(batcher.is_gathering());
  return wait_ns;
}

TEST(Batcher, FewJobsAndSlowJobsAreTakenAtOnce) {
  EXPECT_EQ(wait_after_batch(500, 8), 0U);
  EXPECT_EQ(wait_after_batch(ns_per_ms, 1000), 0U);
}

TEST(Batcher, ADeepQueueGathersForLessThanItLastsAndNeverLong) {
  EXPECT_GT(wait_after_batch(500, 100), 0U);
  EXPECT_LT(wait_after_batch(500, 100), 500U * 100);
  EXPECT_LT(wait_after_batch(500, 1'000'000), ns_per_ms / 2);
}

}  // namespace
}  // namespace refloop::detail
