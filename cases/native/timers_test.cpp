// Loop time and native timers.
#include <algorithm>
#include <chrono>
#include <optional>
#include <vector>

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(timers, loop_time_is_cached,
            .claim = "Loop time stands still until it is asked to read the clock.",
            .rules = "LOOP-10", .needs = "control", .tier = documented,
            .cites = "libuv:loop#c.uv_now libuv:loop#c.uv_update_time") {
  const uint64_t before_ms = now();
  block(5);
  EXPECT_EQ(cached_now(), before_ms);
  const uint64_t after_ms = now();
  EXPECT_GE(after_ms, before_ms + 5);
  EXPECT_EQ(cached_now(), after_ms);
}

NATIVE_CASE(timers, count_from_cached_time,
            .claim = "A timer counts from loop time, however long ago that was read.",
            .rules = "LOOP-10", .tier = documented, .cites = "libuv:timer#c.uv_timer_start") {
  after(20, noting("20 ms"));
  block(15);
  after(10, noting("10 ms"));
  run();
  EXPECT_EQ(trace, "10 ms, 20 ms");
}

NATIVE_CASE(timers, count_from_refreshed_time,
            .claim = "A timer started after the clock was read counts from that reading.",
            .rules = "LOOP-10 TIMER-3", .tier = documented,
            .cites = "libuv:timer#c.uv_timer_start libuv:loop#c.uv_update_time") {
  after(20, noting("20 ms"));
  block(15);
  now();
  after(10, noting("10 ms"));
  run();
  EXPECT_EQ(trace, "20 ms, 10 ms");
}

NATIVE_CASE(timers, time_is_read_after_poll_wait,
            .claim = "Poll callbacks see a loop time that was read after the wait.",
            .rules = "LOOP-10", .needs = "control phases wakeups") {
  uint64_t before_ms = 0;
  uint64_t in_poll_ms = 0;
  next_turn(LC_PHASE_PREPARE, [&] {
    before_ms = now();
    block(5);
  });
  in_poll([&] { in_poll_ms = cached_now(); });
  run();
  EXPECT_GE(in_poll_ms, before_ms + 5);
}

NATIVE_CASE(timers, time_is_read_in_poll_whatever_took_long,
            .claim = "Poll's time includes what was spent before the run, in timers or in pending.",
            .rules = "LOOP-10", .needs = "control wakeups streams stream-pair") {
  const auto take_long = [&](const char* where) {
    in_poll([&, where, before_ms = cached_now()] {
      note(cached_now() >= before_ms + 5 ? where : "stale");
    });
    block(5);
  };
  Handle* stream = stream_pair().first;
  after(0);
  run();
  take_long("before the run");
  run_nowait();
  after(0, [&] { take_long("timer"); });
  run();
  write(stream, "x", [&](lc_status) { take_long("pending"); });
  run();
  EXPECT_EQ(trace, "before the run, timer, pending");
}

NATIVE_CASE(timers, time_is_read_in_poll_after_slow_prepare,
            .claim = "In every turn, poll's time includes what a prepare handle has spent.",
            .rules = "LOOP-10", .needs = "control phases wakeups") {
  uint64_t before_ms = 0;
  Handle* reader = unref(wakeup([&] { note(cached_now() >= before_ms + 5 ? "fresh" : "stale"); }));
  unref(every_turn(LC_PHASE_PREPARE, [&] {
    before_ms = cached_now();
    block(5);
    wake(reader);
  }));
  busy_for_turns(2);
  run();
  EXPECT_EQ(trace, "fresh, fresh");
}

NATIVE_CASE(timers, time_is_read_in_poll_after_slow_poll,
            .claim = "Poll's time includes what the callbacks of the last poll have spent.",
            .rules = "LOOP-10", .needs = "control wakeups") {
  std::optional<uint64_t> before_ms;
  Handle* handle = wakeup([&] {
    if (before_ms.has_value()) {
      note(cached_now() >= *before_ms + 5 ? "fresh" : "stale");
      unref(handle);
      return;
    }
    before_ms = cached_now();
    block(5);
    wake(handle);
  });
  wake(handle);
  run();
  EXPECT_EQ(trace, "fresh");
}

NATIVE_CASE(timers, time_is_read_in_poll_after_slow_idle,
            .claim = "In every turn, poll's time includes what an idle handle has spent.",
            .rules = "LOOP-10", .needs = "control phases wakeups") {
  uint64_t before_ms = 0;
  int turns_left = 2;
  Handle* reader = unref(wakeup([&] { note(cached_now() >= before_ms + 5 ? "fresh" : "stale"); }));
  Handle* idle = every_turn(LC_PHASE_IDLE, [&] {
    before_ms = cached_now();
    block(5);
    wake(reader);
    if (--turns_left == 0) unref(idle);
  });
  run();
  EXPECT_EQ(trace, "fresh, fresh");
}

NATIVE_CASE(timers, time_is_read_by_run_of_dead_loop,
            .claim = "Running a loop that is not alive still brings its time up to date.",
            .rules = "LOOP-10", .needs = "control") {
  const uint64_t before_ms = now();
  block(5);
  run();
  EXPECT_GE(cached_now(), before_ms + 5);
}

NATIVE_CASE(timers, time_is_read_as_single_turn_ends,
            .claim = "A single turn reads the clock after its check phase, even with no timer.",
            .rules = "LOOP-10", .needs = "control wakeups") {
  const uint64_t before_ms = now();
  wakeup();
  check(LC_CHECK_PASSIVE, [] { block(5); });
  run_nowait();
  EXPECT_GE(cached_now(), before_ms + 5);
}

NATIVE_CASE(timers, not_early_after_slow_prepare,
            .claim = "Time spent in a callback just before poll makes no timer fire early.",
            .rules = "LOOP-9 LOOP-10", .needs = "phases", .tier = documented,
            .cites = "libuv:timer#c.uv_timer_start") {
  const uint64_t started_ms = now();
  uint64_t fired_ms = 0;
  after(10);
  after(300, [&] { fired_ms = now(); });
  next_turn(LC_PHASE_PREPARE, [] { block(150); });
  run();
  EXPECT_GE(fired_ms, started_ms + 300);
}

NATIVE_CASE(timers, timer_from_poll_counts_from_end_of_wait,
            .claim = "A timer started in poll does not count the time that poll waited.",
            .rules = "LOOP-10", .needs = "work") {
  uint64_t fired_ms = 0;
  const uint64_t before_ms = now();
  work([] { block(20); }, [&](lc_status) { after(10, [&] { fired_ms = now(); }); });
  run();
  EXPECT_GE(fired_ms, before_ms + 30);
}

NATIVE_CASE(timers, time_is_read_before_pass,
            .claim = "A timer that fell due during the check phase fires in the same turn.",
            .rules = "LOOP-10 LOOP-1", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  immediate([&] {
    after(5, noting("timer"));
    block(5);
    immediate(noting("next check"));
  });
  run();
  EXPECT_EQ(trace, "timer, next check");
}

NATIVE_CASE(timers, time_is_read_after_close_phase,
            .claim = "A timer that fell due during a close callback fires before the next check.",
            .rules = "LOOP-10 CLOSE-1") {
  close(timer(), [&] {
    after(5, noting("timer"));
    block(5);
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "timer, check");
}

NATIVE_CASE(timers, falling_due_during_pass_waits,
            .claim = "A timer that falls due during a timer pass waits for the next one.",
            .rules = "LOOP-10 LOOP-11", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  after(0, [&] {
    after(2, noting("timer"));
    block(2);
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "check, timer");
}

NATIVE_CASE(timers, reading_clock_does_not_extend_pass,
            .claim = "A timer pass takes in no more timers when a callback reads the clock.",
            .rules = "LOOP-11 VER-9", .tier = quirk) {
  after(0, [&] {
    after(2, noting("timer"));
    block(2);
    now();
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "check, timer");
}

NATIVE_CASE(timers, never_early, .claim = "No timer fires before its deadline in loop time.",
            .rules = "LOOP-10 LOOP-11", .tier = documented,
            .cites = "libuv:timer#c.uv_timer_start") {
  int fired = 0;
  int early = 0;
  check(LC_CHECK_BUSY);
  for (uint64_t timeout_ms = 1; timeout_ms <= 70; ++timeout_ms) {
    after(timeout_ms, [&, deadline_ms = now() + timeout_ms] {
      if (now() < deadline_ms) ++early;
      if (++fired == 70) check(LC_CHECK_OFF);
    });
  }
  run();
  EXPECT_EQ(fired, 70);
  EXPECT_EQ(early, 0);
}

NATIVE_CASE(timers, never_early_after_a_sleep,
            .claim = "Waking for one timer does not bring along one that is a millisecond later.",
            .rules = "LOOP-10 LOOP-11", .tier = documented,
            .cites = "libuv:timer#c.uv_timer_start") {
  int fired = 0;
  int early = 0;
  for (int round = 0; round < 30; ++round) {
    // Each round starts at another point within a millisecond, where rounding may go another way.
    std::this_thread::sleep_for(std::chrono::microseconds(round * 33));
    const uint64_t started_ms = now();
    for (const uint64_t timeout_ms : {1, 2}) {
      after(timeout_ms, [&, timeout_ms] {
        ++fired;
        if (now() < started_ms + timeout_ms) ++early;
      });
    }
    run();
  }
  EXPECT_EQ(fired, 60);
  EXPECT_EQ(early, 0);
}

NATIVE_CASE(timers, overdue_in_deadline_order,
            .claim = "Overdue timers all fire in one pass, in deadline order.",
            .rules = "LOOP-11") {
  for (const uint64_t timeout_ms : {9, 3, 12, 0, 6}) {
    after(timeout_ms, noting(std::to_string(timeout_ms)));
  }
  immediate(noting("check"));
  block(12);
  run();
  EXPECT_EQ(trace, "0, 3, 6, 9, 12, check");
}

NATIVE_CASE(
    timers, ties_in_start_order,
    .claim = "Timers with one deadline fire in the order of their starts, not their opening.",
    .rules = "LOOP-11") {
  std::vector<Handle*> handles;
  for (const char* label : {"a", "b", "c", "d", "e", "f", "g"}) {
    handles.push_back(timer(noting(label)));
  }
  for (const size_t index : {3, 0, 6, 1, 5, 2, 4}) start(handles[index], 2);
  run();
  EXPECT_EQ(trace, "d, a, g, b, f, c, e");
}

NATIVE_CASE(timers, restart_loses_ties,
            .claim = "Restarting a timer for the same deadline moves it behind its equals.",
            .rules = "LOOP-11") {
  Handle* first = after(2, noting("restarted"));
  after(2, noting("second"));
  after(2, noting("third"));
  start(first, 2);
  run();
  EXPECT_EQ(trace, "second, third, restarted");
}

NATIVE_CASE(timers, ties_across_start_times,
            .claim = "Of two timers with one deadline, the one started earlier fires first.",
            .rules = "LOOP-11") {
  const uint64_t deadline_ms = now() + 150;
  after(150, noting("long"));
  uint64_t later_ms = 0;
  after(100, [&] {
    later_ms = now();
    if (later_ms <= deadline_ms) after(deadline_ms - later_ms, noting("short"));
  });
  run();
  PRECONDITION(later_ms <= deadline_ms);
  EXPECT_EQ(trace, "long, short");
}

NATIVE_CASE(timers, restart_moves_deadline,
            .claim = "Starting a started timer moves it, earlier or later, and it fires once.",
            .rules = "LOOP-11", .tier = documented, .cites = "libuv:timer#c.uv_timer_start") {
  Handle* delayed = after(1, noting("delayed"));
  Handle* hurried = after(an_hour_ms, noting("hurried"));
  after(6, noting("fixed"));
  start(delayed, 10);
  start(hurried, 2);
  run();
  EXPECT_EQ(trace, "hurried, fixed, delayed");
}

NATIVE_CASE(timers, zero_delay_restart_waits_a_turn,
            .claim = "A timer that restarts itself without delay fires once a turn.",
            .rules = "LOOP-11 VER-9", .tier = quirk) {
  int fired = 0;
  Handle* handle = after(0, [&] {
    note("timer");
    if (++fired < 3) start(handle, 0);
  });
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "timer, check, timer, check, timer");
}

NATIVE_CASE(timers, due_timer_restarted_leaves_pass,
            .claim = "A due timer that an earlier one restarts without delay waits a turn.",
            .rules = "LOOP-11 VER-9", .tier = quirk) {
  Handle* restarted = timer(noting("restarted"));
  after(0, [&] { start(restarted, 0); });
  start(restarted, 1);
  after(2, noting("kept"));
  immediate(noting("check"));
  block(2);
  run();
  EXPECT_EQ(trace, "kept, check, restarted");
}

NATIVE_CASE(timers, due_timer_stopped_does_not_fire,
            .claim = "A due timer that an earlier one stops, closes or postpones does not fire.",
            .rules = "LOOP-11") {
  Handle* stopped = after(2, noting("stopped"));
  Handle* closed = after(2, noting("closed"));
  Handle* postponed = unref(after(2, noting("postponed")));
  after(4, noting("kept"));
  after(0, [&] {
    stop(stopped);
    close(closed);
    start(postponed, an_hour_ms);
  });
  block(4);
  run();
  EXPECT_EQ(trace, "kept");
}

NATIVE_CASE(timers, far_deadlines_do_not_wrap,
            .claim = "Timeouts up to 2^64-1 ms neither fire early nor hold up a near timer.",
            .rules = "LOOP-9 LOOP-11") {
  std::vector<Handle*> far = {after(UINT64_MAX, noting("2^64-1"))};
  for (const int power : {24, 31, 32, 36, 44, 53, 63}) {
    far.push_back(after((uint64_t{1} << power) + 1, noting("2^" + std::to_string(power))));
  }
  after(10, [&] {
    note("near");
    for (Handle* handle : far) stop(handle);
  });
  run();
  EXPECT_EQ(trace, "near");
}

// Many timers, and the order in which they must fire.
class Crowd {
 public:
  static constexpr size_t size = 100'000;

  explicit Crowd(Loop& loop) : loop_(loop), members_(size) {
    for (size_t index = 0; index < size; ++index) {
      members_[index].handle = loop.timer([this, index] { fired_.push_back(index); });
    }
  }

  // Scattered, and the same on every platform.
  size_t draw(size_t bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return (state_ >> 33) % bound;
  }

  void start(size_t index, uint64_t now_ms, uint64_t timeout_ms) {
    members_[index].place = {now_ms + timeout_ms, ++starts_};
    loop_.start(members_[index].handle, timeout_ms);
  }

  void stop(size_t index) {
    members_[index].place = {};
    loop_.stop(members_[index].handle);
  }

  void expect_exact_order() const {
    const auto place_of = [&](size_t index) { return members_[index].place; };
    const auto is_started = [](const Member& member) { return member.place != Place{}; };
    ASSERT_EQ(std::ssize(fired_), std::ranges::count_if(members_, is_started));
    EXPECT_NE(place_of(fired_.front()), Place{}) << "A stopped timer fired.";
    const auto wrong = std::ranges::adjacent_find(fired_, std::greater_equal{}, place_of);
    EXPECT_EQ(wrong - fired_.begin(), std::ssize(fired_)) << "Only so many fired in order.";
  }

 private:
  using Place = std::pair<uint64_t, size_t>;  // Deadline and start order; zero if stopped.
  struct Member {
    Handle* handle;
    Place place;
  };

  Loop& loop_;
  std::vector<Member> members_;
  std::vector<size_t> fired_;
  size_t starts_ = 0;
  uint64_t state_ = 1;
};

NATIVE_CASE(timers, hundred_thousand_in_order,
            .claim = "100,000 timers fire in exact order of deadline, then start.",
            .rules = "LOOP-11") {
  Crowd crowd(*this);
  const uint64_t now_ms = now();
  for (size_t index = 0; index < Crowd::size; ++index) crowd.start(index, now_ms, crowd.draw(300));
  run();
  crowd.expect_exact_order();
}

NATIVE_CASE(timers, hundred_thousand_moved_and_stopped,
            .claim = "100,000 timers keep exact order through restarts and stops as time passes.",
            .rules = "LOOP-11 LOOP-10") {
  Crowd crowd(*this);
  for (int round = 0; round < 200; ++round) {
    const uint64_t now_ms = now();
    for (int step = 0; step < 1000; ++step) {
      crowd.start(crowd.draw(Crowd::size), now_ms, crowd.draw(100));
      if (step % 4 == 0) crowd.stop(crowd.draw(Crowd::size));
    }
  }
  run();
  crowd.expect_exact_order();
}

}  // namespace
}  // namespace native
