// The order of a turn's phases, the run modes, and stopping.
#include "support/case.hpp"

namespace native {
namespace {

constexpr lc_phase handle_phases[] = {LC_PHASE_IDLE, LC_PHASE_PREPARE, LC_PHASE_CHECK};

NATIVE_CASE(loop, every_phase_in_order,
            .claim = "A turn is pending, idle, prepare, poll, pending, check, close, timers.",
            .rules = "LOOP-1 LOOP-4 WIN-1", .needs = "control phases wakeups streams stream-pair") {
  Handle* stream = stream_pair().first;
  after(0, noting("timer"));
  close(timer(), noting("close"));
  next_turn(LC_PHASE_CHECK, noting("check"));
  in_poll([&] {
    note("poll");
    write(stream, "b", noting("pending again"));
  });
  next_turn(LC_PHASE_PREPARE, noting("prepare"));
  next_turn(LC_PHASE_IDLE, noting("idle"));
  write(stream, "a", noting("pending"));
  run_nowait();
  EXPECT_EQ(trace, "pending, idle, prepare, poll, pending again, check, close, timer");
}

NATIVE_CASE(loop, idle_prepare_poll_check,
            .claim = "Idle and prepare handles run before poll, and check handles after it.",
            .rules = "LOOP-1 LOOP-6", .needs = "phases wakeups", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  next_turn(LC_PHASE_PREPARE, noting("prepare"));
  next_turn(LC_PHASE_CHECK, noting("check"));
  next_turn(LC_PHASE_IDLE, noting("idle"));
  in_poll(noting("poll"));
  run();
  EXPECT_EQ(trace, "idle, prepare, poll, check");
}

NATIVE_CASE(loop, timers_come_last,
            .claim = "A single turn runs a due timer after its check phase.",
            .rules = "LOOP-1 LOOP-2 VER-2", .needs = "control", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  after(0, noting("timer"));
  immediate(noting("check"));
  run_nowait();
  EXPECT_EQ(trace, "check, timer");
}

NATIVE_CASE(loop, from_poll_check_comes_first,
            .claim = "Scheduled from poll, the order is check, close, timer.", .rules = "LOOP-1",
            .needs = "wakeups", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  in_poll([&] {
    after(0, noting("timer"));
    close(timer(), noting("close"));
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "check, close, timer");
}

NATIVE_CASE(loop, from_check_timer_beats_poll,
            .claim = "Made ready together in check, a timer runs before I/O.", .rules = "LOOP-1",
            .needs = "wakeups", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  immediate([&] {
    in_poll(noting("poll"));
    after(0, noting("timer"));
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "timer, poll, check");
}

NATIVE_CASE(loop, from_timer_poll_beats_timer,
            .claim = "Made ready together in a timer, I/O and check run before another timer.",
            .rules = "LOOP-1", .needs = "wakeups", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  after(1, [&] {
    after(1, noting("timer"));
    immediate(noting("check"));
    in_poll(noting("poll"));
    block(1);
  });
  run();
  EXPECT_EQ(trace, "poll, check, timer");
}

NATIVE_CASE(loop, first_pass_precedes_first_turn,
            .claim = "A run starts with a timer pass, ahead of its first check phase.",
            .rules = "LOOP-2", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  immediate(noting("check"));
  after(1, noting("timer"));
  block(1);
  run();
  EXPECT_EQ(trace, "timer, check");
}

NATIVE_CASE(loop, first_pass_recurs, .claim = "Each run has an opening timer pass of its own.",
            .rules = "LOOP-2", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  immediate(noting("first run"));
  run();
  immediate(noting("check"));
  after(0, noting("timer"));
  run();
  EXPECT_EQ(trace, "first run, timer, check");
}

NATIVE_CASE(loop, run_once_has_no_first_pass,
            .claim = "Running once makes no timer pass before poll.", .rules = "LOOP-2 VER-2",
            .needs = "control wakeups") {
  after(0, noting("timer"));
  in_poll(noting("poll"));
  run_once();
  EXPECT_EQ(trace, "poll, timer");
}

NATIVE_CASE(loop, turn_follows_first_pass,
            .claim = "A turn follows the opening pass even if that fired the only timer.",
            .rules = "LOOP-3") {
  check(LC_CHECK_PASSIVE, noting("check"));
  after(0, noting("timer"));
  run();
  EXPECT_EQ(trace, "timer, check");
}

NATIVE_CASE(loop, first_pass_lets_unreferenced_io_through,
            .claim = "The turn after the opening pass polls, though nothing keeps the loop alive.",
            .rules = "LOOP-3", .needs = "wakeups") {
  Handle* unreferenced = unref(wakeup(noting("poll")));
  after(0, [&] { wake(unreferenced); });
  run();
  EXPECT_EQ(trace, "poll");
}

NATIVE_CASE(loop, no_turn_follows_last_timer,
            .claim = "Liveness is tested right after a turn's timers.", .rules = "LOOP-1 VER-2") {
  immediate([&] {
    check(LC_CHECK_PASSIVE, noting("check"));
    after(0, noting("timer"));
  });
  run();
  EXPECT_EQ(trace, "timer");
}

NATIVE_CASE(loop, last_turn_fires_unreferenced_timer,
            .claim = "A due unreferenced timer fires at the end of the last turn.",
            .rules = "LOOP-1 TIMER-16 VER-2") {
  immediate([&] { unref(after(0, noting("timer"))); });
  run();
  EXPECT_EQ(trace, "timer");
}

NATIVE_CASE(loop, phase_handles_newest_first,
            .claim = "Idle, prepare and check handles run newest first, in every turn.",
            .rules = "LOOP-6", .needs = "control phases") {
  for (const lc_phase phase : handle_phases) {
    for (const char* label : {"1", "2", "3"}) every_turn(phase, noting(label));
  }
  for (int turn = 0; turn < 2; ++turn) {
    trace.clear();
    run_nowait();
    EXPECT_EQ(trace, "3, 2, 1, 3, 2, 1, 3, 2, 1");
  }
}

NATIVE_CASE(
    loop, restarted_phase_handle_is_newest,
    .claim = "Stopping and starting a phase handle moves it first; starting alone does not.",
    .rules = "LOOP-6", .needs = "phases") {
  Handle* restarted = next_turn(LC_PHASE_IDLE, noting("restarted"));
  Handle* started_twice = next_turn(LC_PHASE_IDLE, noting("started twice"));
  next_turn(LC_PHASE_IDLE, noting("newest"));
  stop_phase(restarted);
  start_phase(restarted);
  start_phase(started_twice);
  run();
  EXPECT_EQ(trace, "restarted, newest, started twice");
}

NATIVE_CASE(loop, started_in_own_phase_waits,
            .claim = "A phase handle started during its own phase waits a turn.", .rules = "LOOP-6",
            .needs = "control phases") {
  for (const lc_phase phase : handle_phases) {
    next_turn(phase, [this, phase] { next_turn(phase, noting("late")); });
  }
  run_nowait();
  note("between");
  run_nowait();
  EXPECT_EQ(trace, "between, late, late, late");
}

NATIVE_CASE(loop, self_restarting_phase_handle_runs_once_a_turn,
            .claim = "A phase handle that stops and starts itself still runs once a turn.",
            .rules = "LOOP-6", .needs = "phases", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  Handle* idle = unref(every_turn(LC_PHASE_IDLE, [&] {
    note("idle");
    stop_phase(idle);
    start_phase(idle);
  }));
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "idle, check, idle, check");
}

NATIVE_CASE(
    loop, stopped_in_own_phase_does_not_run,
    .claim = "A phase handle stopped or closed by an earlier one of its phase is not called.",
    .rules = "LOOP-6", .needs = "control phases") {
  for (const lc_phase phase : handle_phases) {
    next_turn(phase, noting("kept"));
    Handle* stopped = next_turn(phase, noting("stopped"));
    Handle* closed = next_turn(phase, noting("closed"));
    next_turn(phase, [this, stopped, closed] {
      stop_phase(stopped);
      close(closed);
    });
  }
  run_nowait();
  EXPECT_EQ(trace, "kept, kept, kept");
}

NATIVE_CASE(loop, stop_lets_turn_finish,
            .claim = "After a stop request the turn's check, close and timer phases still run.",
            .rules = "LOOP-12", .needs = "control wakeups", .tier = documented,
            .cites = "libuv:loop#c.uv_stop libuv:design#the-i-o-loop") {
  check(LC_CHECK_BUSY, noting("check"));
  in_poll([&] {
    stop_loop();
    close(timer(), noting("close"));
    after(0, noting("timer"));
  });
  run();
  EXPECT_EQ(trace, "check, close, timer");
}

NATIVE_CASE(loop, stop_in_first_pass_prevents_turn,
            .claim = "A stop request in the opening pass ends the run after that pass.",
            .rules = "LOOP-12 LOOP-2", .needs = "control", .tier = quirk) {
  immediate(noting("check"));
  after(0, [&] { stop_loop(); });
  after(0, noting("second timer"));
  run();
  EXPECT_EQ(trace, "second timer");
}

NATIVE_CASE(loop, stop_ends_one_run,
            .claim = "A stopped loop is still alive, and its next run goes on.", .rules = "LOOP-12",
            .needs = "control", .tier = documented, .cites = "libuv:loop#c.uv_run") {
  immediate([&] {
    stop_loop();
    trace_turns(2);
  });
  run();
  note(alive() ? "alive" : "dead");
  run();
  EXPECT_EQ(trace, "alive, check, check");
}

NATIVE_CASE(loop, single_runs_are_one_turn,
            .claim = "Running once or without waiting makes exactly one turn.", .rules = "LOOP-2",
            .needs = "control", .tier = documented,
            .cites = "libuv:loop#c.uv_run libuv:design#the-i-o-loop") {
  check(LC_CHECK_BUSY, noting("check"));
  run_once();
  note("between");
  run_nowait();
  EXPECT_EQ(trace, "check, between, check");
}

}  // namespace
}  // namespace native
