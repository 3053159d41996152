// Streams under patterns that a backend could get wrong in its own way.
#include <random>
#include <vector>

#include "backend_test.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(StreamTest);

std::array<Stream*, 2> tcp_pair(Loop& loop) {
  Stream* server = nullptr;
  Listener* listener = nullptr;
  const auto on_connection = [&](Stream& stream) {
    server = &stream;
    listener->close();
  };
  listener = Listener::open(loop, {"127.0.0.1", 0}, on_connection).value();
  Stream* client = Stream::connect(loop, listener->local_address().value(), {}).value();
  loop.run();
  client->set_no_delay(true);
  return {client, server};
}

std::array<Stream*, 2> any_pair(Loop& loop, bool tcp) {
  return tcp ? tcp_pair(loop) : Stream::open_pair(loop).value();
}

// Records the size of each read, or the status that ended reading.
void record_reads(Stream& stream, std::vector<int>& log) {
  stream.read_start([&log](Status status, std::string_view bytes) {
    log.push_back(status == Status::ok ? static_cast<int>(bytes.size()) : static_cast<int>(status));
  });
}

constexpr int end_of_stream = static_cast<int>(Status::end_of_stream);

TEST_P(StreamTest, NoByteIsLostOrReorderedOverRandomStopsAndStarts) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const std::array<Stream*, 2> pair = any_pair(loop(), seed % 2 == 0);
    std::string sent;
    std::string received;
    bool ended = false;
    const auto on_read = [&](Status status, std::string_view bytes) {
      received += bytes;
      ended = status == Status::end_of_stream;
      if (random() % 4 == 0) pair[1]->read_stop();
    };
    for (int step = 0; step < 400; ++step) {
      const size_t size = random() % 16 == 0 ? random() % 200'000 : random() % 100;
      const std::string bytes(size, static_cast<char>(step));
      sent += bytes;
      ASSERT_EQ(pair[0]->write(bytes), Status::ok);
      if (random() % 2 == 0) pair[1]->read_start(on_read);
      if (random() % 8 == 0) pair[1]->read_stop();
      if (random() % 8 == 0) (*Stream::open_pair(loop()))[0]->close();
      if (random() % 2 == 0) turn();
    }
    pair[0]->shutdown();
    while (!ended) {
      pair[1]->read_start(on_read);
      loop().run(RunMode::once);
    }
    EXPECT_TRUE(sent == received);
  }
}

TEST_P(StreamTest, AnEndThatArrivesWithDataIsSeenATurnLater) {
  for (int variant = 0; variant < 4; ++variant) {
    SCOPED_TRACE(variant);
    const auto [writer, reader] = any_pair(loop(), variant % 2 == 0);
    std::vector<int> log;
    record_reads(*reader, log);
    if (variant >= 2) turn();
    writer->try_write("abc").value();
    writer->close();
    while (log.empty()) turn();
    EXPECT_EQ(log, (std::vector{3}));
    loop().run();
    EXPECT_EQ(log, (std::vector{3, end_of_stream}));
  }
}

TEST_P(StreamTest, ACrowdOfReadyStreamsIsServedInOneTurn) {
  constexpr size_t pairs = 100;  // macOS allows a process 256 descriptors by default.
  std::vector<int> log;
  std::vector<Stream*> writers;
  for (size_t i = 0; i < pairs; ++i) {
    const auto [writer, reader] = Stream::open_pair(loop()).value();
    record_reads(*reader, log);
    writers.push_back(writer);
  }
  for (int round = 0; round < 8; ++round) {
    log.clear();
    for (Stream* writer : writers) writer->try_write("x").value();
    turn();
    EXPECT_EQ(log, std::vector(pairs, 1)) << round;
  }
}

TEST_P(StreamTest, AReaderThatStopsLeavesTheRestWhereTheSenderFeelsIt) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  const std::string block(4096, 'x');
  const auto fill = [&] {
    size_t total = 0;
    while (const Result<size_t> written = pair[0]->try_write(block)) total += *written;
    return total;
  };
  size_t delivered = 0;
  pair[1]->read_start([&](Status, std::string_view bytes) {
    delivered += bytes.size();
    pair[1]->read_stop();
  });
  fill();
  loop().run();
  EXPECT_LE(fill(), delivered + block.size());
}

TEST_P(StreamTest, ALongExchangeOfSingleBytesStillSeesBulkDataAndTheEnd) {
  const auto [writer, reader] = Stream::open_pair(loop()).value();
  std::vector<int> log;
  std::vector<int> expected;
  record_reads(*reader, log);
  for (const int size : {1, 5000, 1, 3}) {
    for (int exchange = 0; exchange < 40; ++exchange) {
      writer->try_write("x").value();
      turn();
    }
    writer->try_write(std::string(static_cast<size_t>(size), 'x')).value();
    if (size == 3) writer->close();
    turn();
    expected.insert(expected.end(), 40, 1);
    expected.push_back(size);
    ASSERT_EQ(log, expected);
  }
  turn();
  EXPECT_EQ(log.back(), end_of_stream);
}

// A backend may treat a stream specially while it is the only busy one.
TEST_P(StreamTest, ClosingAStreamThatIsReadingLosesNoneOfItsWrites) {
  const std::array<Stream*, 2> pair = tcp_pair(loop());
  pair[0]->read_start({});
  turn();
  pair[0]->write("abc", [&](Status) { pair[0]->close(); });
  loop().run();
  std::vector<int> log;
  record_reads(*pair[1], log);
  loop().run();
  EXPECT_EQ(log, (std::vector{3, end_of_stream}));
}

TEST_P(StreamTest, ALongExchangeCanEndInAnyWay) {
  enum Ending : uint8_t { sleep, stop, reset, company, count };
  for (int variant = 0; variant < 4 * count; ++variant) {
    SCOPED_TRACE(variant);
    const std::array<Stream*, 2> pair = tcp_pair(loop());
    const std::array<Stream*, 2> other = tcp_pair(loop());
    Stream& writer = *pair[0];
    Stream& reader = *pair[1];
    std::vector<int> log;
    record_reads(reader, log);
    record_reads(*other[1], log);
    const auto await = [&](size_t reads) {
      while (log.size() < reads) loop().run(RunMode::once);
      return std::exchange(log, {});
    };
    for (int exchange = 0; exchange < 40; ++exchange) {
      writer.try_write("x").value();
      ASSERT_EQ(await(1), std::vector{1});
    }
    for (int quiet_turns = variant / count; quiet_turns > 0; --quiet_turns) turn();

    std::vector<int> expected = {2};
    if (variant % count == sleep) {
      Timer::open(loop(), [&] { writer.try_write("ab").value(); }).start(2);
    } else if (variant % count == stop) {
      reader.read_stop();
      writer.try_write("ab").value();
      turn();
      EXPECT_TRUE(log.empty());
      record_reads(reader, log);
    } else if (variant % count == reset) {
      prepare_for_reset();
      ASSERT_EQ(writer.reset_on_close(), Status::ok);
      writer.close();
      expected = {static_cast<int>(Status::connection_reset)};
    } else {
      writer.try_write("ab").value();
      other[0]->try_write("cd").value();
      expected = {2, 2};
    }
    EXPECT_EQ(await(expected.size()), expected);
    reader.close();
    other[1]->close();
  }
}

TEST_P(StreamTest, AWriteThatIsBlockedAfterThePeersEndDoesNotWakeTheLoop) {
  const std::array<Stream*, 2> pair = tcp_pair(loop());
  pair[1]->shutdown();
  loop().run();
  Status written = Status::unknown;
  pair[0]->write(std::string(size_t{32} << 20, 'x'), [&](Status status) { written = status; });
  int turns = 0;
  PhaseHandle& check = PhaseHandle::open(loop(), Phase::check, [&] { ++turns; });
  check.set_referenced(false);
  check.start();
  Timer::open(loop(), [&] {
    check.stop();
    pair[1]->read_start({});
    pair[0]->shutdown();
  }).start(20);
  loop().run();
  EXPECT_EQ(written, Status::ok);
  EXPECT_LT(turns, 10);
}

TEST_P(StreamTest, RequestsMadeWhileConnectingFollowTheConnection) {
  std::vector<int> reads;
  Listener* listener = nullptr;
  const auto on_connection = [&](Stream& stream) {
    record_reads(stream, reads);
    listener->close();
  };
  listener = Listener::open(loop(), {"127.0.0.1", 0}, on_connection).value();
  std::string order;
  const auto note = [&](char event) {
    return [&order, event](Status status) { order += status == Status::ok ? event : '!'; };
  };
  Stream* client = Stream::connect(loop(), *listener->local_address(), note('c')).value();
  client->write("hello", note('w'));
  client->shutdown(note('s'));
  loop().run();
  EXPECT_EQ(order, "cws");
  EXPECT_EQ(reads, (std::vector{5, end_of_stream}));
}

TEST_P(StreamTest, ARefusalReachesTheConnectCallbackOfAStreamThatAlreadyReads) {
  Listener* listener = Listener::open(loop(), {"127.0.0.1", 0}, {}).value();
  const Address vacated = listener->local_address().value();
  listener->close();
  std::vector<Status> log;
  const auto note = [&](Status status) { log.push_back(status); };
  Stream* client = Stream::connect(loop(), vacated, note).value();
  client->read_start({});
  client->write("hello", note);
  while (log.empty()) loop().run(RunMode::once);
  EXPECT_EQ(log, (std::vector{Status::connection_refused, Status::cancelled}));
}

TEST_P(StreamTest, AClosingStreamRefusesEverything) {
  Stream* stream = Stream::open_pair(loop()).value()[0];
  stream->close();
  EXPECT_EQ(stream->write("x"), Status::bad_descriptor);
  EXPECT_EQ(stream->try_write("x").status(), Status::bad_descriptor);
  EXPECT_EQ(stream->shutdown(), Status::not_connected);
  EXPECT_EQ(stream->read_start({}), Status::invalid_argument);
  EXPECT_EQ(stream->local_address().status(), Status::bad_descriptor);
}

TEST_P(StreamTest, AnAddressMustBeNumeric) {
  for (const char* ip : {"", "localhost", "127.0.0", "127.0.0.1 ", "::1::"}) {
    EXPECT_EQ(Listener::open(loop(), {ip, 0}, {}).status(), Status::invalid_argument) << ip;
  }
  EXPECT_FALSE(loop().alive());
}

}  // namespace
}  // namespace refloop
