// When a thread spins. The lengths of its waits are handed in.
#include "threads/spinner.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace refloop::detail {
namespace {

constexpr uint64_t short_ns = 10'000;
constexpr uint64_t long_ns = 300'000;

// How many of 10,000 waits begin with a spin. `length_ns` is told the wait's number and whether.
template <class Length>
int spins_among_waits(Spinner& spinner, Length length_ns, bool was_worth_a_spin = true) {
  static uint64_t now_ns = ns_per_second;
  int spins = 0;
  for (int wait = 0; wait < 10'000; ++wait) {
    const bool spinning = spinner.should_spin();
    spins += int{spinning};
    const uint64_t began_ns = std::exchange(now_ns, now_ns + length_ns(wait, spinning));
    spinner.count_wait(began_ns, now_ns, was_worth_a_spin);
  }
  return spins;
}

TEST(Spinner, SparseEventsAndShortBurstsNeverSpin) {
  for (const int burst : {1, 2, 8}) {
    Spinner spinner;
    const auto length_ns = [&](int wait, bool) { return wait % burst == 0 ? long_ns : short_ns; };
    EXPECT_EQ(spins_among_waits(spinner, length_ns), 0) << burst;
  }
}

TEST(Spinner, DenseEventsSpinThroughRarePausesAndStopWhenTheyEnd) {
  Spinner spinner;
  const auto dense = [](int wait, bool) { return wait % 100 == 99 ? long_ns : short_ns; };
  EXPECT_GT(spins_among_waits(spinner, dense), 9900);
  EXPECT_LE(spins_among_waits(spinner, [](int, bool) { return long_ns; }), 16);
}

TEST(Spinner, SpinsThatHoldUpTheOtherThreadBecomeRareButDoNotStop) {
  Spinner spinner;
  const int spins =
      spins_among_waits(spinner, [](int, bool spun) { return spun ? long_ns : short_ns; });
  EXPECT_GT(spins, 5);
  EXPECT_LT(spins, 15);
}

TEST(Spinner, OneIdleSpellEndsTheSpinning) {
  Spinner spinner;
  spins_among_waits(spinner, [](int, bool) { return short_ns; });
  EXPECT_EQ(spins_among_waits(spinner, [](int, bool) { return 20 * ns_per_ms; }), 1);
}

TEST(Spinner, ShortWaitsThatGainNothingEndTheSpinning) {
  Spinner spinner;
  const auto always_short = [](int, bool) { return short_ns; };
  spins_among_waits(spinner, always_short);
  EXPECT_LE(spins_among_waits(spinner, always_short, false), 256);
}

}  // namespace
}  // namespace refloop::detail
