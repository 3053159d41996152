// Writes that wait, fail or are closed, and what else happens to their stream meanwhile.

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(streams, write_outlives_read_stop,
            .claim = "A write that waits for room goes on when its stream stops reading.",
            .rules = "NET-6", .needs = "streams", .tier = contract) {
  const std::pair streams = tcp_pair();
  read(streams.first, noting("read"));
  write_stuck(streams.first, noting("written"));
  immediate([&] {
    stop_reading(streams.first);
    read(unref(streams.second));
  });
  run();
  EXPECT_EQ(trace, "written");
}

NATIVE_CASE(streams, write_outlives_end_of_input,
            .claim = "A write that waits for room goes on after the peer has ended its side.",
            .rules = "NET-6 NET-8", .needs = "streams", .tier = contract) {
  const std::pair streams = tcp_pair();
  write_stuck(streams.first, noting("written"));
  shutdown(streams.second);
  read(streams.first, [&](lc_status status, std::string_view) {
    note("read", status);
    read(unref(streams.second));
  });
  run();
  EXPECT_EQ(trace, "read EOF, written");
}

NATIVE_CASE(streams, tried_bytes_never_split_a_write,
            .claim = "Bytes that try_write takes arrive behind the whole of an earlier write.",
            .rules = "NET-5 NET-6", .needs = "streams", .tier = contract) {
  const std::pair streams = tcp_pair();
  write(streams.first, std::string(size_t{16} << 20, 'x'));
  bool taken = false;
  char last = 0;
  read(streams.second, [&](lc_status, std::string_view bytes) {
    if (!bytes.empty()) last = bytes.back();
    if (taken) return;
    taken = try_write(streams.first, "y") == 1;
    if (taken) shutdown(streams.first);
  });
  write(streams.first, "x", [&](lc_status) {
    if (std::exchange(taken, true)) return;
    write(streams.first, "y");
    shutdown(streams.first);
  });
  run();
  EXPECT_EQ(last, 'y');
}

NATIVE_CASE(streams, empty_write_calls_back,
            .claim = "A write of no bytes completes like any other, and the peer reads nothing.",
            .rules = "NET-5", .needs = "streams", .tier = contract) {
  const auto [client, server] = tcp_pair();
  ASSERT_EQ(write(client, "", noting("written")), LC_OK);
  run();
  shutdown(client);
  read(server, noting("read"));
  run();
  EXPECT_EQ(trace, "written, read EOF");
}

NATIVE_CASE(
    streams, shutdown_follows_failed_writes,
    .claim = "When the peer is gone, each waiting write ends, and then the shutdown behind them.",
    .rules = "NET-9 NET-7", .needs = "streams stream-pair") {
  const std::pair streams = stream_pair();
  write_stuck(streams.first, [&](lc_status) { note("first"); });
  write(streams.first, "y", [&](lc_status) { note("second"); });
  write(streams.first, "z", [&](lc_status) { note("third"); });
  shutdown(streams.first, [&](lc_status) { note("shutdown"); });
  close(streams.second);
  run();
  EXPECT_EQ(trace, "first, second, third, shutdown");
}

NATIVE_CASE(
    close, from_write_callback_spares_finished_writes,
    .claim = "Closing in one write's callback does not cancel the next, which has been sent.",
    .rules = "CLOSE-3 NET-5", .needs = "streams stream-pair") {
  Handle* stream = stream_pair().first;
  write(stream, "a", [&](lc_status status) {
    note("first", status);
    close(stream, noting("close"));
  });
  write(stream, "b", noting("second"));
  run();
  EXPECT_EQ(trace, "first, second, close");
}

NATIVE_CASE(
    streams, nothing_slips_in_before_shutdown,
    .claim = "A stream takes no more bytes once a shutdown is asked for, even before it happens.",
    .rules = "NET-7", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  shutdown(client);
  EXPECT_LT(try_write(client, "late"), 0);
  read(server, noting("read"));
  run();
  EXPECT_EQ(trace, "read EOF");
}

NATIVE_CASE(streams, reading_outlives_late_shutdown,
            .claim = "A stream goes on reading after a shutdown that had to wait for a write.",
            .rules = "NET-7 NET-8", .needs = "streams", .tier = contract) {
  const std::pair streams = tcp_pair();
  write_stuck(streams.first);
  shutdown(streams.first);
  read(streams.first, noting("read"));
  read(streams.second, [&](lc_status status, std::string_view) {
    if (status == LC_OK) return;
    put(streams.second, "y");
    shutdown(streams.second);
  });
  run();
  EXPECT_EQ(trace, "read, read EOF");
}

NATIVE_CASE(streams, second_shutdown_spares_the_first,
            .claim = "A second shutdown is refused while the first waits, which then completes.",
            .rules = "NET-7", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  write_stuck(client);
  shutdown(client, noting("first"));
  EXPECT_LT(shutdown(client, noting("second")), 0);
  read(server);
  run();
  EXPECT_EQ(trace, "first");
}

NATIVE_CASE(streams, finished_long_write_does_not_spin,
            .claim = "Once a write that waited for room has ended, its stream makes no more turns.",
            .rules = "NET-6 LOOP-9", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  write_stuck(client);
  read(unref(server));
  run();
  stop_reading(server);
  check(LC_CHECK_PASSIVE);
  now();
  after(40);
  run();
  EXPECT_LE(turns, 4);
}

NATIVE_CASE(streams, waiting_writes_end_together,
            .claim = "Twenty small writes that wait for room all end in the turn that finds some.",
            .rules = "NET-6", .needs = "posix streams stream-pair") {
  const auto [writer, reader] = stream_pair();
  while (try_write(writer, std::string(4096, 'x')) > 0) {
  }
  while (try_write(writer, "x") > 0) {
  }
  int ended = 0;
  for (int i = 0; i < 20; ++i) {
    write(writer, "y", [&](lc_status) {
      if (++ended == 1) immediate([&] { note(std::to_string(ended)); });
    });
  }
  read(unref(reader));
  run();
  EXPECT_EQ(trace, "20");
}

}  // namespace
}  // namespace native
