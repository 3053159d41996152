#include "timers/wheel.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "timers/heap_model.hpp"

namespace refloop::detail {
namespace {

// Applies every operation to the wheel and to the heap, and requires that they agree.
class Comparison {
 public:
  Comparison(size_t timers, uint64_t start_ms)
      : now_ms_(start_ms), wheel_(start_ms), nodes_(timers), model_nodes_(timers) {}

  void start(size_t timer, uint64_t timeout_ms) {
    stop(timer);
    wheel_.insert(nodes_[timer], now_ms_ + timeout_ms);
    model_.insert(model_nodes_[timer], now_ms_ + timeout_ms);
  }

  void stop(size_t timer) {
    ASSERT_EQ(nodes_[timer].scheduled(), model_nodes_[timer].scheduled());
    if (!nodes_[timer].scheduled()) return;
    wheel_.remove(nodes_[timer]);
    model_.remove(model_nodes_[timer]);
  }

  // Time can pass without the wheel being told.
  void wait(uint64_t duration_ms) { now_ms_ += duration_ms; }

  // `after_each` stands for a callback. It may not start a timer with no delay.
  template <class AfterEach>
  void expire(AfterEach after_each) {
    wheel_.advance(now_ms_);
    while (!model_.empty() && model_.top().deadline_ms <= now_ms_) {
      ASSERT_EQ(wheel_.pop_due(), &nodes_[&model_.top() - model_nodes_.data()]);
      model_.remove(model_.top());
      after_each();
    }
    ASSERT_EQ(wheel_.pop_due(), nullptr);
  }

  void check_next() {
    const uint64_t next_ms = model_.empty() ? TimerWheel::never : model_.top().deadline_ms;
    ASSERT_EQ(wheel_.next_deadline_ms(), next_ms);
    ASSERT_LE(wheel_.next_advance_ms(), next_ms);
    ASSERT_EQ(wheel_.has_deadline_by(now_ms_), next_ms <= now_ms_);
  }

  // As a sleeping loop does. Returns how often it woke.
  size_t sleep_until_empty() {
    size_t wakeups = 0;
    for (; !model_.empty() && !testing::Test::HasFailure(); ++wakeups) {
      EXPECT_LE(wheel_.next_advance_ms(), model_.top().deadline_ms);
      now_ms_ = std::max(now_ms_, wheel_.next_advance_ms());
      expire([] {});
    }
    return wakeups;
  }

 private:
  uint64_t now_ms_;
  TimerWheel wheel_;
  TimerHeap model_;
  std::vector<TimerNode> nodes_;
  std::vector<TimerHeap::Node> model_nodes_;
};

// Every order of magnitude up to 2^bits is as likely as any other.
uint64_t any_scale(std::mt19937_64& random, uint64_t bits) {
  return random() % (uint64_t{1} << random() % (bits + 1));
}

TEST(TimerWheel, AgreesWithAHeapOnRandomOperations) {
  for (uint64_t seed = 0; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937_64 random(seed);
    const size_t timers = 1 + any_scale(random, 9);
    const uint64_t timeout_bits = 1 + random() % 47;
    const uint64_t step_bits = random() % (timeout_bits + 1);
    Comparison both(timers, any_scale(random, 44));
    const auto change_one = [&](uint64_t least_ms) {
      if (random() % 4 == 0) return both.stop(random() % timers);
      both.start(random() % timers, least_ms + any_scale(random, timeout_bits));
    };
    for (int step = 0; step < 1500; ++step) {
      change_one(0);
      if (random() % 8 == 0) both.wait(any_scale(random, step_bits));
      if (random() % 8 == 0) both.expire([&] { random() % 2 == 0 ? change_one(1) : void(); });
      if (random() % 4 == 0) both.check_next();
    }
    both.sleep_until_empty();
  }
}

// More timers than one turn cascades, so that new ones arrive while their slot is half moved.
TEST(TimerWheel, KeepsTiesInOrderWhileACrowdedSlotCascades) {
  for (const uint64_t slot_ms : {uint64_t{1} << 5, uint64_t{1} << 15, uint64_t{1} << 25}) {
    SCOPED_TRACE(slot_ms);
    constexpr size_t timers = 20'000;
    std::mt19937_64 random(slot_ms);
    Comparison both(timers, 0);
    uint64_t now_ms = 0;
    const auto start = [&](size_t timer) {
      both.start(timer, 2 * slot_ms + random() % 3 - now_ms);
    };
    for (size_t timer = 0; timer < timers; ++timer) start(timer);
    for (const uint64_t step_ms : {slot_ms, uint64_t{1}, slot_ms - 3, uint64_t{1}, uint64_t{1}}) {
      both.wait(step_ms);
      now_ms += step_ms;
      if (now_ms < 2 * slot_ms) both.expire([] {});
      for (int i = 0; i < 500; ++i) start(random() % timers);
      both.check_next();
    }
    both.sleep_until_empty();
  }
}

TEST(TimerWheel, SortsAPassInWhichEveryTimerIsDue) {
  for (uint64_t bits = 1; bits <= 46 && !HasFailure(); bits += 5) {
    SCOPED_TRACE(bits);
    constexpr size_t timers = 10'000;
    std::mt19937_64 random(bits);
    Comparison both(timers, 12345);
    for (size_t timer = 0; timer < timers; ++timer) both.start(timer, any_scale(random, bits));
    both.wait(uint64_t{1} << bits);
    both.expire([&] { random() % 4 == 0 ? both.stop(random() % timers) : void(); });
    both.check_next();
  }
}

TEST(TimerWheel, ATimerInsertedDuringAPassWaitsForTheNext) {
  TimerWheel wheel(100);
  TimerNode node;
  wheel.insert(node, 100);
  wheel.advance(100);
  ASSERT_EQ(wheel.pop_due(), &node);
  wheel.insert(node, 100);
  EXPECT_EQ(wheel.pop_due(), nullptr);
  wheel.advance(100);
  EXPECT_EQ(wheel.pop_due(), &node);
}

TEST(TimerWheel, ALoneTimerCostsOneWakeUpHoweverFarOffItIs) {
  for (uint64_t timeout_ms = 1; timeout_ms <= TimerWheel::max_timeout_ms; timeout_ms *= 7) {
    Comparison both(1, 12345);
    both.start(0, timeout_ms);
    EXPECT_EQ(both.sleep_until_empty(), 1U) << timeout_ms;
  }
}

}  // namespace
}  // namespace refloop::detail
