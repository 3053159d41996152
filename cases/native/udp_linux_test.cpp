// Datagrams over a loopback that delivers them, or their refusal, as they are sent.

#include "support/case.hpp"

namespace native {
namespace {

Handle* socket_with_waiting_datagrams(Loop& loop, int count) {
  Handle* socket = loop.udp_socket();
  const lc_address own = loop.udp_address(socket);
  for (int i = 0; i < count; ++i) loop.send(socket, &own, "x");
  // Loopback keeps the order, so the others have arrived when this one has.
  Handle* witness = loop.udp_socket();
  const lc_address behind = loop.udp_address(witness);
  loop.send(socket, &behind, "x");
  loop.receive(witness, [&loop, witness](lc_status, std::string_view) { loop.close(witness); });
  loop.run();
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
            .needs = "posix udp") {
  int received = 0;
  receive(unref(socket_with_waiting_datagrams(*this, 70)),
          [&](lc_status, std::string_view) { ++received; });
  busy_for_turns(3, [&] { note(std::to_string(received)); });
  run();
  EXPECT_EQ(trace, "32, 64, 70");
}

NATIVE_CASE(udp, stop_ends_the_batch,
            .claim = "A callback that stops receiving is the last, however many datagrams wait.",
            .rules = "UDP-2 POLL-4", .needs = "posix udp", .tier = documented) {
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
    .rules = "UDP-2 LOOP-7", .needs = "posix udp") {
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
    .rules = "UDP-2 LOOP-7", .needs = "posix udp") {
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

}  // namespace
}  // namespace native
