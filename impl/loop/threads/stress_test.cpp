// Races between loops, workers and senders. A lost wake-up hangs, and ThreadSanitizer finds a
// missing order through the plain variables that cross threads here.
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>
#include <vector>

#include "backend_test.hpp"
#include "threads/pool.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(StressTest);

// Where the system has no futex, GCC 12's std::latch can lose its wake-up.
class Latch {
 public:
  explicit Latch(int count) : count_(count) {}

  void count_down() {
    const std::lock_guard lock(mutex_);
    if (--count_ == 0) opened_.notify_all();
  }
  void wait() {
    std::unique_lock lock(mutex_);
    opened_.wait(lock, [this] { return count_ == 0; });
  }
  void arrive_and_wait() {
    count_down();
    wait();
  }

 private:
  std::mutex mutex_;
  std::condition_variable opened_;
  int count_;
};

template <class Body>
void on_threads(unsigned count, Body body) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (unsigned index = 0; index < count; ++index) threads.emplace_back(body, index);
  for (std::thread& thread : threads) thread.join();
}

// A notification takes another path while a socket is watched.
void watch_a_quiet_socket(Loop& loop) {
  Stream* stream = Stream::open_pair(loop).value()[0];
  stream->read_start({});
  stream->set_referenced(false);
}

TEST(Pool, ItsSizeIsReadAsLibuvReadsIt) {
  EXPECT_EQ(detail::Pool::size_for(nullptr), 4U);
  EXPECT_EQ(detail::Pool::size_for("7"), 7U);
  for (const char* setting : {"", "0", "many"}) EXPECT_EQ(detail::Pool::size_for(setting), 1U);
  for (const char* setting : {"5000", "-1"}) EXPECT_EQ(detail::Pool::size_for(setting), 1024U);
}

TEST_P(StressTest, EveryJobRunsOnceOrIsCancelledWhileLoopsShareThePool) {
  on_threads(3, [backend = GetParam()](unsigned seed) {
    struct Record {
      int runs = 0;
      int reports = 0;
      bool cancelled = false;
    };
    std::mt19937 random(seed);
    Loop own(*backend);
    if (seed == 0) watch_a_quiet_socket(own);
    std::vector<Record> records(12'000);
    for (Record& record : records) {
      const auto on_done = [&record](Status status) {
        EXPECT_EQ(status == Status::cancelled, record.cancelled);
        EXPECT_EQ(record.runs, record.cancelled ? 0 : 1);
        ++record.reports;
      };
      const JobKind kind = random() % 8 == 0 ? JobKind::slow : JobKind::ordinary;
      Job* job = Job::submit(own, [&record] { ++record.runs; }, on_done, kind).value();
      if (random() % 4 == 0) record.cancelled = job->cancel() == Status::ok;
      // One loop lets its results pile up beyond any ring's size.
      if (seed != 2 && random() % 100 == 0) own.run(RunMode::once);
    }
    own.run();
    for (const Record& record : records) ASSERT_EQ(record.reports, 1);
  });
}

TEST_P(StressTest, AsManyJobsRunAtOnceAsThereAreWorkers) {
  const size_t workers = detail::Pool::size_for(std::getenv("UV_THREADPOOL_SIZE"));
  for (int round = 0; round < 20; ++round) {
    // A burst of short jobs leaves the workers in every state between busy and asleep.
    for (int job = 0; job < round * 50; ++job) Job::submit(loop(), {}, {}).value();
    std::atomic<size_t> arrived = 0;
    const auto meet = [&] {
      ++arrived;
      while (arrived < workers) std::this_thread::sleep_for(std::chrono::microseconds(100));
    };
    for (size_t job = 0; job < workers; ++job) Job::submit(loop(), meet, {}).value();
    loop().run();
    ASSERT_EQ(arrived, workers);
  }
}

// Nothing but the worker on standby can start the second job, because the loop does not run.
TEST_P(StressTest, AJobStartsBehindABlockedOneAfterABurstOfShortJobs) {
  if (detail::Pool::size_for(std::getenv("UV_THREADPOOL_SIZE")) < 2) GTEST_SKIP() << "One worker.";
  for (int round = 0; round < 10; ++round) {
    for (int burst = 0; burst < 100; ++burst) {
      for (int job = 0; job < 8; ++job) Job::submit(loop(), {}, {}).value();
      loop().run();
    }
    Latch both(3);
    for (int job = 0; job < 2; ++job)
      Job::submit(loop(), [&] { both.arrive_and_wait(); }, {}).value();
    both.arrive_and_wait();
    EXPECT_FALSE(loop().run());
  }
}

TEST_P(StressTest, FinishingAllJobsRunsTheirWorkButNoCallback) {
  std::atomic<int> runs = 0;
  const auto work = [&] {
    Job::finish_all();
    ++runs;
  };
  for (int job = 0; job < 1000; ++job) {
    const JobKind kind = job % 2 == 0 ? JobKind::slow : JobKind::ordinary;
    Job::submit(loop(), work, [](Status) { ADD_FAILURE(); }, kind).value();
  }
  Job::finish_all();
  EXPECT_EQ(runs, 1000);
}

TEST_P(StressTest, CancellingAJobAgainMovesItsOneCallbackBack) {
  const size_t workers = detail::Pool::size_for(std::getenv("UV_THREADPOOL_SIZE"));
  Latch released(1);
  for (size_t job = 0; job < workers; ++job)
    Job::submit(loop(), [&] { released.wait(); }, {}).value();
  std::string order;
  Job* first = Job::submit(loop(), {}, [&](Status) { order += '1'; }).value();
  Job* second = Job::submit(loop(), {}, [&](Status) { order += '2'; }).value();
  for (Job* job : {first, second, first}) EXPECT_EQ(job->cancel(), Status::ok);
  released.count_down();
  loop().run();
  EXPECT_EQ(order, "21");
}

TEST_P(StressTest, ALoopMayBeDestroyedAsSoonAsItsLastJobIsReported) {
  int total = 0;
  for (int round = 0; round < 50; ++round) {
    Loop brief(*GetParam());
    for (int job = 0; job < 4; ++job) Job::submit(brief, {}, [&](Status) { ++total; }).value();
    brief.run();
  }
  EXPECT_EQ(total, 200);
}

TEST_P(StressTest, NoWakeUpIsLostBetweenTwoLoops) {
  constexpr int exchanges = 2000;
  std::array<std::atomic<Wakeup*>, 2> wakeups{};
  int ball = 0;
  on_threads(2, [&, backend = GetParam()](unsigned side) {
    Loop own(*backend);
    if (side == 0) watch_a_quiet_socket(own);
    wakeups[side] = &Wakeup::open(own, [&] {
      const int count = ++ball;
      if (count < exchanges) wakeups[1 - side].load()->send();
      if (count >= exchanges - 1) wakeups[side].load()->close();
    });
    while (wakeups[1 - side] == nullptr) std::this_thread::yield();
    if (side == 0) wakeups[1].load()->send();
    own.run();
  });
  EXPECT_EQ(ball, exchanges);
}

TEST_P(StressTest, TheLastSendOfEveryThreadIsSeen) {
  constexpr int sends_each = 20'000;
  std::atomic<int> sent = 0;
  Wakeup* wakeup = nullptr;
  wakeup = &Wakeup::open(loop(), [&] {
    if (sent.load(std::memory_order_relaxed) == 3 * sends_each) wakeup->set_referenced(false);
  });
  std::thread senders([&] {
    on_threads(3, [&](unsigned /*index*/) {
      for (int send = 0; send < sends_each; ++send) {
        sent.fetch_add(1, std::memory_order_relaxed);
        wakeup->send();
      }
    });
  });
  EXPECT_FALSE(loop().run());
  senders.join();
}

}  // namespace
}  // namespace refloop
