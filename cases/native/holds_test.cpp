// What holds the loop at the edges of a handle's life: in its callback, stopped, ended or closing.

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(liveness, referenced_again_while_stopped,
            .claim = "A stopped timer that is referenced again holds the loop once it is started.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  start(ref(unref(timer())), an_hour_ms);
  EXPECT_TRUE(alive());
}

NATIVE_CASE(liveness, referenced_again_while_paused,
            .claim = "A paused stream that is referenced again is awaited once it reads.",
            .rules = "LOOP-7", .needs = "streams", .tier = documented,
            .cites =
                "libuv:handle#reference-counting libuv:handle#c.uv_is_active "
                "libuv:stream#c.uv_read_start") {
  const auto [client, server] = tcp_pair();
  shutdown(client);
  run();
  read(unref(server), noting("read"));
  stop_reading(server);
  read(ref(server), noting("read"));
  run();
  EXPECT_EQ(trace, "read EOF");
}

NATIVE_CASE(liveness, timer_is_over_in_its_callback,
            .claim = "In its own callback a timer holds the loop only once it is started again.",
            .rules = "LOOP-7 LOOP-11") {
  Handle* only = after(0, [&] {
    note(alive() ? "alive" : "dead");
    start(only, an_hour_ms);
    note(alive() ? "alive" : "dead");
    stop(only);
  });
  run();
  EXPECT_EQ(trace, "dead, alive");
}

NATIVE_CASE(
    liveness, last_timer_sees_a_dead_loop,
    .claim = "Of two timers, the first is called on a live loop and the last on a dead one.",
    .rules = "LOOP-7") {
  const auto report = [&] { note(alive() ? "alive" : "dead"); };
  after(1, [&] {
    after(1, report);
    report();
  });
  run();
  EXPECT_EQ(trace, "alive, dead");
}

NATIVE_CASE(liveness, work_is_over_in_its_callback,
            .claim = "Work no longer holds the loop when its own callback runs.", .rules = "LOOP-7",
            .needs = "work") {
  work({}, [&](lc_status) { note(alive() ? "alive" : "dead"); });
  run();
  EXPECT_EQ(trace, "dead");
}

NATIVE_CASE(liveness, last_work_sees_a_dead_loop,
            .claim = "Of three jobs, only the one that is reported last finds the loop dead.",
            .rules = "LOOP-7 POOL-3", .needs = "work") {
  for (int i = 0; i < 3; ++i) work({}, [&](lc_status) { note(alive() ? "alive" : "dead"); });
  run();
  EXPECT_EQ(trace, "alive, alive, dead");
}

NATIVE_CASE(liveness, unreferencing_a_closing_handle,
            .claim = "Unreferencing a handle that is closing takes no hold away from another.",
            .rules = "LOOP-7") {
  Handle* closing = after(an_hour_ms);
  close(closing, [&] { after(20, noting("timer")); });
  unref(closing);
  run();
  EXPECT_EQ(trace, "timer");
}

NATIVE_CASE(liveness, referencing_a_closing_handle,
            .claim = "Referencing a handle that is closing leaves no hold behind.",
            .rules = "LOOP-7") {
  Handle* closing = unref(after(an_hour_ms));
  close(closing, noting("closed"));
  ref(closing);
  run();
  EXPECT_EQ(trace, "closed");
  EXPECT_FALSE(alive());
}

NATIVE_CASE(liveness, second_read_stays_unreferenced,
            .claim = "An unreferenced stream that stops and reads again does not hold the loop.",
            .rules = "LOOP-7", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* stream = unref(tcp_pair().first);
  read(stream, noting("read"));
  stop_reading(stream);
  read(stream, noting("read"));
  EXPECT_FALSE(alive());
}

NATIVE_CASE(liveness, reader_counts_after_late_shutdown,
            .claim = "A reading stream still holds the loop when its delayed shutdown is done.",
            .rules = "LOOP-7 NET-7", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  const std::pair streams = tcp_pair();
  write_stuck(streams.first);
  read(streams.first, noting("read"));
  read(unref(streams.second));
  shutdown(streams.first, [&](lc_status) {
    immediate([&] {
      note(alive() ? "alive" : "dead");
      stop_reading(streams.first);
    });
  });
  run();
  EXPECT_EQ(trace, "alive");
}

NATIVE_CASE(
    liveness, ended_stream_lets_go_after_its_write,
    .claim = "A stream that read its end while a write waited holds nothing after that write.",
    .rules = "LOOP-7 NET-6", .needs = "streams", .tier = documented,
    .cites =
        "libuv:handle#reference-counting libuv:handle#c.uv_is_active "
        "libuv:stream#c.uv_read_start") {
  const std::pair streams = tcp_pair();
  write_stuck(streams.first, [&](lc_status) {
    immediate([&] {
      note(alive() ? "alive" : "dead");
      close(streams.first);
    });
  });
  shutdown(streams.second);
  read(streams.first, [&](lc_status, std::string_view) { read(unref(streams.second)); });
  run();
  EXPECT_EQ(trace, "dead");
}

NATIVE_CASE(liveness, half_closed_writer_lets_the_run_end,
            .claim = "A run ends once a stream that has read its end finishes its long write.",
            .rules = "LOOP-7 NET-8", .needs = "streams", .tier = documented,
            .cites =
                "libuv:handle#reference-counting libuv:handle#c.uv_is_active "
                "libuv:stream#c.uv_read_start") {
  const std::pair streams = tcp_pair();
  write_stuck(streams.first);
  shutdown(streams.first, noting("shutdown"));
  shutdown(streams.second);
  read(streams.first, [&](lc_status, std::string_view) { read(streams.second); });
  run();
  EXPECT_EQ(trace, "shutdown");
  EXPECT_FALSE(alive());
}

}  // namespace
}  // namespace native
