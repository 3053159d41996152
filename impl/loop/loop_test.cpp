// What only the C++ interface offers. The order of callbacks is the native cases' subject.
#include <atomic>
#include <thread>

#include "backend_test.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(LoopTest);

TEST(Loop, AnUnknownBackendIsAnErrorThatNamesIt) {
  try {
    const Loop loop("select");
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "no backend is named 'select': ENOTSUP");
  }
}

TEST_P(LoopTest, ClosingTwiceCallsBackOnceAndAClosingTimerCannotStart) {
  int calls = 0;
  Timer& timer = Timer::open(loop(), [] { ADD_FAILURE(); });
  timer.close([&] { ++calls; });
  timer.close([&] { ++calls; });
  timer.start(0);
  EXPECT_FALSE(loop().run());
  EXPECT_EQ(calls, 1);
}

TEST_P(LoopTest, ATimerIsActiveFromItsStartToItsStop) {
  Timer& timer = Timer::open(loop(), {});
  timer.start(1000);
  EXPECT_TRUE(timer.active());
  timer.stop();
  EXPECT_FALSE(timer.active());
}

TEST_P(LoopTest, TheTimersOfAPassAreInactiveFromItsStart) {
  int calls = 0;
  Timer* second = nullptr;
  Timer::open(loop(), [&] {
    EXPECT_FALSE(loop().alive());
    EXPECT_FALSE(second->active());
    Timer& later = Timer::open(loop(), {});
    later.start(5000);
    EXPECT_EQ(loop().poll_timeout_ms(), 5000U);
    later.stop();
  }).start(0);
  second = &Timer::open(loop(), [&] { ++calls; });
  second->start(0);
  EXPECT_FALSE(loop().run());
  EXPECT_EQ(calls, 1);
}

// With this many timers, changes are applied in batches.
TEST_P(LoopTest, ACrowdOfTimersShowsEachChangeAtOnce) {
  for (int count = 0; count < 20'000; ++count) Timer::open(loop(), {});
  std::string order;
  Timer& first = Timer::open(loop(), [&] { order += '1'; });
  Timer& second = Timer::open(loop(), [&] { order += '2'; });
  first.start(1000);
  EXPECT_TRUE(loop().alive());
  first.stop();
  EXPECT_FALSE(first.active());
  for (Timer* timer : {&first, &second, &first}) timer->start(1);
  EXPECT_EQ(second.due_in_ms(), 1U);
  loop().run();
  EXPECT_EQ(order, "21");
}

TEST_P(LoopTest, ATimerTellsWhenItIsDue) {
  Timer& timer = Timer::open(loop(), {});
  EXPECT_EQ(timer.due_in_ms(), 0U);
  timer.start(1000);
  EXPECT_EQ(timer.due_in_ms(), 1000U);
  timer.start(1);
  loop().run();
  EXPECT_EQ(timer.due_in_ms(), 0U);
}

TEST_P(LoopTest, MetricsCountTurnsAndEvents) {
  loop().measure_idle_time();
  Wakeup::open(loop(), {}).send();
  loop().run(RunMode::once);
  turn();
  EXPECT_EQ(loop().metrics().turns, 2U);
  EXPECT_EQ(loop().metrics().events, 1U);
  EXPECT_EQ(loop().metrics().events_waiting, 1U);
  EXPECT_EQ(loop().idle_time_ns(), 0U);
}

TEST_P(LoopTest, AnotherThreadSeesIdleTimeGrowDuringAWait) {
  loop().measure_idle_time();
  Wakeup& wakeup = Wakeup::open(loop(), {});
  std::thread other([&] {
    while (loop().idle_time_ns() < 1'000'000) std::this_thread::yield();
    wakeup.send();
  });
  loop().run(RunMode::once);
  other.join();
  EXPECT_GE(loop().idle_time_ns(), 500'000U);
  EXPECT_EQ(loop().metrics().events_waiting, 0U);
}

TEST_P(LoopTest, ACallbackMayRunItsOwnLoop) {
  int reports = 0;
  const auto on_done = [&](Status) {
    if (++reports == 1) loop().run();
  };
  for (int job = 0; job < 100; ++job) Job::submit(loop(), {}, on_done).value();
  for (int pair = 0; pair < 3; ++pair) {
    const auto ends = Stream::open_pair(loop()).value();
    ends[0]->write("x", {});
    ends[1]->read_start([&, ends](auto&&...) {
      for (Stream* end : ends) end->close();
      turn();
    });
  }
  EXPECT_FALSE(loop().run());
  EXPECT_EQ(reports, 100);
}

TEST_P(LoopTest, AReusedTimerStartsAfresh) {
  Timer& first = Timer::open(loop(), {});
  first.set_referenced(false);
  first.close();
  loop().run();
  bool fired = false;
  Timer::open(loop(), [&] { fired = true; }).start(0);
  loop().run();
  EXPECT_TRUE(fired);
}

TEST_P(LoopTest, ThePollTimeoutIsExactAndCapped) {
  Timer& timer = Timer::open(loop(), {});
  timer.start(123'456'789);
  EXPECT_EQ(loop().poll_timeout_ms(), 123'456'789U);
  timer.start(UINT64_MAX);
  EXPECT_EQ(loop().poll_timeout_ms(), uint64_t{INT32_MAX});
}

TEST_P(LoopTest, DestructionReleasesEverythingWithoutCallingBack) {
  const auto held = std::make_shared<int>();
  const auto never = [held](auto&&...) { ADD_FAILURE(); };
  Timer::open(loop(), never).start(1);
  PhaseHandle::open(loop(), Phase::check, never).start();
  Wakeup::open(loop(), never).close(never);
  const auto [near, far] = Stream::open_pair(loop()).value();
  near->write(std::string(size_t{8} << 20, 'x'), never);
  far->read_start(never);
  Listener::open(loop(), {"127.0.0.1", 0}, never).value();
  destroy_loop();
  EXPECT_EQ(held.use_count(), 2);
}

TEST_P(LoopTest, DestructionWaitsForAJobThatHasStarted) {
  std::atomic<bool> started = false;
  std::atomic<bool> destroying = false;
  bool finished = false;
  const auto work = [&] {
    started = true;
    while (!destroying) std::this_thread::yield();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    finished = true;
  };
  Job::submit(loop(), work, [](Status) { ADD_FAILURE(); }).value();
  while (!started) std::this_thread::yield();
  destroying = true;
  destroy_loop();
  EXPECT_TRUE(finished);
}

}  // namespace
}  // namespace refloop
