// The pending queue, which holds the writes and shutdowns that ended outside poll.
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(pending, nine_passes_a_turn,
            .claim = "A write that renews itself completes nine times a turn.",
            .rules = "LOOP-4 VER-4", .needs = "streams stream-pair") {
  Handle* stream = stream_pair().first;
  int written = 0;
  const Completion renew = [&](lc_status) {
    if (++written < 21) write(stream, "x", renew);
  };
  write(stream, "x", renew);
  check(LC_CHECK_PASSIVE, [&] { note(std::to_string(written)); });
  run();
  EXPECT_EQ(trace, "9, 18, 21");
}

NATIVE_CASE(pending, one_pass_before_poll,
            .claim = "The pending queue runs once before poll, on the entries it had then.",
            .rules = "LOOP-4", .needs = "wakeups streams stream-pair") {
  Handle* stream = stream_pair().first;
  Handle* other = stream_pair().first;
  write(stream, "x", [&](lc_status) {
    note("first");
    write(stream, "x", noting("renewed"));
  });
  write(other, "x", noting("second"));
  in_poll(noting("poll"));
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "first, second, poll, renewed, check");
}

NATIVE_CASE(pending, eight_passes_after_poll,
            .claim = "A chain of writes begun in poll completes eight times before check.",
            .rules = "LOOP-4 VER-4", .needs = "wakeups streams stream-pair") {
  Handle* stream = stream_pair().first;
  int written = 0;
  const Completion renew = [&](lc_status) {
    if (++written < 12) write(stream, "x", renew);
  };
  in_poll([&] {
    write(stream, "x", renew);
    immediate([&] { note(std::to_string(written)); });
  });
  run();
  EXPECT_EQ(trace, "8");
}

NATIVE_CASE(pending, write_from_check_follows_timers,
            .claim = "A write made in check completes in the next turn, after close and timers.",
            .rules = "LOOP-5 LOOP-1", .needs = "streams stream-pair") {
  Handle* stream = stream_pair().first;
  immediate([&] {
    write(stream, "x", noting("written"));
    close(timer(), noting("close"));
    after(0, noting("timer"));
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "close, timer, written, check");
}

NATIVE_CASE(pending, shutdown_from_timer_precedes_poll,
            .claim = "A shutdown made in a timer completes before the next poll.",
            .rules = "NET-7 LOOP-5", .needs = "wakeups streams stream-pair") {
  Handle* stream = stream_pair().first;
  after(1, [&] {
    in_poll(noting("poll"));
    shutdown(stream, noting("shutdown"));
  });
  run();
  EXPECT_EQ(trace, "shutdown, poll");
}

NATIVE_CASE(pending, shutdown_from_poll_precedes_check,
            .claim = "A write and a shutdown made in poll complete, in order, before check.",
            .rules = "NET-7 LOOP-4 VER-4", .needs = "wakeups streams stream-pair") {
  Handle* stream = stream_pair().first;
  in_poll([&] {
    immediate(noting("check"));
    write(stream, "x", noting("written"));
    shutdown(stream, noting("shutdown"));
  });
  run();
  EXPECT_EQ(trace, "written, shutdown, check");
}

}  // namespace
}  // namespace native
