// Streams that are set up step by step, and the ways of reading and writing without a copy.
#include <thread>
#include <vector>

#include "backend_test.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(StreamSetupTest);

const SocketAddress any_loopback_port = *SocketAddress::parse({"127.0.0.1", 0});

Stream& listening(Loop& loop, Callback<> on_connection) {
  Stream& server = Stream::open(loop);
  EXPECT_EQ(server.bind(any_loopback_port), Status::ok);
  EXPECT_EQ(server.listen(8, std::move(on_connection)), Status::ok);
  return server;
}

TEST_P(StreamSetupTest, AStreamWithNoSocketRefusesToMoveBytes) {
  Stream& stream = Stream::open(loop());
  EXPECT_EQ(stream.write("x"), Status::bad_descriptor);
  EXPECT_EQ(stream.read_start({}), Status::not_connected);
  EXPECT_EQ(stream.shutdown(), Status::not_connected);
  EXPECT_EQ(stream.buffer_size(Direction::send).status(), Status::bad_descriptor);
  EXPECT_EQ(stream.set_no_delay(true), Status::ok);
  EXPECT_FALSE(loop().alive());
}

TEST_P(StreamSetupTest, AListenerTakesNoOtherConnectionUntilOneIsAccepted) {
  int offers = 0;
  Stream& server = listening(loop(), [&] { ++offers; });
  Stream& first = Stream::open(loop());
  ASSERT_EQ(first.bind(any_loopback_port), Status::ok);
  ASSERT_EQ(first.connect_to(server.address(Side::local).value(), {}), Status::ok);
  while (offers == 0) loop().run(RunMode::once);

  bool connected = false;
  Stream::connect(loop(), *server.local_address(), [&](Status) { connected = true; }).value();
  while (!connected) loop().run(RunMode::once);
  turn();
  EXPECT_EQ(offers, 1);

  EXPECT_EQ(server.accept().value()->peer_address()->port, first.local_address()->port);
  EXPECT_EQ(server.accept().status(), Status::would_block);
  while (offers == 1) loop().run(RunMode::once);
  EXPECT_EQ(server.waiting_sockets().size(), 1U);
}

TEST_P(StreamSetupTest, AnAddressInUseIsReportedByTheNextStep) {
  const SocketAddress taken = listening(loop(), {}).address(Side::local).value();
  Stream& stream = Stream::open(loop());
  ASSERT_EQ(stream.bind(taken), Status::ok);
  EXPECT_EQ(stream.local_address().status(), Status::address_in_use);
  EXPECT_EQ(stream.listen(1, {}), Status::address_in_use);
  Status outcome = Status::unknown;
  ASSERT_EQ(stream.connect_to(taken, [&](Status status) { outcome = status; }), Status::ok);
  EXPECT_EQ(stream.connect_to(taken, {}), Status::already_in_progress);
  turn();
  EXPECT_EQ(outcome, Status::address_in_use);
}

TEST_P(StreamSetupTest, AStreamThatResetsOnCloseGivesItsPeerAnError) {
  Stream& server = listening(loop(), {});
  Stream* client = Stream::connect(loop(), *server.local_address(), {}).value();
  while (server.waiting_sockets().empty()) loop().run(RunMode::once);
  Stream* accepted = server.accept().value();
  server.close();
  loop().run();
  EXPECT_EQ(accepted->set_keep_alive(KeepAlive{.idle_s = 0}), Status::invalid_argument);
  EXPECT_EQ(accepted->set_keep_alive(KeepAlive()), Status::ok);
  EXPECT_EQ(accepted->reset_on_close(), Status::ok);
  Status outcome = Status::ok;
  client->read_start([&](Status status, std::string_view) {
    outcome = status;
    EXPECT_TRUE(client->active());
  });
  prepare_for_reset();
  accepted->close();
  loop().run();
  EXPECT_EQ(outcome, Status::connection_reset);
  EXPECT_FALSE(client->readable() || client->writable() || client->active());
}

TEST_P(StreamSetupTest, ReadsFillLentBuffersAndHandEachBack) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  std::array<char, 3> memory{};
  std::string log;
  int on_loan = 0;
  bool has_memory = false;
  const auto lend = [&](std::span<char>& buffer) {
    ++on_loan;
    if (std::exchange(has_memory, true)) buffer = memory;
  };
  pair[1]->read_start_into(lend, [&](std::span<char> buffer, const Result<size_t>& size) {
    --on_loan;
    log += size ? std::string_view(buffer.data(), *size) : name_of(size.status());
    log += ' ';
  });
  pair[0]->try_write("abcdef").value();
  while (!log.ends_with("EAGAIN ")) loop().run(RunMode::once);
  pair[0]->close();
  loop().run();
  EXPECT_EQ(log, "ENOBUFS abc def EAGAIN EOF ");
  EXPECT_EQ(on_loan, 0);
}

TEST_P(StreamSetupTest, AVectoredWriteOfAnyShapeArrivesWholeAndIsCounted) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  std::string sent(size_t{3} << 20, 0);
  for (size_t i = 0; i < sent.size(); ++i) sent[i] = static_cast<char>(i % 251);
  std::vector<Slice> parts(1500, {nullptr, 0});  // More than one system call takes.
  for (size_t at = 0; at < sent.size(); at += parts.back().size) {
    parts.push_back({&sent[at], std::min(parts.size() % 7 * 400, sent.size() - at)});
  }
  parts.push_back({nullptr, 0});

  size_t counter = 1;
  pair[0]->count_queued_bytes_in(counter);
  std::string received;
  pair[1]->read_start([&](Status, std::string_view bytes) {
    received += bytes;
    EXPECT_LE(counter, sent.size() - received.size());
  });
  Status outcome = Status::unknown;
  pair[0]->write_slices(std::exchange(parts, {}), [&](Status status) { outcome = status; });
  pair[0]->shutdown();
  loop().run();
  EXPECT_EQ(outcome, Status::ok);
  EXPECT_EQ(counter, 0U);
  EXPECT_TRUE(sent == received);
}

TEST_P(StreamSetupTest, ClosingFromAWritesCallbackCancelsTheShutdownBeforeCheck) {
  Stream* stream = Stream::open_pair(loop()).value()[0];
  std::string log;
  PhaseHandle::open(loop(), Phase::check, [&] { log += "check "; }).start();
  stream->write("x", [&](Status) {
    stream->shutdown([&](Status status) { log += std::string(name_of(status)) + ' '; });
    stream->close([&] { log += "closed"; });
  });
  turn();
  EXPECT_EQ(log, "ECANCELED check closed");
}

TEST_P(StreamSetupTest, ALoopMayMoveFromThreadToThread) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  std::string received;
  pair[1]->read_start([&](Status, std::string_view bytes) { received += bytes; });
  const auto exchange = [&] {
    const size_t before = received.size();
    pair[0]->try_write("x").value();
    while (received.size() == before) loop().run(RunMode::once);
  };
  std::thread(exchange).join();
  exchange();
  std::thread(exchange).join();
  pair[1]->close();
  loop().run();
  EXPECT_EQ(received, "xxx");
}

}  // namespace
}  // namespace refloop
