// Timers over minutes and weeks, on a clock that the case moves by hand.
#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "support/case.hpp"
#include "support/frozen_clock.hpp"

namespace native {
namespace {

// Starts and stops timers, and keeps a sorted model of what the loop should do with them.
class Calendar {
 public:
  Calendar(Loop& loop, size_t size) : loop_(loop), places_(size) {
    for (size_t index = 0; index < size; ++index) {
      timers_.push_back(loop.timer([this, index] { fired_.push_back(index); }));
    }
    // The same low bits in every run, whatever the machine's uptime.
    freeze_clock(uint64_t{1} << 36);
    now_ms_ = loop.now();
  }
  Calendar(const Calendar&) = delete;
  Calendar& operator=(const Calendar&) = delete;

  bool moves_the_clock() {
    advance_clock(an_hour_ms * us_per_ms);
    return std::exchange(now_ms_, loop_.now()) + an_hour_ms == now_ms_;
  }

  size_t any_timer() { return random_() % timers_.size(); }
  // Every order of magnitude up to 2^bits is as likely as another.
  uint64_t any_span_ms(unsigned bits) {
    const uint64_t bound = uint64_t{2} << random_() % bits;
    return random_() % bound;
  }
  uint64_t until_next_ms() const { return model_.begin()->first.first - now_ms_; }
  bool empty() const { return model_.empty(); }

  void start(size_t index, uint64_t timeout_ms) {
    model_.erase(places_[index]);
    places_[index] = {now_ms_ + timeout_ms, ++starts_};
    model_[places_[index]] = index;
    loop_.start(timers_[index], timeout_ms);
  }

  void stop(size_t index) {
    model_.erase(places_[index]);
    loop_.stop(timers_[index]);
  }

  // Moves the clock and makes one turn. Exactly the due timers must fire, in order.
  testing::AssertionResult pass(uint64_t span_ms) {
    advance_clock(span_ms * us_per_ms);
    now_ms_ = loop_.now();
    std::vector<size_t> due;
    for (; !empty() && model_.begin()->first.first <= now_ms_; model_.erase(model_.begin())) {
      due.push_back(model_.begin()->second);
    }
    fired_.clear();
    loop_.run_nowait();
    if (fired_ == due) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "After a step of " << span_ms << " ms, " << due.size() << " timers were due and "
           << fired_.size() << " fired, of which the first "
           << std::ranges::mismatch(fired_, due).in1 - fired_.begin() << " were right.";
  }

 private:
  using Place = std::pair<uint64_t, size_t>;  // Deadline and start order.

  Loop& loop_;
  std::vector<Handle*> timers_;
  std::vector<Place> places_;
  std::map<Place, size_t> model_;
  std::vector<size_t> fired_;
  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): meant to repeat.
  uint64_t now_ms_ = 0;
  size_t starts_ = 0;
};

NATIVE_CASE(timers, weeks_of_starts_and_stops,
            .claim = "Timers of any length keep exact order while weeks pass in uneven steps.",
            .rules = "LOOP-11 LOOP-10", .needs = "posix control") {
  Calendar calendar(*this, 300);
  PRECONDITION(calendar.moves_the_clock());
  for (int step = 0; step < 1500; ++step) {
    for (int i = 0; i < 4; ++i) calendar.start(calendar.any_timer(), calendar.any_span_ms(31));
    calendar.stop(calendar.any_timer());
    ASSERT_TRUE(calendar.pass(calendar.any_span_ms(step % 10 == 0 ? 28 : 10)));
  }
}

NATIVE_CASE(timers, far_timer_fires_on_its_millisecond,
            .claim = "A timer of any length is not due 1 ms before its deadline, and is due at it.",
            .rules = "LOOP-11 LOOP-9", .needs = "posix control") {
  Calendar calendar(*this, 400);
  PRECONDITION(calendar.moves_the_clock());
  for (size_t index = 0; index < 400; ++index) calendar.start(index, 1 + calendar.any_span_ms(31));
  while (!calendar.empty()) {
    ASSERT_TRUE(calendar.pass(calendar.until_next_ms() - 1));
    ASSERT_TRUE(calendar.pass(1));
  }
}

NATIVE_CASE(
    timers, far_ties_in_start_order,
    .claim = "Timers with one deadline fire in start order, however far apart they started.",
    .rules = "LOOP-11", .needs = "posix control") {
  constexpr size_t size = 10'000;
  Calendar calendar(*this, size);
  PRECONDITION(calendar.moves_the_clock());
  // The first are a crowd, which a loop may move towards its deadline a part at a time.
  size_t index = 0;
  uint64_t left_ms = 24 * an_hour_ms;
  while (index < size - 1000) calendar.start(index++, left_ms);
  while (left_ms > 0) {
    const uint64_t span_ms = left_ms / 16 + 1;
    calendar.start(index++, left_ms);
    ASSERT_TRUE(calendar.pass(span_ms));
    left_ms -= span_ms;
  }
}

NATIVE_CASE(timeout, follows_the_nearest_of_far_timers,
            .claim = "As days pass, the poll timeout is always the time left to the nearest timer.",
            .rules = "LOOP-9", .needs = "posix control phases") {
  settle();
  Calendar calendar(*this, 6);
  PRECONDITION(calendar.moves_the_clock());
  for (int step = 0; step < 3000; ++step) {
    calendar.start(calendar.any_timer(), 1 + calendar.any_span_ms(30));
    ASSERT_EQ(poll_timeout(), static_cast<int64_t>(calendar.until_next_ms()));
    ASSERT_TRUE(calendar.pass(calendar.any_span_ms(step % 10 == 0 ? 26 : 10)));
  }
}

}  // namespace
}  // namespace native
