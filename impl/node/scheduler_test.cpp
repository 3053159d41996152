#include <gtest/gtest.h>

#include "fake_world.hpp"

namespace loopcheck::node::testing {
namespace {

struct DrainTest : ::testing::Test, World {};

TEST_F(DrainTest, TicksAndMicrotasksAlternateAsWholeQueues) {
  const auto said = run([&] {
    microtask([&] {
      tick(saying("late-tick"));
      microtask(saying("inner-microtask"));
    });
    tick([&] { tick(saying("inner-tick")); });
  });
  EXPECT_EQ(said, "inner-tick inner-microtask late-tick");
}

TEST_F(DrainTest, OnlyTheOutermostScopeDrains) {
  const auto said = run([&] {
    scheduler.tasks.in_scope([&] { return attempt([&] { tick(saying("tick")); }); });
    say("outer");
  });
  EXPECT_EQ(said, "outer tick");
}

TEST_F(DrainTest, ACallbackThatThrowsSkipsItsDrain) {
  EXPECT_FALSE(scheduler.tasks.in_scope([&] {
    tick(saying("tick"));
    return Completion::threw;
  }));
  EXPECT_EQ(run(saying("next")), "caught next tick");
}

TEST_F(DrainTest, ATickThatThrowsLetsADueTimerOvertakeTheRest) {
  const auto said = run([&] {
    timeout(1, saying("timer"));
    busy(2);
    tick([] { throw Thrown(); });
    tick(saying("tick"));
  });
  EXPECT_EQ(said, "caught timer tick");
}

struct ImmediatesTest : ::testing::Test, World {};

TEST_F(ImmediatesTest, ThoseAddedMeanwhileWaitATurn) {
  const auto say_turn = [&] { say(std::to_string(loop.turn)); };
  const auto said = run([&] {
    immediate([&] { immediate(say_turn); });
    immediate(say_turn);
  });
  EXPECT_EQ(said, "1 2");
}

TEST_F(ImmediatesTest, ATickCanClearTheNextOne) {
  FakeImmediate* second = nullptr;
  const auto said = run([&] {
    immediate([&] { tick([&] { scheduler.immediates.clear(*second); }); });
    second = &immediate(saying("cleared"));
    immediate(saying("third"));
  });
  EXPECT_EQ(said, "third");
  EXPECT_EQ(second->holds, 0);
}

TEST_F(ImmediatesTest, WhenTheLastThrowsTheFreshListRunsAtOnce) {
  const auto said = run([&] {
    immediate([&] {
      tick(saying("tick"));
      immediate([&] { say("turn-" + std::to_string(loop.turn)); });
      throw Thrown();
    });
  });
  EXPECT_EQ(said, "caught turn-1 tick");
}

TEST_F(ImmediatesTest, AnUnreferencedOneDoesNotHoldTheLoop) {
  EXPECT_EQ(run([&] { scheduler.immediates.set_referenced(immediate(saying("ran")), false); }), "");
  EXPECT_EQ(loop.check_mode, LC_CHECK_PASSIVE);
}

struct ExitTest : ::testing::Test, World {};

TEST_F(ExitTest, BeforeExitRecursOnlyWhenTheLoopIsRevived) {
  bool revived = false;
  before_exit = [&] {
    say("beforeExit");
    tick(saying("tick"));
    if (!std::exchange(revived, true)) timeout(1, saying("timer"));
  };
  on_exit = [&] {
    timeout(1, saying("too-late"));
    microtask(saying("microtask"));
  };
  EXPECT_EQ(run({}), "beforeExit tick timer beforeExit tick microtask");
}

}  // namespace
}  // namespace loopcheck::node::testing
