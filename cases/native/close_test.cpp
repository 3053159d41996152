// Closing handles, with and without requests in flight.
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(close, last_closed_first,
            .claim = "Close callbacks run in the reverse order of the close calls.",
            .rules = "CLOSE-1") {
  Handle* handles[] = {timer(), after(an_hour_ms), unref(timer())};
  close(handles[1], noting("first"));
  close(handles[2], noting("second"));
  close(handles[0], noting("third"));
  run();
  EXPECT_EQ(trace, "third, second, first");
}

NATIVE_CASE(close, one_list_for_all_kinds,
            .claim = "Handles of different kinds, closed in different phases, finish last first.",
            .rules = "CLOSE-1", .needs = "wakeups streams stream-pair") {
  Handle* stream = stream_pair().first;
  Handle* listener = listen();
  Handle* idle_wakeup = wakeup();
  after(0, [&] { close(stream, noting("stream")); });
  in_poll([&] {
    close(idle_wakeup, noting("wake-up"));
    close(listener, noting("listener"));
    immediate([&] { close(timer(), noting("timer")); });
  });
  run();
  EXPECT_EQ(trace, "timer, listener, wake-up, stream");
}

NATIVE_CASE(close, after_check_before_timers,
            .claim = "A handle closed by a timer finishes after the next check, before timers.",
            .rules = "CLOSE-1", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  after(1, [&] {
    close(timer(), noting("close"));
    after(1, noting("timer"));
    immediate(noting("check"));
    block(1);
  });
  run();
  EXPECT_EQ(trace, "check, close, timer");
}

NATIVE_CASE(close, from_check_in_same_turn,
            .claim = "A handle closed in the check phase finishes in that turn.",
            .rules = "CLOSE-2", .tier = documented, .cites = "libuv:design#the-i-o-loop") {
  immediate([&] {
    after(0, noting("timer"));
    immediate(noting("next check"));
    close(timer(), noting("close"));
  });
  run();
  EXPECT_EQ(trace, "close, timer, next check");
}

NATIVE_CASE(close, from_close_in_next_turn,
            .claim = "A handle closed by a close callback waits behind timers and the next check.",
            .rules = "CLOSE-2 WIN-2") {
  close(timer(), [&] {
    close(timer(), noting("close"));
    after(0, noting("timer"));
    immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "timer, check, close");
}

NATIVE_CASE(close, nested_close_does_not_join_batch,
            .claim = "The close phase works on the handles that were closing when it began.",
            .rules = "CLOSE-1 CLOSE-2 WIN-2") {
  close(timer(), noting("outer 1"));
  close(timer(), [&] {
    note("outer 2");
    close(timer(), noting("inner 1"));
    close(timer(), noting("inner 2"));
  });
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "check, outer 2, outer 1, check, inner 2, inner 1");
}

NATIVE_CASE(close, in_own_callback, .claim = "A timer may close itself from its own callback.",
            .rules = "CLOSE-1", .tier = contract) {
  Handle* handle = after(1, [&] {
    start(handle, 0);
    close(handle, noting("close"));
    note("timer");
  });
  run();
  EXPECT_EQ(trace, "timer, close");
}

NATIVE_CASE(close, without_callback, .claim = "A handle may be closed without a close callback.",
            .rules = "CLOSE-1 LOOP-7", .tier = documented, .cites = "libuv:handle#c.uv_close") {
  Handle* handle = after(0, noting("timer"));
  api.close(std::exchange(handle->raw, nullptr), nullptr, nullptr);
  run();
  EXPECT_EQ(trace, "");
  EXPECT_FALSE(alive());
}

NATIVE_CASE(close, cancels_writes_then_shutdown,
            .claim = "Closing cancels a stream's writes in order, then its shutdown.",
            .rules = "CLOSE-3", .needs = "streams") {
  Handle* client = tcp_pair().first;
  write_stuck(client, noting("first"));
  write(client, "y", noting("second"));
  shutdown(client, noting("shutdown"));
  immediate([&] { close(client, noting("close")); });
  run();
  EXPECT_EQ(trace, "first ECANCELED, second ECANCELED, shutdown ECANCELED, close");
}

NATIVE_CASE(
    close, cancels_just_before_own_callback,
    .claim = "A stream's cancellations come in the close phase, next to its close callback.",
    .rules = "CLOSE-3 CLOSE-1", .needs = "streams stream-pair") {
  Handle* stream = stream_pair().first;
  write_stuck(stream, noting("write"));
  immediate([&] {
    close(timer(), noting("closed earlier"));
    close(stream, noting("stream"));
    close(timer(), noting("closed later"));
    immediate(noting("next check"));
  });
  run();
  EXPECT_EQ(trace, "closed later, write ECANCELED, stream, closed earlier, next check");
}

NATIVE_CASE(
    close, finished_write_is_not_cancelled,
    .claim = "A write that the system took whole succeeds though its stream is closed at once.",
    .rules = "CLOSE-3", .needs = "streams stream-pair") {
  const auto [writer, reader] = stream_pair();
  std::string received;
  read(reader, [&](lc_status, std::string_view bytes) { received += bytes; });
  write(writer, "last words", noting("written"));
  close(writer, noting("close"));
  immediate(noting("check"));
  run();
  EXPECT_EQ(trace, "check, written, close");
  EXPECT_EQ(received, "last words");
}

NATIVE_CASE(close, cancels_connect, .claim = "Closing a stream cancels its connect.",
            .rules = "CLOSE-3", .needs = "streams", .tier = contract) {
  Handle* client = connect(address_of(unref(listen())), noting("connect"));
  close(client, noting("close"));
  run();
  EXPECT_EQ(trace, "connect ECANCELED, close");
}

NATIVE_CASE(
    close, with_read_in_flight,
    .claim = "A stream closed while it waits for data reads no more, and its peer sees the end.",
    .rules = "CLOSE-3 POLL-4", .needs = "streams", .tier = documented,
    .cites = "libuv:handle#c.uv_close") {
  const std::pair streams = tcp_pair();
  read(streams.first, noting("own read"));
  immediate([&] {
    close(streams.first, [&] {
      note("close");
      read(streams.second, noting("peer's read"));
    });
  });
  run();
  EXPECT_EQ(trace, "close, peer's read EOF");
}

NATIVE_CASE(close, with_data_arriving,
            .claim = "Data that arrives just before a stream is closed is not delivered.",
            .rules = "CLOSE-3 POLL-4", .needs = "streams stream-pair", .tier = contract) {
  const std::pair streams = stream_pair();
  read(streams.first, noting("read"));
  immediate([&] {
    put(streams.second, "late");
    block(2);
    close(streams.first, noting("close"));
  });
  run();
  EXPECT_EQ(trace, "close");
}

NATIVE_CASE(close, with_accept_in_flight,
            .claim = "A listener closed while it waits accepts no more, and frees its port.",
            .rules = "CLOSE-3 NET-3", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#c.uv_close") {
  Handle* listener = listen([&](Handle*) { note("accepted"); });
  const lc_address address = address_of(listener);
  immediate([&] { close(listener, noting("close")); });
  run();
  EXPECT_EQ(trace, "close");
  EXPECT_EQ(try_listen(address, {}, &listener), LC_OK);
}

NATIVE_CASE(close, with_connections_waiting,
            .claim = "A listener closed by its first connection reports none of those behind it.",
            .rules = "CLOSE-3 NET-3", .needs = "streams", .tier = contract) {
  Handle* listener = listen([&](Handle*) {
    note("accepted");
    close(listener, noting("close"));
  });
  Loop clients(api);
  for (int i = 0; i < 3; ++i) clients.connect(address_of(listener));
  clients.run();
  run();
  EXPECT_EQ(trace, "accepted, close");
}

NATIVE_CASE(close, without_callback_cancels_later,
            .claim = "A stream closed without a callback still cancels its write from the loop.",
            .rules = "CLOSE-3", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#c.uv_close") {
  Handle* stream = tcp_pair().first;
  write_stuck(stream, noting("write"));
  api.close(std::exchange(stream->raw, nullptr), nullptr, nullptr);
  note("returned");
  run();
  EXPECT_EQ(trace, "returned, write ECANCELED");
}

NATIVE_CASE(close, without_callback_cancels_connect,
            .claim = "A connecting stream that a timer closes without a callback ends its connect.",
            .rules = "CLOSE-3", .needs = "streams", .tier = documented,
            .cites = "libuv:handle#c.uv_close") {
  const lc_address address = address_of(unref(listen()));
  after(0, [&] {
    Handle* stream = connect(address, noting("connect"));
    api.close(std::exchange(stream->raw, nullptr), nullptr, nullptr);
    note("returned");
  });
  run();
  EXPECT_EQ(trace, "returned, connect ECANCELED");
}

}  // namespace
}  // namespace native
