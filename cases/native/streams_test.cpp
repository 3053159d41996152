// Reading and writing streams.
#include <algorithm>

#include "support/case.hpp"

namespace native {
namespace {

// Bytes in which a lost, doubled or swapped stretch shows.
std::string numbered_bytes(size_t size) {
  std::string bytes;
  for (int number = 0; bytes.size() < size; ++number) {
    bytes += std::to_string(number).append(static_cast<size_t>(number % 251), '.');
  }
  bytes.resize(size);
  return bytes;
}

NATIVE_CASE(streams, read_is_followed_by_check,
            .claim = "Scheduled from a read callback, check runs before a due timer.",
            .rules = "LOOP-5 LOOP-1", .needs = "streams", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  const std::pair streams = tcp_pair();
  read(streams.second, [&](lc_status, std::string_view) {
    stop_reading(streams.second);
    after(0, noting("timer"));
    immediate(noting("check"));
  });
  put(streams.first, "x");
  run();
  EXPECT_EQ(trace, "check, timer");
}

NATIVE_CASE(streams, end_follows_short_read_a_turn_later,
            .claim = "The end of a stream that waits behind a short read is seen in a later turn.",
            .rules = "NET-4", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  write(client, "short");
  shutdown(client);
  run();
  read(server, [&](lc_status status, std::string_view) {
    note("read", status);
    if (status == LC_OK) immediate(noting("check"));
  });
  run();
  EXPECT_EQ(trace, "read, check, read EOF");
}

NATIVE_CASE(streams, short_read_ends_event,
            .claim = "Data that arrives during a short read's callback waits for the next turn.",
            .rules = "NET-4", .needs = "streams stream-pair") {
  const std::pair streams = stream_pair();
  read(streams.second, [&](lc_status, std::string_view bytes) {
    note(bytes);
    if (bytes != "first") return stop_reading(streams.second);
    put(streams.first, "second");
    immediate(noting("check"));
  });
  put(streams.first, "first");
  run();
  EXPECT_EQ(trace, "first, check, second");
}

NATIVE_CASE(streams, reads_are_at_most_64_kib, .claim = "No read is larger than 64 KiB.",
            .rules = "NET-4", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  size_t largest = 0;
  size_t total = 0;
  write(client, std::string(size_t{4} << 20, 'x'));
  shutdown(client);
  read(server, [&](lc_status, std::string_view bytes) {
    largest = std::max(largest, bytes.size());
    total += bytes.size();
  });
  run();
  EXPECT_EQ(total, size_t{4} << 20);
  EXPECT_LE(largest, size_t{64} << 10);
}

NATIVE_CASE(streams, big_writes_in_order,
            .claim = "Writes larger than the system's buffers arrive and complete in order.",
            .rules = "NET-6 NET-7", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  const std::string sent = numbered_bytes(size_t{12} << 20);
  const size_t middle = size_t{7} << 20;
  write(client, sent.substr(0, middle), noting("big"));
  write(client, sent.substr(middle, 1), noting("small"));
  write(client, "", noting("empty"));
  write(client, sent.substr(middle + 1), noting("rest"));
  shutdown(client, noting("shutdown"));
  std::string received;
  read(server, [&](lc_status, std::string_view bytes) { received += bytes; });
  run();
  EXPECT_EQ(trace, "big, small, empty, rest, shutdown");
  EXPECT_TRUE(received == sent) << received.size() << " of " << sent.size() << " bytes arrived.";
}

NATIVE_CASE(streams, try_write_does_not_overtake,
            .claim = "try_write takes nothing while an earlier write waits, though there is room.",
            .rules = "NET-5 NET-6", .needs = "streams stream-pair", .tier = contract) {
  const std::pair streams = stream_pair();
  write_stuck(streams.first);
  size_t received = 0;
  read(streams.second, [&](lc_status, std::string_view bytes) {
    received += bytes.size();
    EXPECT_EQ(try_write(streams.first, "y"), LC_EAGAIN);
    if (received < size_t{1} << 18) return;
    close(streams.first);
    close(streams.second);
  });
  run();
  EXPECT_GE(received, size_t{1} << 18);
}

NATIVE_CASE(streams, pausing_loses_nothing,
            .claim = "A stream that stops reading after every chunk gets all its bytes, in order.",
            .rules = "POLL-4 NET-4", .needs = "streams", .tier = documented,
            .cites = "libuv:stream#c.uv_read_stop libuv:stream#c.uv_read_start") {
  const std::pair streams = tcp_pair();
  const std::string sent = numbered_bytes(size_t{2} << 20);
  write(streams.first, sent);
  shutdown(streams.first);
  std::string received;
  bool paused = false;
  const Reader read_and_pause = [&](lc_status status, std::string_view bytes) {
    if (paused) note("read while paused");
    if (status != LC_OK) return note("end", status);
    received += bytes;
    paused = true;
    stop_reading(streams.second);
    immediate([&] {
      paused = false;
      read(streams.second, read_and_pause);
    });
  };
  read(streams.second, read_and_pause);
  run();
  EXPECT_EQ(trace, "end EOF");
  EXPECT_TRUE(received == sent) << received.size() << " of " << sent.size() << " bytes arrived.";
}

NATIVE_CASE(
    streams, stopping_a_waiting_read_loses_nothing,
    .claim = "Data and an end that arrive around read_stop are kept for the next read_start.",
    .rules = "POLL-4", .needs = "streams stream-pair", .tier = documented,
    .cites = "libuv:stream#c.uv_read_stop libuv:stream#c.uv_read_start") {
  const std::pair streams = stream_pair();
  read(streams.second, noting("read while stopped"));
  immediate([&] {
    put(streams.first, "before ");
    stop_reading(streams.second);
    put(streams.first, "after");
    shutdown(streams.first);
    after(10);
  });
  run();
  std::string received;
  read(streams.second, [&](lc_status status, std::string_view bytes) {
    received += bytes;
    if (status != LC_OK) note(received, status);
  });
  run();
  EXPECT_EQ(trace, "before after EOF");
}

NATIVE_CASE(streams, stopped_in_batch_does_not_read,
            .claim = "A ready stream that an earlier callback of the batch stops is not read.",
            .rules = "POLL-4", .needs = "streams stream-pair") {
  const std::pair<Handle*, Handle*> pairs[] = {stream_pair(), stream_pair(), stream_pair()};
  for (const auto& [writer, reader] : pairs) {
    put(writer, "x");
    read(reader, [&](lc_status, std::string_view) {
      note("read");
      for (const auto& streams : pairs) stop_reading(streams.second);
    });
  }
  run();
  EXPECT_EQ(trace, "read");
}

NATIVE_CASE(streams, closed_in_batch_does_not_read,
            .claim = "A ready stream that an earlier callback of the batch closes is not read.",
            .rules = "POLL-4", .needs = "streams stream-pair", .tier = contract) {
  const std::pair<Handle*, Handle*> pairs[] = {stream_pair(), stream_pair(), stream_pair()};
  for (const auto& [writer, reader] : pairs) {
    put(writer, "x");
    read(reader, [&](lc_status, std::string_view) {
      note("read");
      for (const auto& streams : pairs) close(streams.second);
    });
  }
  run();
  EXPECT_EQ(trace, "read");
}

}  // namespace
}  // namespace native
