// Unix-domain sockets: their paths, and reads whose data is ready as soon as it is written.
#include <filesystem>

#include "support/case.hpp"
#include "support/system.hpp"

namespace native {
namespace {

// Relative, because a socket's path is short and the scratch folder's may not be.
std::string socket_path() { return "native-case-" + std::to_string(process_id()) + ".sock"; }

NATIVE_CASE(unix_sockets, path_lasts_as_long_as_listener,
            .claim = "A path carries a connection, and is removed when its listener closes.",
            .rules = "NET-1 NET-2", .needs = "posix streams unix-sockets", .tier = contract) {
  const std::string path = socket_path();
  Handle* listener = listen_on_path(path, [&](Handle* stream) {
    close(listener);
    read(stream, [&](lc_status status, std::string_view bytes) {
      note(status == LC_OK ? bytes : "end", status);
    });
  });
  EXPECT_TRUE(std::filesystem::exists(path));
  Handle* client = connect_to_path(path, [&](lc_status) {
    write(client, "hello");
    shutdown(client);
  });
  run();
  EXPECT_EQ(trace, "hello, end EOF");
  EXPECT_FALSE(std::filesystem::remove(path)) << "The path was left behind.";
}

NATIVE_CASE(unix_sockets, missing_path_fails_in_pending_pass,
            .claim = "Connecting to a missing path fails through the callback, before poll.",
            .rules = "NET-9 LOOP-5", .needs = "wakeups unix-sockets") {
  in_poll(noting("poll"));
  connect_to_path(socket_path(), noting("connect"));
  run();
  EXPECT_EQ(trace, "connect ENOENT, poll");
}

NATIVE_CASE(streams, thirty_two_full_reads_an_event,
            .claim = "A stream that always has 64 KiB ready is read 32 times a turn.",
            .rules = "NET-4", .needs = "linux-sockets streams stream-pair") {
  const std::pair streams = stream_pair();
  const std::string chunk(size_t{64} << 10, 'x');
  bool kept_full = true;
  const auto refill = [&] { kept_full &= try_write(streams.first, chunk) == std::ssize(chunk); };
  refill();
  refill();
  int reads = 0;
  read(unref(streams.second), [&](lc_status, std::string_view bytes) {
    if (bytes.size() != chunk.size()) return;
    if (++reads < 100) refill();
  });
  busy_for_turns(2, [&] { note(std::to_string(reads)); });
  run();
  PRECONDITION(kept_full);
  EXPECT_EQ(trace, "32, 64");
}

NATIVE_CASE(
    streams, end_follows_full_read_at_once,
    .claim = "Reading goes on after a full 64 KiB, so an end behind it is seen in that turn.",
    .rules = "NET-4", .needs = "linux-sockets streams stream-pair") {
  const auto [writer, reader] = stream_pair();
  const std::string chunk(size_t{64} << 10, 'x');
  PRECONDITION(try_write(writer, chunk) == std::ssize(chunk));
  shutdown(writer);
  run();
  read(reader, noting("read"));
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "read, read EOF, check");
}

NATIVE_CASE(streams, hang_up_follows_data_a_turn_later,
            .claim = "The end of a hung-up stream comes a turn after its last data.",
            .rules = "NET-4 VER-5", .needs = "streams stream-pair", .tier = quirk) {
  const auto [writer, reader] = stream_pair();
  put(writer, "last");
  close(writer);
  run();
  read(reader, noting("read"));
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "read, check, read EOF, check");
}

NATIVE_CASE(streams, write_to_closed_peer_fails,
            .claim = "A write to a closed peer is accepted, and fails in its callback.",
            .rules = "NET-9 LOOP-5", .needs = "streams stream-pair") {
  const auto [writer, reader] = stream_pair();
  close(reader);
  run();
  EXPECT_EQ(try_write(writer, "x"), LC_EPIPE);
  EXPECT_EQ(write(writer, "x", noting("write")), LC_OK);
  run();
  EXPECT_EQ(trace, "write EPIPE");
}

NATIVE_CASE(unix_sockets, refused_listener_leaves_the_path,
            .claim = "Listening on a path in use is refused, and the path stays with its listener.",
            .rules = "NET-1", .needs = "streams unix-sockets") {
  const std::string path = socket_path();
  unref(listen_on_path(path, {}));
  lc_handle* second = nullptr;
  const auto ignore = [](void*, lc_status, lc_handle*) {};
  ASSERT_EQ(offered<lc_unix_sockets>().listen(raw, path.c_str(), 1, ignore, nullptr, &second),
            LC_EADDRINUSE);
  run();
  connect_to_path(path, noting("connect"));
  run();
  EXPECT_EQ(trace, "connect");
}

NATIVE_CASE(
    unix_sockets, path_is_free_once_close_returns,
    .claim = "A path can be listened on again before the close callback, which leaves it alone.",
    .rules = "NET-1 CLOSE-1", .needs = "streams unix-sockets") {
  const std::string path = socket_path();
  close(listen_on_path(path, {}), [&] { connect_to_path(path, noting("connect")); });
  unref(listen_on_path(path, {}));
  run();
  EXPECT_EQ(trace, "connect");
}

// An overlapped write ends as soon as there is room, without waiting for an event.
NATIVE_CASE(
    streams, read_precedes_write_of_one_event,
    .claim = "A stream that is ready both ways reports its data before the write that it finishes.",
    .rules = "NET-6 NET-4", .needs = "posix streams stream-pair") {
  const std::pair streams = stream_pair();
  const std::string chunk(size_t{64} << 10, 'x');
  while (try_write(streams.first, chunk) > 0) {
  }
  write(streams.first, "y", noting("written"));
  read(streams.first, [&](lc_status status, std::string_view) {
    note("read", status);
    stop_reading(streams.first);
  });
  // The reply leaves in the poll that makes room for the write.
  bool replied = false;
  read(unref(streams.second), [&](lc_status, std::string_view) {
    if (!std::exchange(replied, true)) put(streams.second, "reply");
  });
  run();
  EXPECT_EQ(trace, "read, written");
}

NATIVE_CASE(streams, stop_after_full_read_is_obeyed,
            .claim = "A callback that stops reading is the last, although its buffer was full.",
            .rules = "NET-4 POLL-4", .needs = "linux-sockets streams stream-pair",
            .tier = documented, .cites = "libuv:stream#c.uv_read_stop") {
  const std::pair streams = stream_pair();
  const std::string bytes((size_t{64} << 10) + 1, 'x');
  PRECONDITION(try_write(streams.first, bytes) == std::ssize(bytes));
  read(streams.second, [&](lc_status, std::string_view) {
    note("read");
    stop_reading(streams.second);
  });
  run();
  EXPECT_EQ(trace, "read");
}

NATIVE_CASE(
    unix_sockets, burst_fits_the_backlog,
    .claim = "None of fifty clients that connect at once to a backlog of 128 is turned away.",
    .rules = "NET-3", .needs = "streams unix-sockets", .tier = documented,
    .cites = "libuv:stream#c.uv_listen") {
  const std::string path = socket_path();
  unref(listen_on_path(path, {}));
  int connected = 0;
  for (int i = 0; i < 50; ++i) {
    connect_to_path(path, [&](lc_status status) { connected += status == LC_OK ? 1 : 0; });
  }
  run();
  EXPECT_EQ(connected, 50);
}

NATIVE_CASE(
    unix_sockets, close_overtakes_a_missing_path,
    .claim = "A stream closed before its missing path is reported has its connect cancelled.",
    .rules = "CLOSE-3", .needs = "streams unix-sockets", .tier = contract) {
  close(connect_to_path("no such socket", noting("connect")), noting("close"));
  run();
  EXPECT_EQ(trace, "connect ECANCELED, close");
}

}  // namespace
}  // namespace native
