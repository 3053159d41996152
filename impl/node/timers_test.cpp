#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "fake_world.hpp"

namespace loopcheck::node::testing {
namespace {

struct TimersTest : ::testing::Test, World {};

TEST_F(TimersTest, AListRunsAllItsDueTimersBeforeTheNextList) {
  const auto said = run([&] {
    timeout(10, saying("10"));
    timeout(15, saying("15"));
    busy(30);
    timeout(10, saying("40"));
    busy(30);
  });
  EXPECT_EQ(said, "10 40 15");
}

TEST_F(TimersTest, EachStartReadsTheClock) {
  const auto said = run([&] {
    timeout(50, saying("50"));
    busy(20);
    timeout(40, saying("40"));
  });
  EXPECT_EQ(said, "50 40");
}

TEST_F(TimersTest, OneThatFallsDueDuringAPassWaitsBehindImmediates) {
  const auto said = run([&] {
    timeout(1, [&] {
      immediate(saying("immediate"));
      busy(10);
    });
    timeout(5, saying("timer"));
  });
  EXPECT_EQ(said, "immediate timer");
}

TEST_F(TimersTest, APostponedListLosesTies) {
  const auto said = run([&] {
    timeout(10, saying("first"));
    timeout(15, saying("older-list"));
    busy(5);
    timeout(10, saying("postponed"));
  });
  EXPECT_EQ(said, "first older-list postponed");
}

TEST_F(TimersTest, OnlyAnUnreferencedTimerLeavesItsListBehind) {
  for (const bool referenced : {true, false}) {
    World world;
    const auto said = world.run([&] {
      FakeTimer& cleared = world.timeout(10, [] {});
      world.scheduler.timers.set_referenced(cleared, referenced);
      world.clear(cleared);
      world.timeout(15, world.saying("15"));
      world.busy(10);
      world.timeout(10, world.saying("20"));
      world.busy(30);
    });
    EXPECT_EQ(said, referenced ? "15 20" : "20 15");
  }
}

TEST_F(TimersTest, AnIntervalCountsFromTheStartOfItsCallback) {
  FakeTimer* interval = nullptr;
  const auto said = run([&] {
    interval = &timeout(10, [&] {
      say(std::to_string(loop.now_ms));
      busy(4);
      if (loop.now_ms > 1030) clear(*interval);
    });
    interval->is_interval = true;
  });
  EXPECT_EQ(said, "1010 1020 1030");
  EXPECT_EQ(interval->holds, 0);
}

TEST_F(TimersTest, RefreshRevivesAFiredTimerButNotAClearedOne) {
  const auto said = run([&] {
    FakeTimer* fired = &timeout(1, saying("fired"));
    FakeTimer* cleared = &timeout(1, saying("cleared"));
    clear(*cleared);
    timeout(5, [this, fired, cleared] {
      scheduler.timers.start(*fired);
      scheduler.timers.start(*cleared);
    });
  });
  EXPECT_EQ(said, "fired fired");
}

TEST_F(TimersTest, AfterAThrowOnlyTheSameListGoesAheadOfTheTicks) {
  const auto said = run([&] {
    timeout(1, [&] {
      tick(saying("tick"));
      throw Thrown();
    });
    timeout(1, saying("same"));
    timeout(2, saying("other"));
    busy(5);
  });
  EXPECT_EQ(said, "caught same tick other");
}

TEST_F(TimersTest, AnUnreferencedTimerFiresOnlyWhileSomethingElseHoldsTheLoop) {
  const auto said = run([&] {
    scheduler.timers.set_referenced(timeout(5, saying("before")), false);
    scheduler.timers.set_referenced(timeout(50, saying("after")), false);
    timeout(10, saying("holder"));
  });
  EXPECT_EQ(said, "before holder");
  EXPECT_EQ(scheduler.timers.referenced_count(), 0U);
}

TEST_F(TimersTest, ManyTimersShareOneStartOfTheLoopTimer) {
  int fired = 0;
  run([&] {
    for (int count = 0; count < 1000; ++count) timeout(5, [&] { ++fired; });
  });
  EXPECT_EQ(fired, 1000);
  EXPECT_EQ(loop.timer_starts, 1);
}

// Whatever callbacks do to timers, none fires early, none is lost and none stays held.
TEST(TimersProperty, EveryTimerEndsAndIsReleased) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    World world;
    std::vector<FakeTimer*> timers;
    Script act = [&] {
      for (int step = 0; step < 3 && timers.size() < 60; ++step) {
        const auto delay_ms = 1 + random() % 4;
        const uint64_t due_ms = world.loop.now_ms + delay_ms;
        timers.push_back(&world.timeout(static_cast<Milliseconds>(delay_ms), [&, due_ms] {
          EXPECT_GE(world.loop.now_ms, due_ms) << "seed " << seed;
          world.tick(act);
          if (random() % 5 == 0) throw Thrown();
        }));
        FakeTimer& victim = *timers[random() % timers.size()];
        if (random() % 3 == 0) world.clear(victim);
        if (random() % 3 == 0) world.scheduler.timers.start(victim);
        world.busy(random() % 3);
      }
    };
    world.run(act);
    for (const FakeTimer* timer : timers) {
      EXPECT_TRUE(timer->ended && timer->holds == 0) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace loopcheck::node::testing
