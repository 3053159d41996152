// What datagram sockets do beyond the adapter interface.
#include <vector>

#include "backend_test.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(UdpTest);

UdpSocket& bound(Loop& loop) { return *UdpSocket::open(loop, {"127.0.0.1", 0}).value(); }

std::string text_of(const IncomingDatagram& datagram) {
  return {datagram.buffer.data(), *datagram.size};
}

TEST_P(UdpTest, PartsAreJoinedAndADatagramIsCutToTheLentBuffer) {
  UdpSocket& receiver = bound(loop());
  UdpSocket& sender = bound(loop());
  std::array<char, 4> memory{};
  std::vector<std::string> log;
  receiver.receive_start_into(
      [&](std::span<char>& buffer) { buffer = memory; },
      [&](const IncomingDatagram& datagram) {
        if (!datagram.size) return;
        log.push_back(text_of(datagram) + (datagram.truncated ? "..." : ""));
        EXPECT_EQ(datagram.sender.to_text()->port, sender.local_address()->port);
      });
  const SocketAddress to = receiver.address(Side::local).value();
  const std::array parts = {Slice{"ab", 2}, Slice{"cde", 3}};
  ASSERT_EQ(sender.send_slices({parts, &to}, {}), Status::ok);
  ASSERT_EQ(sender.send_slices({std::span(parts).first(1), &to}, {}), Status::ok);
  EXPECT_EQ(sender.queued_sends(), 2U);
  EXPECT_EQ(sender.queued_bytes(), 7U);
  EXPECT_TRUE(sender.active());
  while (log.size() < 2 || sender.active()) loop().run(RunMode::once);
  EXPECT_EQ(log, (std::vector<std::string>{"abcd...", "ab"}));
  EXPECT_EQ(sender.queued_bytes(), 0U);
}

TEST_P(UdpTest, BatchesKeepTheirOrderAndHandTheBufferBackOnce) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  UdpSocket& receiver = bound(loop());
  const SocketAddress to = receiver.address(Side::local).value();
  std::vector<Slice> parts;
  for (const char& letter : letters) parts.push_back({&letter, 1});
  std::vector<OutgoingDatagram> datagrams;
  datagrams.reserve(parts.size());
  for (const Slice& part : parts) datagrams.push_back({{&part, 1}, &to});
  ASSERT_EQ(bound(loop()).try_send_many(datagrams).value(), letters.size());

  std::vector<char> memory(3 * UdpSocket::largest_datagram);
  std::string received;
  int on_loan = 0;
  const auto lend = [&](std::span<char>& buffer) {
    EXPECT_EQ(++on_loan, 1);
    buffer = memory;
  };
  const auto on_filled = [&](const IncomingDatagram& datagram) {
    received += text_of(datagram);
    if (datagram.lease != IncomingDatagram::Lease::continues) --on_loan;
  };
  receiver.receive_start_into(lend, on_filled, true);
  while (received.size() < letters.size()) loop().run(RunMode::once);
  EXPECT_EQ(received, letters);
  EXPECT_EQ(on_loan, 0);
}

TEST_P(UdpTest, ASocketMayBeConnectedAndDisconnected) {
  const Address peer = bound(loop()).local_address().value();
  UdpSocket& socket = bound(loop());
  EXPECT_EQ(socket.disconnect(), Status::not_connected);
  ASSERT_EQ(socket.connect(peer), Status::ok);
  EXPECT_EQ(socket.try_send(&peer, "x").status(), Status::already_connected);
  EXPECT_EQ(socket.peer_address()->port, peer.port);
  ASSERT_EQ(socket.disconnect(), Status::ok);
  EXPECT_EQ(socket.try_send(nullptr, "x").status(), Status::destination_required);
  EXPECT_EQ(socket.try_send(&peer, "x").value(), 1U);
}

TEST_P(UdpTest, AnAddressIsSharedOnlyByConsent) {
  UdpSocket& first = UdpSocket::open(loop());
  const SocketAddress any_port = *SocketAddress::parse({"127.0.0.1", 0});
  EXPECT_EQ(first.bind(any_port, {.ipv6_only = true}), Status::invalid_argument);
  ASSERT_EQ(first.bind(any_port, {.reuse_address = true}), Status::ok);
  const SocketAddress taken = first.address(Side::local).value();
  EXPECT_NE(UdpSocket::open(loop()).bind(taken), Status::ok);
  EXPECT_EQ(UdpSocket::open(loop()).bind(taken, {.reuse_address = true}), Status::ok);
}

TEST_P(UdpTest, OptionsAreCheckedAndReachTheSystem) {
  EXPECT_EQ(UdpSocket::open(loop()).set_ttl(1), Status::bad_descriptor);
  UdpSocket& socket = bound(loop());
  EXPECT_EQ(socket.set_ttl(0), Status::invalid_argument);
  EXPECT_EQ(socket.set_ttl(255), Status::ok);
  EXPECT_EQ(socket.set_multicast_ttl(256), Status::invalid_argument);
  EXPECT_EQ(socket.set_multicast_ttl(0), Status::ok);
  EXPECT_EQ(socket.set_multicast_loop(false), Status::ok);
  EXPECT_EQ(socket.set_broadcast(false), Status::ok);
  EXPECT_EQ(socket.set_multicast_interface("127.0.0.1"), Status::ok);
  EXPECT_EQ(socket.set_multicast_interface("loopback"), Status::invalid_argument);
  const int before = socket.buffer_size(Direction::receive).value();
  ASSERT_EQ(socket.set_buffer_size(Direction::receive, before / 4), Status::ok);
  EXPECT_LT(socket.buffer_size(Direction::receive).value(), before);
}

// On the loopback interface, and nothing is sent to it.
TEST_P(UdpTest, OnlyAGroupThatWasJoinedCanBeLeft) {
  UdpSocket& socket = bound(loop());
  const Membership membership = {.group = "239.255.0.1", .interface_ip = "127.0.0.1"};
  EXPECT_EQ(socket.set_membership({membership.group, "::1"}, true), Status::invalid_argument);
  EXPECT_NE(socket.set_membership(membership, false), Status::ok);
  EXPECT_EQ(socket.set_membership(membership, true), Status::ok);
  EXPECT_EQ(socket.set_membership(membership, false), Status::ok);
}

}  // namespace
}  // namespace refloop
