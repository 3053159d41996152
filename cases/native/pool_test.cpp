// The thread pool.
#include <vector>

#include "support/case.hpp"
#include "support/held_jobs.hpp"

namespace native {
namespace {

// Whether a pool with `size` threads held leaves one more job waiting.
void expect_pool_size(Loop& loop, int size) {
  HeldThreads threads(loop);
  threads.hold(size);
  Flag extra_ran;
  loop.work([&] { extra_ran.set(); });
  block(20);
  EXPECT_FALSE(extra_ran.is_set()) << "More than " << size << " jobs ran at once.";
  threads.release_all();
  loop.run();
  EXPECT_TRUE(extra_ran.is_set());
}

NATIVE_CASE(pool, four_threads, .claim = "Four jobs run at once, and a fifth waits.",
            .rules = "POOL-1", .needs = "work", .tier = documented,
            .cites = "libuv:threadpool#thread-pool-work-scheduling") {
  expect_pool_size(*this, default_pool_size);
}

NATIVE_CASE(pool, size_from_environment, .claim = "UV_THREADPOOL_SIZE sets the number of threads.",
            .rules = "POOL-1", .needs = "work", .tier = documented,
            .cites = "libuv:threadpool#thread-pool-work-scheduling", .pool_size = "7") {
  expect_pool_size(*this, 7);
}

NATIVE_CASE(pool, size_is_at_least_one, .claim = "A UV_THREADPOOL_SIZE of 0 gives one thread.",
            .rules = "POOL-1", .needs = "work", .pool_size = "0") {
  expect_pool_size(*this, 1);
}

NATIVE_CASE(pool, shared_by_all_loops,
            .claim = "One loop's jobs hold up another's, for a process has one pool.",
            .rules = "POOL-1", .needs = "work", .tier = documented,
            .cites = "libuv:threadpool#thread-pool-work-scheduling") {
  Loop other(api);
  HeldThreads threads(other);
  threads.hold(default_pool_size);
  Flag ran;
  work([&] { ran.set(); }, noting("done"));
  block(20);
  EXPECT_FALSE(ran.is_set());
  threads.release_all();
  run();
  other.run();
  EXPECT_EQ(trace, "done");
}

NATIVE_CASE(pool, starts_jobs_in_order,
            .claim = "With one thread free, 3,000 jobs run and are delivered in submission order.",
            .rules = "POOL-1 POOL-3", .needs = "work") {
  constexpr int count = 3000;
  HeldThreads threads(*this);
  threads.hold(default_pool_size - 1);
  HeldJob gate;
  work(gate.body());
  std::atomic<int> ran = 0;
  std::atomic<int> misplaced = 0;
  int delivered = 0;
  for (int index = 0; index < count; ++index) {
    work([&, index] { misplaced += ran++ != index ? 1 : 0; },
         [&, index](lc_status) {
           misplaced += delivered++ != index ? 1 : 0;
           if (delivered == count) threads.release_all();
         });
  }
  gate.released.set();
  run();
  EXPECT_EQ(delivered, count);
  EXPECT_EQ(misplaced, 0);
}

NATIVE_CASE(pool, every_job_once,
            .claim = "Each of 20,000 jobs runs once, and its callback sees what it wrote.",
            .rules = "POOL-1 POOL-3", .needs = "work", .tier = documented,
            .cites = "libuv:threadpool#c.uv_queue_work") {
  std::vector<int> runs(20'000);
  size_t seen_once = 0;
  for (int& count : runs) {
    work([&] { ++count; }, [&](lc_status status) { seen_once += status == LC_OK && count == 1; });
  }
  run();
  EXPECT_EQ(seen_once, runs.size());
}

NATIVE_CASE(pool, batch_in_finishing_order,
            .claim = "Finished jobs are delivered in one poll phase, in the order they finished.",
            .rules = "POOL-3", .needs = "work") {
  HeldJob jobs[default_pool_size];
  for (int index = 0; index < default_pool_size; ++index) {
    work(jobs[index].body(), noting(std::to_string(index)));
    jobs[index].started.wait();
  }
  HeldThreads threads(*this);
  for (const int index : {2, 0, 3, 1}) {
    jobs[index].released.set();
    threads.hold(1);
  }
  immediate([&] {
    note("check");
    threads.release_all();
  });
  run();
  EXPECT_EQ(trace, "2, 0, 3, 1, check");
}

NATIVE_CASE(pool, finished_job_does_not_wait_for_later_one,
            .claim = "A finished job is delivered while the next job on its thread still runs.",
            .rules = "POOL-3", .needs = "work") {
  HeldThreads threads(*this);
  threads.hold(default_pool_size - 1);
  HeldJob gate;
  HeldJob later;
  work(gate.body());
  work({}, [&](lc_status) {
    note("finished");
    later.released.set();
    threads.release_all();
  });
  work(later.body(), noting("later"));
  gate.released.set();
  run();
  EXPECT_EQ(trace, "finished, later");
}

NATIVE_CASE(pool, batch_has_no_cap,
            .claim = "Thousands of finished jobs are all delivered before the check phase.",
            .rules = "POOL-3", .needs = "work") {
  int delivered = 0;
  for (int i = 0; i < 5000; ++i) work({}, [&](lc_status) { ++delivered; });
  HeldThreads threads(*this);
  threads.hold(default_pool_size);
  immediate([&] {
    note(std::to_string(delivered));
    threads.release_all();
  });
  run();
  EXPECT_EQ(trace, "5000");
}

NATIVE_CASE(pool, delivered_in_poll,
            .claim = "A finished job is delivered after prepare and before the next pending pass.",
            .rules = "POOL-3 LOOP-5 WIN-1", .needs = "work phases streams stream-pair") {
  Handle* stream = stream_pair().first;
  work({}, noting("done"));
  HeldThreads threads(*this);
  threads.hold(default_pool_size);
  next_turn(LC_PHASE_PREPARE, [&] {
    note("prepare");
    write(stream, "x", noting("written"));
  });
  immediate([&] { threads.release_all(); });
  run();
  EXPECT_EQ(trace, "prepare, done, written");
}

NATIVE_CASE(pool, results_precede_wakeups,
            .claim = "Finished jobs are delivered before wake-ups, even those sent earlier.",
            .rules = "POLL-5 PORT-1", .needs = "work wakeups") {
  in_poll(noting("wake-up"));
  work({}, noting("done"));
  HeldThreads threads(*this);
  threads.hold(default_pool_size);
  immediate([&] { threads.release_all(); });
  run();
  EXPECT_EQ(trace, "done, wake-up");
}

NATIVE_CASE(
    pool, job_from_callback_waits_a_turn,
    .claim = "Work submitted by a pool callback is delivered after this turn's check phase.",
    .rules = "POOL-4", .needs = "work") {
  HeldThreads threads(*this);
  work({}, [&](lc_status) {
    work({}, noting("second"));
    threads.hold(default_pool_size);
    immediate([&] {
      note("check");
      threads.release_all();
    });
  });
  run();
  EXPECT_EQ(trace, "check, second");
}

NATIVE_CASE(pool, job_finishing_during_batch_waits,
            .claim = "Older work that finishes while a batch is delivered does not join it.",
            .rules = "POOL-4 POOL-3", .needs = "work") {
  HeldThreads threads(*this);
  HeldJob older;
  work(older.body(), noting("older"));
  work({}, [&](lc_status) {
    older.released.set();
    threads.hold(default_pool_size);
    immediate([&] {
      note("check");
      threads.release_all();
    });
  });
  run();
  EXPECT_EQ(trace, "check, older");
}

// Whether `limit` slow jobs run at once, and ordinary work passes one more.
void expect_slow_limit(Loop& loop, int limit) {
  std::deque<HeldJob> running;
  for (int i = 0; i < limit; ++i) {
    loop.submit(LC_JOB_SLOW, running.emplace_back().body());
    running.back().started.wait();
  }
  Flag extra_ran;
  loop.submit(LC_JOB_SLOW, [&] { extra_ran.set(); });
  loop.submit(LC_JOB_ORDINARY, {}, [&](lc_status) {
    block(20);
    EXPECT_FALSE(extra_ran.is_set()) << "More than " << limit << " slow jobs ran at once.";
    for (HeldJob& job : running) job.released.set();
  });
  loop.run();
  EXPECT_TRUE(extra_ran.is_set());
}

NATIVE_CASE(pool, slow_jobs_take_half,
            .claim = "Slow jobs fill two of four threads, and ordinary work overtakes a third.",
            .rules = "POOL-2", .needs = "jobs") {
  expect_slow_limit(*this, 2);
}

NATIVE_CASE(pool, slow_limit_outlasts_cancellations,
            .claim = "Slow jobs fill two of four threads still, after some have been cancelled.",
            .rules = "POOL-2 POOL-5", .needs = "work jobs") {
  for (const lc_job_kind kind : {LC_JOB_SLOW, LC_JOB_ORDINARY}) {
    HeldJob running;
    Request* started = submit(kind, running.body());
    running.started.wait();
    HeldThreads threads(*this);
    threads.hold(default_pool_size - 1);
    EXPECT_EQ(cancel(started), LC_EBUSY);
    for (int i = 0; i < default_pool_size; ++i) EXPECT_EQ(cancel(submit(kind, {})), LC_OK);
    running.released.set();
    threads.release_all();
    run();
    expect_slow_limit(*this, 2);
  }
}

NATIVE_CASE(pool, waiting_jobs_keep_their_order,
            .claim = "Waiting jobs of one kind start in order, and a cancelled one leaves no gap.",
            .rules = "POOL-1 POOL-2 POOL-5", .needs = "work jobs", .pool_size = "1") {
  for (const lc_job_kind kind : {LC_JOB_ORDINARY, LC_JOB_SLOW}) {
    HeldThreads threads(*this);
    threads.hold(1);
    std::string started;
    for (const char name : {'a', 'b', 'c', 'd'}) {
      Request* request = submit(kind, [&started, name] { started += name; });
      if (name == 'b') note("cancel", cancel(request));
    }
    threads.release_all();
    run();
    note(started);
  }
  EXPECT_EQ(trace, "cancel, acd, cancel, acd");
}

NATIVE_CASE(pool, slow_half_rounds_up, .claim = "Slow jobs fill three of five threads.",
            .rules = "POOL-2", .needs = "jobs", .pool_size = "5") {
  expect_slow_limit(*this, 3);
}

NATIVE_CASE(pool, cancelled_job_overtakes,
            .claim = "A cancelled job never runs, and is reported in poll ahead of older work.",
            .rules = "POOL-5", .needs = "work jobs") {
  HeldThreads threads(*this);
  threads.hold(default_pool_size);
  Flag ran;
  submit(LC_JOB_ORDINARY, {}, noting("older"));
  EXPECT_EQ(cancel(submit(LC_JOB_ORDINARY, [&] { ran.set(); }, noting("newer"))), LC_OK);
  after(0, noting("timer"));
  immediate([&] {
    note("check");
    threads.release_all();
  });
  run();
  EXPECT_EQ(trace, "timer, newer ECANCELED, check, older");
  EXPECT_FALSE(ran.is_set());
}

NATIVE_CASE(
    pool, cancellation_ends_wait,
    .claim = "Cancelling a job, ordinary or slow, wakes a loop that has nothing else to do.",
    .rules = "POOL-5 POOL-2", .needs = "work jobs", .tier = documented,
    .cites = "libuv:request#c.uv_cancel") {
  HeldThreads threads(*this);
  threads.hold(default_pool_size);
  Request* slow = submit(LC_JOB_SLOW, {}, [&](lc_status status) {
    note("slow", status);
    threads.release_all();
  });
  Request* ordinary = submit(LC_JOB_ORDINARY, {}, [&](lc_status status) {
    note("ordinary", status);
    note("cancel", cancel(slow));
  });
  after(1, [&] { note("cancel", cancel(ordinary)); });
  run();
  EXPECT_EQ(trace, "cancel, ordinary ECANCELED, cancel, slow ECANCELED");
}

NATIVE_CASE(pool, started_job_cannot_be_cancelled,
            .claim = "Cancelling a running or finished job is refused, and it ends as usual.",
            .rules = "POOL-5", .needs = "work jobs", .tier = contract) {
  HeldJob job;
  Request* request = submit(LC_JOB_ORDINARY, job.body(), noting("done"));
  job.started.wait();
  EXPECT_EQ(cancel(request), LC_EBUSY) << "while it runs";
  job.released.set();
  HeldThreads threads(*this);
  threads.hold(default_pool_size);
  EXPECT_EQ(cancel(request), LC_EBUSY) << "once it has finished";
  threads.release_all();
  run();
  EXPECT_EQ(trace, "done");
}

NATIVE_CASE(
    pool, cancel_races_with_start,
    .claim = "A job cancelled as it may be starting either runs or is cancelled, never both.",
    .rules = "POOL-5", .needs = "jobs", .tier = documented, .cites = "libuv:request#c.uv_cancel") {
  struct Outcome {
    bool ran;
    bool accepted;
  };
  std::vector<Outcome> outcomes(5000);
  size_t consistent = 0;
  Request* previous = nullptr;
  for (Outcome& outcome : outcomes) {
    Request* request = submit(
        LC_JOB_ORDINARY, [&] { outcome.ran = true; },
        [&](lc_status status) {
          const lc_status expected = outcome.accepted ? LC_ECANCELED : LC_OK;
          consistent += status == expected && outcome.ran != outcome.accepted;
        });
    if (previous != nullptr) (&outcome - 1)->accepted = cancel(previous) == LC_OK;
    previous = request;
  }
  run();
  EXPECT_EQ(consistent, outcomes.size());
}

NATIVE_CASE(pool, slow_half_of_three, .claim = "Slow jobs fill two of three threads.",
            .rules = "POOL-2", .needs = "jobs", .pool_size = "3") {
  expect_slow_limit(*this, 2);
}

}  // namespace
}  // namespace native
