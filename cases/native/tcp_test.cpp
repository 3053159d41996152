// Listening, connecting and resets.
#include <set>

#include "support/case.hpp"

namespace native {
namespace {

std::string text_of(const lc_address& address) {
  return address.ip + (':' + std::to_string(address.port));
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
            .rules = "NET-7 NET-8", .needs = "streams", .tier = documented,
            .cites = "libuv:stream#c.uv_shutdown") {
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
            .needs = "streams", .tier = documented, .cites = "libuv:tcp#c.uv_tcp_connect") {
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
            .rules = "NET-1", .needs = "streams", .tier = documented,
            .cites = "libuv:tcp#c.uv_tcp_bind") {
  const lc_address taken = address_of(unref(listen()));
  Handle* second = nullptr;
  ASSERT_EQ(try_listen(taken, {}, &second), LC_EADDRINUSE);
  run();
  EXPECT_FALSE(alive());
}

NATIVE_CASE(tcp, reset_fails_read,
            .claim = "A peer that closes with unread data resets the stream, and reading stops.",
            .rules = "NET-9 LOOP-7", .needs = "linux-sockets streams") {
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

NATIVE_CASE(
    tcp, port_is_free_despite_connections,
    .claim =
        "A closed listener's port can be listened on while a connection that it accepted lasts.",
    .rules = "NET-1", .needs = "streams") {
  const lc_address address = address_of(tcp_pair().second);
  Handle* successor = nullptr;
  EXPECT_EQ(try_listen(address, {}, &successor), LC_OK);
}

NATIVE_CASE(
    tcp, backlog_holds_waiting_clients,
    .claim = "Fifty clients connect to a listener with a backlog of 128 before it accepts any.",
    .rules = "NET-3", .needs = "streams", .tier = documented, .cites = "libuv:stream#c.uv_listen") {
  const lc_address address = address_of(listen());
  Loop clients(api);
  int connected = 0;
  for (int i = 0; i < 50; ++i) {
    clients.connect(address, [&](lc_status status) { connected += status == LC_OK ? 1 : 0; });
  }
  clients.run();
  EXPECT_EQ(connected, 50);
}

}  // namespace
}  // namespace native
