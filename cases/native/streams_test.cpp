// Streams: the pending queue, reading, writing, listening and connecting.
#include <set>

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

std::string text_of(const lc_address& address) {
  return address.ip + (':' + std::to_string(address.port));
}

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

NATIVE_CASE(streams, read_is_followed_by_check,
            .claim = "Scheduled from a read callback, check runs before a due timer.",
            .rules = "LOOP-5 LOOP-1", .needs = "streams", .tier = documented) {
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
            .rules = "NET-6 NET-7", .needs = "streams", .tier = documented) {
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
            .rules = "NET-5 NET-6", .needs = "streams stream-pair", .tier = documented) {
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
            .rules = "POLL-4 NET-4", .needs = "streams", .tier = documented) {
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
    .rules = "POLL-4", .needs = "streams stream-pair", .tier = documented) {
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
            .rules = "POLL-4", .needs = "streams stream-pair", .tier = documented) {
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

NATIVE_CASE(tcp, one_accept_a_turn, .claim = "Three waiting clients are accepted in three turns.",
            .rules = "NET-3 VER-3", .needs = "streams") {
  std::set<int> accepting_turns;
  int accepted = 0;
  Handle* listener = listen([&](Handle*) {
    accepting_turns.insert(turns);
    if (++accepted == 3) close(listener);
  });
  Loop clients(api);
  for (int i = 0; i < 3; ++i) clients.connect(address_of(listener));
  clients.run();
  check(LC_CHECK_PASSIVE);
  run();
  EXPECT_EQ(accepting_turns.size(), 3U);
}

NATIVE_CASE(tcp, clients_accepted_in_order,
            .claim = "Waiting clients are accepted oldest first, with a check phase after each.",
            .rules = "NET-3 VER-3", .needs = "streams") {
  int accepted = 0;
  Handle* listener = listen([&](Handle* stream) {
    note(text_of(address_of(stream, true)));
    immediate(noting("check"));
    if (++accepted == 4) close(listener);
  });
  Loop clients(api);
  for (int i = 0; i < 4; ++i) {
    Handle* client = clients.connect(address_of(listener));
    clients.run();
    clients.note(text_of(clients.address_of(client)) + ", check");
  }
  run();
  EXPECT_EQ(trace, clients.trace);
}

NATIVE_CASE(tcp, connect_completes_in_poll,
            .claim = "A connect completes no earlier than poll, and check follows it.",
            .rules = "NET-2 LOOP-5 WIN-1", .needs = "phases streams") {
  connect(address_of(unref(listen())), [&](lc_status status) {
    note("connect", status);
    after(0, noting("timer"));
    immediate(noting("check"));
  });
  next_turn(LC_PHASE_PREPARE, noting("prepare"));
  run();
  EXPECT_EQ(trace, "prepare, connect, check, timer");
}

NATIVE_CASE(tcp, half_closed_stream_still_reads,
            .claim = "After a shutdown the peer sees the end, and can still answer.",
            .rules = "NET-7 NET-8", .needs = "streams", .tier = documented) {
  const std::pair streams = tcp_pair();
  EXPECT_EQ(api.tcp_nodelay(streams.first->raw, 1), LC_OK);
  shutdown(streams.first);
  read(streams.second, [&](lc_status status, std::string_view) {
    note("server", status);
    write(streams.second, "!", [&](lc_status) { close(streams.second); });
  });
  read(streams.first, noting("client"));
  run();
  EXPECT_EQ(trace, "server EOF, client, client EOF");
}

NATIVE_CASE(tcp, refusal_comes_through_callback,
            .claim = "A refused connection is reported to the connect callback.", .rules = "NET-9",
            .needs = "streams", .tier = documented) {
  // The listener is closed, and its accepted stream keeps other processes off the port.
  const lc_address deaf = address_of(tcp_pair().second);
  Handle* client = connect(deaf, [&](lc_status status) {
    note("connect", status);
    close(client, noting("close"));
  });
  run();
  EXPECT_EQ(trace, "connect ECONNREFUSED, close");
}

NATIVE_CASE(tcp, address_in_use, .claim = "Listening on a port that has a listener is refused.",
            .rules = "NET-1", .needs = "streams", .tier = documented) {
  const lc_address taken = address_of(unref(listen()));
  Handle* second = nullptr;
  ASSERT_EQ(try_listen(taken, {}, &second), LC_EADDRINUSE);
  run();
  EXPECT_FALSE(alive());
}

NATIVE_CASE(tcp, reset_fails_read,
            .claim = "A peer that closes with unread data resets the stream, and reading stops.",
            .rules = "NET-9 LOOP-7", .needs = "streams") {
  const std::pair streams = tcp_pair();
  read(streams.first, noting("read"));
  put(streams.first, "never read");
  after(10, [&] { close(streams.second); });
  run();
  // If the data was still on its way, the peer's close was an orderly one.
  PRECONDITION(trace != "read EOF");
  EXPECT_EQ(trace, "read ECONNRESET");
}

NATIVE_CASE(tcp, reset_fails_waiting_writes,
            .claim = "A peer's reset fails every write that waits, in order.",
            .rules = "NET-9 NET-6", .needs = "streams") {
  const std::pair streams = tcp_pair();
  const auto outcome = [&](const std::string& label) {
    return [this, label](lc_status status) { note(label + (status < 0 ? " failed" : " went")); };
  };
  write_stuck(streams.first, outcome("first"));
  write(streams.first, "y", outcome("second"));
  immediate([&] { close(streams.second); });
  run();
  EXPECT_EQ(trace, "first failed, second failed");
}

}  // namespace
}  // namespace native
