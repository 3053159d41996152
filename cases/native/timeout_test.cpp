// Whether poll waits, and for how long.
#include "support/case.hpp"

namespace native {
namespace {

// One turn is enough to wait for one event. A clock that lags the wait by a tick adds another.
constexpr int turns_for_one_wait = 2;

// Runs the loop until another thread has woken it, and returns how many turns that took.
int turns_until_woken(Loop& loop, uint64_t delay_ms = 15) {
  Handle* handle = loop.wakeup([&] { loop.unref(handle); });
  loop.check(LC_CHECK_PASSIVE);
  const int turns_before = loop.turns;
  std::thread sender([&] {
    block(delay_ms);
    loop.wake(handle);
  });
  loop.run();
  sender.join();
  return loop.turns - turns_before;
}

NATIVE_CASE(timeout, busy_check_does_not_wait,
            .claim = "Poll does not wait for a far timer while checking is busy.",
            .rules = "LOOP-8 IMM-2", .tier = contract) {
  Handle* far = after(an_hour_ms);
  check(LC_CHECK_BUSY, [&] {
    if (turns < 100) return;
    check(LC_CHECK_OFF);
    stop(far);
  });
  run();
  EXPECT_EQ(turns, 100);
}

NATIVE_CASE(timeout, idle_handle_does_not_wait,
            .claim = "Poll does not wait while an idle handle is started, even unreferenced.",
            .rules = "LOOP-8", .needs = "phases", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  Handle* far = after(an_hour_ms);
  unref(every_turn(LC_PHASE_IDLE));
  check(LC_CHECK_PASSIVE, [&] {
    if (turns == 3) stop(far);
  });
  run();
  EXPECT_EQ(turns, 3);
}

NATIVE_CASE(timeout, closing_handle_does_not_wait,
            .claim = "Poll does not wait while a handle is closing.", .rules = "LOOP-8",
            .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  Handle* far = after(an_hour_ms);
  after(1, [&] { close(timer(), [&] { close(far, noting("closed")); }); });
  run();
  EXPECT_EQ(trace, "closed");
}

NATIVE_CASE(timeout, pending_write_does_not_wait,
            .claim = "Poll does not wait while a finished write awaits its callback.",
            .rules = "LOOP-8", .needs = "streams stream-pair") {
  Handle* far = after(an_hour_ms);
  Handle* stream = stream_pair().first;
  write(stream, "a",
        [&](lc_status) { write(stream, "b", [&](lc_status) { close(far, noting("closed")); }); });
  run();
  EXPECT_EQ(trace, "closed");
}

NATIVE_CASE(timeout, stopping_loop_does_not_wait,
            .claim = "Poll does not wait after a stop request.", .rules = "LOOP-8 LOOP-12",
            .needs = "control phases", .tier = documented, .cites = "libuv:loop#c.uv_stop") {
  after(an_hour_ms);
  check(LC_CHECK_PASSIVE, noting("check"));
  next_turn(LC_PHASE_PREPARE, [&] { stop_loop(); });
  run();
  EXPECT_EQ(trace, "check");
}

NATIVE_CASE(timeout, stop_from_pending_does_not_wait,
            .claim = "A stop request from a write callback ends the run with no wait for I/O.",
            .rules = "LOOP-8 LOOP-12", .needs = "control streams stream-pair", .tier = documented,
            .cites = "libuv:loop#c.uv_stop") {
  Handle* stream = stream_pair().first;
  read(stream, noting("read"));
  write(stream, "x", [&](lc_status) { stop_loop(); });
  run();
  EXPECT_TRUE(alive());
}

NATIVE_CASE(timeout, unreferenced_handles_are_not_awaited,
            .claim = "Poll does not wait when only unreferenced handles remain.",
            .rules = "LOOP-8 LOOP-3", .tier = documented,
            .cites = "libuv:design#the-i-o-loop libuv:handle#reference-counting") {
  unref(after(an_hour_ms, noting("far timer")));
  after(0, noting("timer"));
  run();
  EXPECT_EQ(trace, "timer");
}

NATIVE_CASE(timeout, run_nowait_does_not_wait,
            .claim = "A turn without waiting returns though a timer is outstanding.",
            .rules = "LOOP-8", .needs = "control", .tier = documented,
            .cites = "libuv:loop#c.uv_run") {
  after(an_hour_ms, noting("far timer"));
  check(LC_CHECK_PASSIVE, noting("check"));
  run_nowait();
  EXPECT_EQ(trace, "check");
}

NATIVE_CASE(timeout, run_once_waits, .claim = "Running once waits for an event.", .rules = "LOOP-9",
            .needs = "control work", .tier = documented, .cites = "libuv:loop#c.uv_run") {
  work([] { block(20); }, noting("done"));
  for (int turn = 0; turn < turns_for_one_wait; ++turn) run_once();
  EXPECT_EQ(trace, "done");
}

NATIVE_CASE(
    timeout, run_once_with_early_work_does_not_wait,
    .claim = "A single turn that starts with an idle handle or a pending write does not wait.",
    .rules = "LOOP-8", .needs = "control phases streams stream-pair") {
  after(an_hour_ms);
  next_turn(LC_PHASE_IDLE, noting("idle"));
  run_once();
  write(stream_pair().first, "x", noting("written"));
  run_once();
  EXPECT_EQ(trace, "idle, written");
}

NATIVE_CASE(timeout, reasons_not_to_wait,
            .claim = "The poll timeout is zero when the loop is dead, idling or closing a handle.",
            .rules = "LOOP-8", .needs = "phases") {
  settle();
  Handle* far = unref(after(an_hour_ms));
  EXPECT_EQ(poll_timeout(), 0) << "with no referenced handle";
  ref(far);
  Handle* idle = unref(every_turn(LC_PHASE_IDLE));
  EXPECT_EQ(poll_timeout(), 0) << "with an idle handle";
  stop_phase(idle);
  every_turn(LC_PHASE_PREPARE);
  every_turn(LC_PHASE_CHECK);
  EXPECT_GT(poll_timeout(), 0) << "with prepare and check handles";
  close(idle);
  EXPECT_EQ(poll_timeout(), 0) << "with a closing handle";
}

NATIVE_CASE(timeout, nearest_timer_sets_it,
            .claim = "The poll timeout is the nearest timer's, referenced or not.",
            .rules = "LOOP-9", .needs = "phases", .tier = documented,
            .cites = "libuv:design#the-i-o-loop libuv:loop#c.uv_backend_timeout") {
  settle();
  after(90'001);
  Handle* nearest = unref(after(50'003));
  after(70'007);
  EXPECT_EQ(poll_timeout(), 50'003);
  stop(nearest);
  EXPECT_EQ(poll_timeout(), 70'007);
}

NATIVE_CASE(timeout, limits,
            .claim = "The poll timeout is endless without timers, and otherwise at most 2^31-1 ms.",
            .rules = "LOOP-9", .needs = "phases") {
  settle();
  every_turn(LC_PHASE_PREPARE);
  EXPECT_EQ(poll_timeout(), -1);
  after(uint64_t{1} << 40);
  EXPECT_EQ(poll_timeout(), INT32_MAX);
}

NATIVE_CASE(timeout, sleeps_until_timer,
            .claim = "The loop sleeps through the wait for a timer, and does not spin.",
            .rules = "LOOP-9 IMM-4", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  check(LC_CHECK_PASSIVE);
  after(80, noting("timer"));
  run();
  EXPECT_EQ(trace, "timer");
  EXPECT_LE(turns, turns_for_one_wait);
}

NATIVE_CASE(timeout, sleeps_again_after_wakeup,
            .claim = "Once a wake-up has been delivered, the loop sleeps again.",
            .rules = "LOOP-9 POLL-5", .needs = "wakeups", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  in_poll([&] {
    check(LC_CHECK_PASSIVE);
    after(40, noting("timer"));
  });
  run();
  EXPECT_EQ(trace, "timer");
  EXPECT_LE(turns, 1 + turns_for_one_wait);
}

NATIVE_CASE(timeout, stopped_timers_do_not_wake,
            .claim = "Timers that were stopped or moved later cause no turns.", .rules = "LOOP-9") {
  check(LC_CHECK_PASSIVE);
  for (uint64_t timeout_ms = 4; timeout_ms < 40; timeout_ms += 8) {
    stop(after(timeout_ms));
    start(unref(after(timeout_ms + 4)), an_hour_ms);
  }
  after(50, noting("timer"));
  run();
  EXPECT_EQ(trace, "timer");
  EXPECT_LE(turns, turns_for_one_wait);
}

NATIVE_CASE(timeout, sleeps_without_timers,
            .claim = "With no timer the loop sleeps until another thread wakes it.",
            .rules = "LOOP-9", .needs = "wakeups", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  EXPECT_LE(turns_until_woken(*this, 50), turns_for_one_wait);
  EXPECT_FALSE(alive());
}

NATIVE_CASE(timeout, delivered_wakeup_leaves_no_echo,
            .claim = "A wake-up that has been delivered does not end a later wait.",
            .rules = "LOOP-9 POLL-5", .needs = "wakeups streams stream-pair") {
  unref(after(an_hour_ms));
  Handle* stream = unref(stream_pair().first);
  // Reading when the wake-up is sent, and not when it is taken, may send it by one way of two.
  read(stream, noting("data"));
  in_poll(noting("wake-up"));
  stop_reading(stream);
  run();
  EXPECT_EQ(trace, "wake-up");
  EXPECT_EQ(turns_until_woken(*this), 1);
}

NATIVE_CASE(timeout, sleeps_again_after_burst_of_work,
            .claim = "After a burst of jobs, the next wait is still one turn.",
            .rules = "LOOP-9 POOL-3", .needs = "work wakeups") {
  // A job that ends just as the others are taken leaves a wake-up behind, but not every time.
  int turns_taken = 0;
  for (int burst = 0; burst < 8 && turns_taken != 1; ++burst) {
    for (int job = 0; job < 500; ++job) work([] {});
    block(20);
    run();
    turns_taken = turns_until_woken(*this);
  }
  EXPECT_EQ(turns_taken, 1);
}

NATIVE_CASE(timeout, crowd_of_timers_causes_no_early_turn,
            .claim = "However many timers wait, no turn ends before the first of them is due.",
            .rules = "LOOP-9 IMM-4") {
  // Far enough for a timing wheel to move them on the way.
  constexpr uint64_t timeout_ms = 600;
  constexpr uint64_t clock_lag_ms = 20;
  const uint64_t started_ms = now();
  for (int count = 0; count < 200; ++count) after(timeout_ms);
  check(LC_CHECK_PASSIVE, [&] { EXPECT_GE(now(), started_ms + timeout_ms - clock_lag_ms); });
  run();
}

NATIVE_CASE(timeout, unreferenced_timer_ends_wait,
            .claim = "An unreferenced timer ends the wait for a later referenced one.",
            .rules = "LOOP-9 TIMER-15", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  Handle* far = after(an_hour_ms);
  unref(after(10, [&] { close(far, noting("closed")); }));
  run();
  EXPECT_EQ(trace, "closed");
}

NATIVE_CASE(timeout, timer_from_prepare_ends_wait,
            .claim = "The poll timeout is computed after the prepare phase.",
            .rules = "LOOP-9 LOOP-1", .needs = "phases", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  Handle* far = after(an_hour_ms);
  next_turn(LC_PHASE_PREPARE, [&] { after(1, [&] { close(far, noting("closed")); }); });
  run();
  EXPECT_EQ(trace, "closed");
}

}  // namespace
}  // namespace native
