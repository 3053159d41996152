// What keeps a loop alive.
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(liveness, dead_loop_runs_nothing,
            .claim = "A loop that is dead on entry runs no turn and no due unreferenced timer.",
            .rules = "LOOP-7 LOOP-2 TIMER-16") {
  check(LC_CHECK_PASSIVE, noting("check"));
  unref(after(0, noting("timer")));
  EXPECT_FALSE(alive());
  run();
  EXPECT_EQ(trace, "");
}

NATIVE_CASE(liveness, timer_counts_while_started,
            .claim = "A timer keeps the loop alive only between its start and its stop or expiry.",
            .rules = "LOOP-7", .tier = documented,
            .cites =
                "libuv:handle#reference-counting libuv:handle#c.uv_is_active "
                "libuv:timer#c.uv_timer_set_repeat") {
  Handle* handle = timer([&] { note(alive() ? "alive" : "dead"); });
  EXPECT_FALSE(alive());
  start(handle, an_hour_ms);
  start(handle, an_hour_ms);
  EXPECT_TRUE(alive());
  stop(handle);
  EXPECT_FALSE(alive());
  stop(handle);
  start(handle, 1);
  run();
  EXPECT_EQ(trace, "dead");
}

NATIVE_CASE(liveness, references_are_not_counted,
            .claim = "The latest call of set_ref decides, however many came before.",
            .rules = "LOOP-7", .tier = documented, .cites = "libuv:handle#reference-counting") {
  Handle* handle = after(an_hour_ms);
  unref(ref(ref(handle)));
  EXPECT_FALSE(alive());
  ref(unref(unref(handle)));
  EXPECT_TRUE(alive());
}

NATIVE_CASE(liveness, unreferenced_across_restarts,
            .claim = "A timer stays unreferenced when it is started, stopped and started again.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* handle = unref(timer(noting("far timer")));
  start(handle, an_hour_ms);
  stop(handle);
  start(handle, an_hour_ms);
  after(1, noting("timer"));
  run();
  EXPECT_EQ(trace, "timer");
}

NATIVE_CASE(liveness, unreferencing_last_handle_ends_run,
            .claim = "A run ends when a callback unreferences the last active handle.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* far = after(an_hour_ms);
  immediate([&] { unref(far); });
  run();
  EXPECT_FALSE(alive());
}

NATIVE_CASE(liveness, closing_handle_counts,
            .claim = "A closing handle keeps the loop alive, even an unreferenced one.",
            .rules = "LOOP-7", .tier = documented, .cites = "libuv:loop#c.uv_loop_alive") {
  close(unref(timer()), noting("close"));
  EXPECT_TRUE(alive());
  run();
  EXPECT_EQ(trace, "close");
  EXPECT_FALSE(alive());
}

NATIVE_CASE(liveness, close_from_last_timer_adds_turn,
            .claim = "Closing a handle in the last timer pass makes one more full turn.",
            .rules = "LOOP-7 CLOSE-1") {
  immediate([&] {
    after(0, [&] {
      check(LC_CHECK_PASSIVE, noting("check"));
      close(unref(timer()), noting("close"));
    });
  });
  run();
  EXPECT_EQ(trace, "check, close");
}

NATIVE_CASE(liveness, only_busy_check_counts,
            .claim = "Busy checking keeps the loop alive; passive checking does not.",
            .rules = "LOOP-7 IMM-2", .tier = contract) {
  check(LC_CHECK_BUSY, [&] {
    if (turns == 3) check(LC_CHECK_PASSIVE, noting("passive"));
  });
  EXPECT_TRUE(alive());
  run();
  EXPECT_EQ(turns, 3);
  EXPECT_EQ(trace, "");
}

NATIVE_CASE(liveness, work_counts, .claim = "Unfinished work keeps the loop alive.",
            .rules = "LOOP-7", .needs = "work", .tier = documented,
            .cites = "libuv:loop#c.uv_loop_alive") {
  work([] { block(10); }, noting("done"));
  EXPECT_TRUE(alive());
  run();
  EXPECT_EQ(trace, "done");
}

NATIVE_CASE(liveness, wakeup_counts_from_the_start,
            .claim = "A wake-up handle keeps the loop alive until it is unreferenced.",
            .rules = "LOOP-7", .needs = "wakeups", .tier = documented,
            .cites = "libuv:async#c.uv_async_init libuv:handle#reference-counting") {
  Handle* handle = wakeup(noting("wake-up"));
  EXPECT_TRUE(alive());
  wake(unref(handle));
  EXPECT_FALSE(alive());
  run();
  EXPECT_EQ(trace, "");
}

NATIVE_CASE(liveness, stream_counts_while_reading,
            .claim = "A stream keeps the loop alive only while it reads.", .rules = "LOOP-7",
            .needs = "streams", .tier = documented,
            .cites =
                "libuv:handle#reference-counting libuv:handle#c.uv_is_active "
                "libuv:stream#c.uv_read_start") {
  const auto [client, server] = tcp_pair();
  EXPECT_FALSE(alive());
  read(client, noting("read"));
  EXPECT_TRUE(alive());
  stop_reading(client);
  EXPECT_FALSE(alive());
  read(client, noting("read"));
  close(server);
  run();
  EXPECT_EQ(trace, "read EOF");
}

NATIVE_CASE(liveness, listener_counts,
            .claim = "An idle listener keeps the loop alive until it is unreferenced.",
            .rules = "LOOP-7", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* listener = listen();
  EXPECT_TRUE(alive());
  unref(listener);
  EXPECT_FALSE(alive());
  run();
}

NATIVE_CASE(
    liveness, request_counts_on_unreferenced_stream,
    .claim = "A connect and a write keep the loop alive though their stream is unreferenced.",
    .rules = "LOOP-7", .needs = "streams") {
  Handle* client = unref(connect(address_of(unref(listen())), noting("connected")));
  run();
  ASSERT_EQ(trace, "connected");
  write(client, "x", noting("written"));
  EXPECT_TRUE(alive());
  run();
  EXPECT_EQ(trace, "connected, written");
}

NATIVE_CASE(liveness, moved_timer_stays_unreferenced,
            .claim = "Moving the deadline of a started, unreferenced timer does not reference it.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* watchdog = unref(after(an_hour_ms));
  start(watchdog, 2 * an_hour_ms);
  EXPECT_FALSE(alive());
}

NATIVE_CASE(liveness, watchdog_does_not_outlast_the_work,
            .claim = "A run ends with its work, though every step put off an unreferenced timer.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* watchdog = unref(after(an_hour_ms, noting("watchdog")));
  busy_for_turns(3, [&] {
    note("step");
    start(watchdog, an_hour_ms);
  });
  run();
  EXPECT_EQ(trace, "step, step, step");
}

NATIVE_CASE(liveness, stream_unreferenced_before_reading,
            .claim = "A stream that was unreferenced before it began to read does not count.",
            .rules = "LOOP-7", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  read(unref(tcp_pair().first), noting("read"));
  EXPECT_FALSE(alive());
}

NATIVE_CASE(
    liveness, resumed_stream_stays_unreferenced,
    .claim = "An unreferenced stream that stops reading and starts again still does not count.",
    .rules = "LOOP-7", .needs = "streams", .tier = documented,
    .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* stream = tcp_pair().first;
  read(stream, noting("read"));
  unref(stream);
  stop_reading(stream);
  read(stream, noting("read"));
  EXPECT_FALSE(alive());
  ref(stream);
  EXPECT_TRUE(alive());
}

NATIVE_CASE(liveness, accepted_stream_starts_referenced,
            .claim = "A stream counts while it reads, although its listener was unreferenced.",
            .rules = "LOOP-7 NET-3", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* until_accepted = after(an_hour_ms);
  Handle* accepted = nullptr;
  connect(address_of(unref(listen([&](Handle* stream) {
    accepted = stream;
    stop(until_accepted);
  }))));
  run();
  ASSERT_NE(accepted, nullptr);
  read(accepted, noting("read"));
  EXPECT_TRUE(alive());
}

}  // namespace
}  // namespace native
