// Datagram sockets.
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(
    udp, datagrams_keep_their_bounds,
    .claim = "Datagrams, empty and large ones too, arrive whole, in order, with their sender.",
    .rules = "LOOP-5", .needs = "udp") {
  Handle* sender = udp_socket();
  Handle* receiver = udp_socket();
  const lc_address to = udp_address(receiver);
  for (const size_t size : {3, 0, 9000, 1}) send(sender, &to, std::string(size, 'x'));
  receive(receiver, [&](lc_status status, std::string_view bytes) {
    note(std::to_string(bytes.size()), status);
    EXPECT_STREQ(receiver->sender.ip, "127.0.0.1");
    EXPECT_EQ(receiver->sender.port, udp_address(sender).port);
    if (bytes.size() == 1) close(receiver);
  });
  run();
  EXPECT_EQ(trace, "3, 0, 9000, 1");
}

NATIVE_CASE(udp, connected_socket_sends_to_its_peer,
            .claim = "A connected socket sends without an address.", .rules = "LOOP-5",
            .needs = "udp", .tier = documented,
            .cites = "libuv:udp#c.uv_udp_connect libuv:udp#c.uv_udp_try_send") {
  Handle* sender = udp_socket();
  Handle* receiver = udp_socket();
  const lc_address to = udp_address(receiver);
  ASSERT_EQ(offered<lc_udp>().connect(sender->raw, &to), LC_OK);
  ASSERT_EQ(offered<lc_udp>().try_send(sender->raw, nullptr, "tried", 5), 5);
  ASSERT_EQ(send(sender, nullptr, "sent"), LC_OK);
  receive(receiver, [&](lc_status status, std::string_view bytes) {
    note(bytes, status);
    if (bytes != "tried") close(receiver);
  });
  run();
  EXPECT_EQ(trace, "tried, sent");
}

NATIVE_CASE(udp, send_completes_in_pending_pass,
            .claim = "A send made in a timer completes before the next poll.",
            .rules = "LOOP-5 LOOP-4", .needs = "udp wakeups") {
  Handle* sender = udp_socket();
  const lc_address to = udp_address(udp_socket());
  after(1, [&] {
    in_poll(noting("poll"));
    send(sender, &to, "x", noting("sent"));
  });
  run();
  EXPECT_EQ(trace, "sent, poll");
}

NATIVE_CASE(udp, counts_while_receiving,
            .claim = "A datagram socket keeps the loop alive only while it receives or sends.",
            .rules = "LOOP-7", .needs = "udp", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* socket = udp_socket();
  EXPECT_FALSE(alive());
  receive(socket, noting("datagram"));
  EXPECT_TRUE(alive());
  offered<lc_udp>().receive_stop(socket->raw);
  EXPECT_FALSE(alive());
  const lc_address own = udp_address(socket);
  send(socket, &own, "x", noting("sent"));
  EXPECT_TRUE(alive());
  run();
  EXPECT_EQ(trace, "sent");
}

NATIVE_CASE(udp, pausing_loses_nothing,
            .claim = "Datagrams behind the one whose callback stops receiving are kept.",
            .rules = "POLL-4", .needs = "udp") {
  Handle* sender = udp_socket();
  Handle* receiver = udp_socket();
  const lc_address to = udp_address(receiver);
  for (const char* bytes : {"a", "b", "c"}) send(sender, &to, bytes);
  for (int round = 0; round < 3; ++round) {
    receive(receiver, [&](lc_status status, std::string_view bytes) {
      note(bytes, status);
      offered<lc_udp>().receive_stop(receiver->raw);
    });
    run();
    note("paused");
  }
  EXPECT_EQ(trace, "a, paused, b, paused, c, paused");
}

NATIVE_CASE(udp, oversized_datagram_fails_alone,
            .claim = "A datagram that is too large fails in its callback, and the next is sent.",
            .rules = "LOOP-5", .needs = "udp") {
  Handle* sender = udp_socket();
  const lc_address to = udp_address(udp_socket());
  send(sender, &to, std::string(70'000, 'x'), noting("large"));
  send(sender, &to, "x", noting("small"));
  run();
  EXPECT_EQ(trace, "large EMSGSIZE, small");
}

NATIVE_CASE(udp, close_ends_sends_first,
            .claim = "A closed socket ends its sends in order, and receives no more.",
            .rules = "CLOSE-3 POLL-4", .needs = "udp") {
  Handle* socket = udp_socket();
  const lc_address own = udp_address(socket);
  receive(socket, noting("datagram"));
  immediate([&] {
    send(socket, &own, "x", [&](lc_status) { note("first"); });
    send(socket, &own, "y", [&](lc_status) { note("second"); });
    close(socket, noting("close"));
  });
  run();
  EXPECT_EQ(trace, "first, second, close");
}

NATIVE_CASE(
    udp, unreferenced_before_receiving,
    .claim =
        "A socket that was unreferenced before it began to receive does not keep the loop alive.",
    .rules = "LOOP-7", .needs = "udp", .tier = documented,
    .cites = "libuv:handle#reference-counting") {
  receive(unref(udp_socket()), noting("datagram"));
  EXPECT_FALSE(alive());
}

NATIVE_CASE(
    udp, resumed_socket_stays_unreferenced,
    .claim = "An unreferenced socket that stops receiving and starts again lets the run end.",
    .rules = "LOOP-7", .needs = "udp", .tier = documented,
    .cites = "libuv:handle#reference-counting") {
  Handle* socket = udp_socket();
  const lc_address own = udp_address(socket);
  receive(socket, [&](lc_status status, std::string_view bytes) {
    note(bytes, status);
    offered<lc_udp>().receive_stop(unref(socket)->raw);
    immediate([&] { receive(socket, noting("another")); });
  });
  send(socket, &own, "only");
  run();
  EXPECT_EQ(trace, "only");
}

NATIVE_CASE(
    udp, try_send_does_not_overtake,
    .claim = "A datagram that try_send takes, or that is sent in its place, follows earlier sends.",
    .rules = "UDP-1", .needs = "udp", .tier = contract) {
  Handle* sender = udp_socket();
  Handle* receiver = udp_socket();
  const lc_address to = udp_address(receiver);
  send(sender, &to, "a");
  send(sender, &to, "b");
  if (offered<lc_udp>().try_send(sender->raw, &to, "c", 1) == LC_EAGAIN) send(sender, &to, "c");
  int received = 0;
  receive(receiver, [&](lc_status status, std::string_view bytes) {
    note(bytes, status);
    if (++received == 3) close(receiver);
  });
  run();
  EXPECT_EQ(trace, "a, b, c");
}

NATIVE_CASE(udp, try_send_waits_for_callbacks,
            .claim = "try_send takes nothing until the earlier sends have called back.",
            .rules = "UDP-1", .needs = "udp") {
  Handle* socket = udp_socket();
  const lc_address own = udp_address(socket);
  send(socket, &own, "a");
  send(socket, &own, "b");
  EXPECT_EQ(offered<lc_udp>().try_send(socket->raw, &own, "c", 1), LC_EAGAIN);
  run();
  EXPECT_EQ(offered<lc_udp>().try_send(socket->raw, &own, "c", 1), 1);
}

NATIVE_CASE(udp, chain_of_sends_lets_the_loop_turn,
            .claim = "Sends that are each made by the callback of the last do not starve check.",
            .rules = "LOOP-4 UDP-1", .needs = "udp") {
  Handle* sender = udp_socket();
  const lc_address to = udp_address(udp_socket());
  int sent = 0;
  const Completion send_next = [&](lc_status) {
    if (++sent < 50) send(sender, &to, "x", send_next);
  };
  send(sender, &to, "x", send_next);
  immediate([&] { note(sent < 50 ? "midway" : "too late"); });
  run();
  EXPECT_EQ(trace, "midway");
  EXPECT_EQ(sent, 50);
}

NATIVE_CASE(udp, later_send_goes_at_once,
            .claim = "A send after an earlier one has ended needs no turn to reach its receiver.",
            .rules = "UDP-1 LOOP-5", .needs = "udp") {
  Handle* sender = udp_socket();
  Loop other(api);
  Handle* receiver = other.udp_socket();
  const lc_address to = other.udp_address(receiver);
  for (const char* datagram : {"first", "second"}) {
    send(sender, &to, datagram);
    other.receive(receiver, [&](lc_status status, std::string_view bytes) {
      note(bytes, status);
      other.offered<lc_udp>().receive_stop(receiver->raw);
    });
    other.run();
    run();
  }
  EXPECT_EQ(trace, "first, second");
}

NATIVE_CASE(udp, finished_sends_do_not_spin,
            .claim = "Once its queued sends have ended, a socket makes no more turns.",
            .rules = "LOOP-9 UDP-1", .needs = "udp") {
  Handle* sender = udp_socket();
  const lc_address to = udp_address(udp_socket());
  for (int i = 0; i < 3; ++i) send(sender, &to, "x");
  run();
  check(LC_CHECK_PASSIVE);
  now();
  after(40);
  run();
  EXPECT_LE(turns, 4);
}

NATIVE_CASE(udp, malformed_address_changes_nothing,
            .claim = "Text that is no address is refused, and the socket is as usable as before.",
            .rules = "UDP-1", .needs = "udp") {
  const lc_address nonsense = {.ip = "not an address", .port = 1};
  const auto& udp = offered<lc_udp>();
  lc_handle* refused = nullptr;
  EXPECT_EQ(udp.open(raw, &nonsense, &refused), LC_EINVAL);
  Handle* socket = udp_socket();
  EXPECT_EQ(udp.connect(socket->raw, &nonsense), LC_EINVAL);
  EXPECT_EQ(udp.try_send(socket->raw, &nonsense, "x", 1), LC_EINVAL);
  EXPECT_EQ(send(socket, &nonsense, "x", noting("refused")), LC_EINVAL);
  const lc_address own = udp_address(socket);
  send(socket, &own, "x", noting("sent"));
  run();
  EXPECT_EQ(trace, "sent");
}

NATIVE_CASE(udp, address_in_use, .claim = "A second socket cannot bind to the address of another.",
            .rules = "UDP-1", .needs = "udp") {
  const lc_address taken = udp_address(udp_socket());
  lc_handle* refused = nullptr;
  EXPECT_EQ(offered<lc_udp>().open(raw, &taken, &refused), LC_EADDRINUSE);
}

}  // namespace
}  // namespace native
