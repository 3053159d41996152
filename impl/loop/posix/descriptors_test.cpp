// Descriptors that the loop did not make, and what becomes of its own in a fork or a shortage.
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "backend_test.hpp"
#include "posix/descriptor.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace refloop {
namespace {

using detail::Descriptor;

ON_EVERY_BACKEND(DescriptorTest);

detail::Pipe open_pipe() {
  detail::Pipe pipe;
  EXPECT_EQ(pipe.open(detail::Blocking::yes), Status::ok);
  return pipe;
}

void put(const Descriptor& descriptor, std::string_view bytes) {
  ASSERT_EQ(write(descriptor.get(), bytes.data(), bytes.size()), std::ssize(bytes));
}

Stream& adopted(Loop& loop, int descriptor) {
  Stream& stream = Stream::open(loop);
  EXPECT_EQ(stream.adopt(descriptor), Status::ok);
  return stream;
}

std::string read_to_end(Loop& loop, Stream& stream) {
  std::string all;
  stream.read_start([&](Status, std::string_view bytes) { all += bytes; });
  while (stream.reading()) loop.run(RunMode::once);
  return all;
}

bool is_readable(int descriptor) {
  pollfd state = {descriptor, POLLIN, 0};
  return poll(&state, 1, 0) == 1;
}

TEST_P(DescriptorTest, APipesEndsAreStreamsOfOneDirection) {
  detail::Pipe pipe = open_pipe();
  Stream& reader = adopted(loop(), pipe.reader.release());
  Stream& writer = adopted(loop(), pipe.writer.release());
  EXPECT_EQ(reader.write("x"), Status::broken_pipe);
  EXPECT_EQ(writer.read_start({}), Status::not_connected);
  const std::string half(size_t{1} << 19, 'x');
  const Slice part = {half.data(), half.size()};
  writer.write_slices(std::array{part, part}, [&](Status) { writer.close(); });
  EXPECT_TRUE(read_to_end(loop(), reader) == half + half);
}

TEST_P(DescriptorTest, AFileIsAStreamButCannotBeWatched) {
  FILE* file = std::tmpfile();
  ASSERT_NE(file, nullptr);
  EXPECT_EQ(DescriptorWatcher::open(loop(), fileno(file), {}).status(), Status::not_permitted);
  Stream& stream = adopted(loop(), dup(fileno(file)));
  const std::string text(200'000, 'x');
  stream.write(text);
  loop().run();
  lseek(fileno(file), 0, SEEK_SET);
  EXPECT_TRUE(read_to_end(loop(), stream) == text);
  std::fclose(file);
}

TEST_P(DescriptorTest, ClosingAStreamLeavesAStandardDescriptorOpen) {
  const Descriptor saved(dup(STDIN_FILENO));
  const detail::Pipe pipe = open_pipe();
  dup2(pipe.reader.get(), STDIN_FILENO);
  Stream& first = adopted(loop(), STDIN_FILENO);
  Stream& second = adopted(loop(), STDIN_FILENO);
  first.read_start({});
  EXPECT_EQ(Stream::open(loop()).adopt(STDIN_FILENO), Status::already_exists);
  std::string received;
  second.read_start([&](Status, std::string_view bytes) { received += bytes; });
  turn();
  first.close();
  put(pipe.writer, "x");
  turn();
  EXPECT_EQ(received, "x");
  second.close();
  dup2(saved.get(), STDIN_FILENO);
}

TEST_P(DescriptorTest, APassedDescriptorOutlivesItsSendersCopy) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  detail::Pipe pipe = open_pipe();
  const std::array mark = {Slice{"!", 1}};
  EXPECT_EQ(pair[0]->write_slices(mark, {}, pipe.reader.get()), Status::invalid_argument);
  for (Stream* end : pair) end->enable_passing();
  pair[0]->write(std::string(size_t{1} << 20, 'x'));
  ASSERT_EQ(pair[0]->write_slices(mark, {}, pipe.reader.get()), Status::ok);
  pair[0]->shutdown();
  put(pipe.writer, "through");
  pipe = {};
  EXPECT_TRUE(read_to_end(loop(), *pair[1]).ends_with("x!"));
  ASSERT_EQ(pair[1]->waiting_sockets().size(), 1U);
  EXPECT_EQ(fcntl(pair[1]->waiting_sockets()[0], F_GETFD), FD_CLOEXEC);
  EXPECT_EQ(read_to_end(loop(), *pair[1]->accept().value()), "through");
}

TEST_P(DescriptorTest, AFailedWriteCountsAsWaitingUntilItIsReported) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  pair[1]->close();
  ASSERT_EQ(pair[0]->write("x"), Status::ok);
  EXPECT_EQ(pair[0]->try_write("x").status(), Status::would_block);
  turn();
  EXPECT_EQ(pair[0]->try_write("x").status(), Status::broken_pipe);
}

TEST_P(DescriptorTest, BytesThatAnEarlierCallbackSendsJoinTheSameRead) {
  const std::array pairs = {Stream::open_pair(loop()).value(), Stream::open_pair(loop()).value()};
  std::vector<std::string> reads;
  for (size_t i = 0; i < pairs.size(); ++i) {
    pairs[i][1]->read_start([&, other = pairs[1 - i][0]](Status, std::string_view bytes) {
      if (reads.empty()) other->try_write("b").value();
      reads.emplace_back(bytes);
    });
  }
  turn();
  for (const std::array<Stream*, 2>& pair : pairs) pair[0]->try_write("a").value();
  turn();
  EXPECT_EQ(reads, (std::vector<std::string>{"a", "ab"}));
}

TEST_P(DescriptorTest, DataForAStoppedReaderCausesNoTurn) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  pair[1]->read_start({});
  turn();
  pair[1]->read_stop();
  pair[0]->try_write("x").value();
  bool fired = false;
  Timer::open(loop(), [&] { fired = true; }).start(2);
  loop().run(RunMode::once);
  EXPECT_TRUE(fired);
}

TEST_P(DescriptorTest, AWatcherReportsInEveryPollUntilItIsStopped) {
  detail::Pipe pipe = open_pipe();
  std::vector<unsigned> log;
  DescriptorWatcher* watcher =
      DescriptorWatcher::open(loop(), pipe.reader.get(), [&](Status, unsigned conditions) {
        log.push_back(conditions);
      }).value();
  DescriptorWatcher* rival = DescriptorWatcher::open(loop(), pipe.reader.get(), {}).value();
  ASSERT_EQ(watcher->start(DescriptorWatcher::readable), Status::ok);
  EXPECT_EQ(rival->start(DescriptorWatcher::readable), Status::already_exists);
  turn();
  put(pipe.writer, "x");
  turn();
  turn();
  watcher->stop();
  EXPECT_FALSE(loop().alive());
  EXPECT_EQ(log, std::vector(2, DescriptorWatcher::readable));
}

TEST_P(DescriptorTest, RestartingAWatcherDropsWhatThisPollFoundForIt) {
  const std::array pipes = {open_pipe(), open_pipe()};
  std::array<DescriptorWatcher*, 2> watchers{};
  int calls = 0;
  const auto restart_both = [&](Status, unsigned) {
    ++calls;
    for (DescriptorWatcher* watcher : watchers) watcher->start(DescriptorWatcher::writable);
  };
  for (size_t i = 0; i < pipes.size(); ++i) {
    watchers[i] = DescriptorWatcher::open(loop(), pipes[i].writer.get(), restart_both).value();
    watchers[i]->start(DescriptorWatcher::writable);
  }
  turn();
  EXPECT_EQ(calls, 1);
}

TEST_P(DescriptorTest, ATerminalsModeIsRestoredWhenItsStreamCloses) {
  const Descriptor master(posix_openpt(O_RDWR | O_NOCTTY));
  if (master.get() < 0) GTEST_SKIP() << "this system has no pseudo-terminals";
  ASSERT_EQ(grantpt(master.get()) | unlockpt(master.get()), 0);
  const Descriptor given(open(ptsname(master.get()), O_RDWR | O_NOCTTY));
  const Descriptor shared(dup(given.get()));
  const winsize size = {.ws_row = 30, .ws_col = 90};
  ioctl(master.get(), TIOCSWINSZ, &size);
  const auto edits_lines = [&] {
    termios settings{};
    tcgetattr(shared.get(), &settings);
    return (settings.c_lflag & ICANON) != 0;
  };

  Stream& stream = Stream::open(loop());
  Terminal* terminal = Terminal::adopt(stream, given.get()).value();
  EXPECT_EQ(fcntl(shared.get(), F_GETFL) & O_NONBLOCK, 0);
  EXPECT_EQ(terminal->window_size()->columns, 90);
  ASSERT_EQ(terminal->set_mode(TerminalMode::raw), Status::ok);
  EXPECT_FALSE(edits_lines());
  std::string keys;
  stream.read_start([&](Status, std::string_view bytes) {
    keys += bytes;
    stream.close();
  });
  put(master, "k");
  loop().run();
  EXPECT_EQ(keys, "k");
  EXPECT_TRUE(edits_lines());
}

TEST_P(DescriptorTest, AnEmbedderMissesNoEventAndCanSleep) {
  const int descriptor = loop().descriptor();
  if (descriptor < 0) GTEST_SKIP() << "this backend has no descriptor";
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  int reads = 0;
  pair[1]->read_start([&](Status, std::string_view) { ++reads; });
  EXPECT_EQ(loop().embedder_timeout_ms(), 0U);
  for (int round = 1; round <= 2; ++round) {
    turn();
    turn();
    EXPECT_EQ(loop().embedder_timeout_ms(), std::nullopt);
    EXPECT_FALSE(is_readable(descriptor));
    pair[0]->try_write("x").value();
    EXPECT_TRUE(is_readable(descriptor));
    turn();
    EXPECT_EQ(reads, round);
  }
}

TEST_P(DescriptorTest, AForkedChildLeavesItsParentsListenerAlone) {
  const std::string path = testing::TempDir() + "refloop-" + std::to_string(getpid());
  bool accepted = false;
  Listener* listener = listen_on_path(loop(), path, [&](Stream&) { accepted = true; }).value();
  turn();
  const pid_t child = fork();
  if (child == 0) {
    destroy_loop();
    _exit(0);
  }
  ASSERT_EQ(waitpid(child, nullptr, 0), child);
  Status outcome = Status::unknown;
  connect_to_path(loop(), path, [&](Status status) { outcome = status; }).value();
  turn();
  EXPECT_EQ(outcome, Status::ok);
  EXPECT_TRUE(accepted);
  listener->close();
  EXPECT_NE(access(path.c_str(), F_OK), 0);
}

#ifdef __GLIBC__
TEST_P(DescriptorTest, ALoopThatNeverSleepsFreesClosedSockets) {
  const auto heap_after_closing = [&](int pairs) {
    for (int pair = 0; pair < pairs; ++pair) {
      const std::array<Stream*, 2> ends = Stream::open_pair(loop()).value();
      for (Stream* end : ends) end->close();
      loop().run(RunMode::no_wait);
    }
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    return mallinfo().uordblks;  // mallinfo2() needs glibc 2.33.
#pragma GCC diagnostic pop
  };
  const int before = heap_after_closing(100);
  EXPECT_LT(heap_after_closing(2000), before + 16'000);
}
#endif

TEST_P(DescriptorTest, AListenerMayNotTakeTheLastDescriptor) {
  rlimit before{};
  getrlimit(RLIMIT_NOFILE, &before);
  rlimit one_left = before;
  one_left.rlim_cur = static_cast<rlim_t>(open_pipe().reader.get()) + 1;
  setrlimit(RLIMIT_NOFILE, &one_left);
  const Status status = Listener::open(loop(), {"127.0.0.1", 0}, {}).status();
  setrlimit(RLIMIT_NOFILE, &before);
  EXPECT_EQ(status, Status::out_of_descriptors);
}

TEST(PathAddressTest, ANameComesBackAsItWasGiven) {
  using namespace std::string_view_literals;
  for (const std::string_view name : {"/tmp/a b"sv, "\0abstract\0name"sv, ""sv}) {
    EXPECT_EQ(path_of(address_of_path(name).value()), name);
  }
  EXPECT_EQ(address_of_path("a\0b"sv).status(), Status::invalid_argument);
  EXPECT_EQ(address_of_path(std::string(200, 'a')).status(), Status::invalid_argument);
}

}  // namespace
}  // namespace refloop
