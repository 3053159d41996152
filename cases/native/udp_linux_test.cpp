// Datagrams over a loopback that delivers them, or their refusal, as they are sent.

#include "support/case.hpp"

namespace native {
namespace {

// Loopback keeps the order, so what `sender` sent before has arrived when one more datagram has.
void wait_for_arrival(Loop& loop, Handle* sender) {
  Handle* witness = loop.udp_socket();
  const lc_address behind = loop.udp_address(witness);
  loop.send(sender, &behind, "x");
  loop.receive(witness, [&loop, witness](lc_status, std::string_view) { loop.close(witness); });
  loop.run();
}

Handle* socket_with_waiting_datagrams(Loop& loop, int count) {
  Handle* socket = loop.udp_socket();
  const lc_address own = loop.udp_address(socket);
  for (int i = 0; i < count; ++i) loop.send(socket, &own, "x");
  wait_for_arrival(loop, socket);
  return socket;
}

Handle* socket_with_deaf_peer(Loop& loop) {
  // Connected to itself, the peer holds its port and refuses everybody else.
  Handle* peer = loop.udp_socket();
  const lc_address to = loop.udp_address(peer);
  Handle* socket = loop.udp_socket();
  for (Handle* each : {peer, socket})
    must(loop.offered<lc_udp>().connect(each->raw, &to), "connecting");
  return socket;
}

NATIVE_CASE(udp, thirty_two_datagrams_a_turn,
            .claim = "Of 70 waiting datagrams, a turn delivers 32.", .rules = "UDP-2",
            .needs = "linux-sockets udp") {
  int received = 0;
  receive(unref(socket_with_waiting_datagrams(*this, 70)),
          [&](lc_status, std::string_view) { ++received; });
  busy_for_turns(3, [&] { note(std::to_string(received)); });
  run();
  EXPECT_EQ(trace, "32, 64, 70");
}

NATIVE_CASE(udp, stop_ends_the_batch,
            .claim = "A callback that stops receiving is the last, however many datagrams wait.",
            .rules = "UDP-2 POLL-4", .needs = "linux-sockets udp", .tier = documented,
            .cites = "libuv:udp#c.uv_udp_recv_stop") {
  Handle* socket = socket_with_waiting_datagrams(*this, 10);
  int received = 0;
  receive(socket, [&](lc_status, std::string_view) {
    if (++received == 4) offered<lc_udp>().receive_stop(socket->raw);
  });
  run();
  EXPECT_EQ(received, 4);
}

NATIVE_CASE(
    udp, receiving_outlasts_an_error,
    .claim = "A socket goes on receiving after it has reported that a datagram was refused.",
    .rules = "UDP-2 LOOP-7", .needs = "linux-sockets udp") {
  Handle* socket = socket_with_deaf_peer(*this);
  int refusals = 0;
  receive(socket, [&](lc_status status, std::string_view) {
    note("receive", status);
    if (++refusals == 2) return close(socket);
    immediate([&] { send(socket, nullptr, "second"); });
  });
  send(socket, nullptr, "first");
  run();
  EXPECT_EQ(trace, "receive ECONNREFUSED, receive ECONNREFUSED");
}

NATIVE_CASE(
    udp, counts_after_an_error,
    .claim = "A receiving socket still keeps the loop alive after it has reported an error.",
    .rules = "UDP-2 LOOP-7", .needs = "linux-sockets udp") {
  Handle* socket = socket_with_deaf_peer(*this);
  receive(socket, [&](lc_status status, std::string_view) {
    note("receive", status);
    unref(socket);
  });
  send(socket, nullptr, "x");
  run();
  EXPECT_EQ(trace, "receive ECONNREFUSED");
  ref(socket);
  EXPECT_TRUE(alive());
}

NATIVE_CASE(udp, largest_datagram_arrives_whole,
            .claim = "A datagram of 65,507 bytes, the most that IPv4 carries, arrives whole.",
            .rules = "UDP-2", .needs = "linux-sockets udp") {
  Handle* socket = udp_socket();
  const lc_address own = udp_address(socket);
  send(socket, &own, std::string(65'507, 'x'));
  receive(socket, [&](lc_status status, std::string_view bytes) {
    note(std::to_string(bytes.size()), status);
    close(socket);
  });
  run();
  EXPECT_EQ(trace, "65507");
}

NATIVE_CASE(udp, large_datagram_does_not_end_the_batch,
            .claim = "A large datagram and a small one behind it arrive whole, in one turn.",
            .rules = "UDP-2", .needs = "linux-sockets udp") {
  Handle* socket = udp_socket();
  const lc_address own = udp_address(socket);
  for (const size_t size : {40'000, 1}) send(socket, &own, std::string(size, 'x'));
  wait_for_arrival(*this, socket);
  receive(unref(socket), [&](lc_status status, std::string_view bytes) {
    note(std::to_string(bytes.size()), status);
  });
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "40000, 1, check");
}

}  // namespace
}  // namespace native
