// A forked child goes on with its parent's loop, or drops it, and the parent never notices.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <future>

#include "backend_test.hpp"
#include "posix/scratch_folder_test.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(Fork);

template <class Body>
bool holds_in_child(Body body) {
  const pid_t pid = fork();
  if (pid == 0) {
    alarm(120);
    _exit(body() ? 0 : 1);
  }
  int status = -1;
  return waitpid(pid, &status, 0) == pid && status == 0;
}

TEST_P(Fork, ChildThatDestroysTheLoopLeavesTheParentListening) {
  const ScratchFolder folder;
  const std::string path = folder / "socket";
  bool accepted = false;
  listen_on_path(loop(), path, [&](Stream& /*peer*/) { accepted = true; }).value();
  turn();
  ASSERT_TRUE(holds_in_child([&] {
    destroy_loop();
    return true;
  }));
  ASSERT_TRUE(std::filesystem::exists(path));
  connect_to_path(loop(), path, {}).value();
  while (!accepted) loop().run(RunMode::once);
}

TEST_P(Fork, ChildThatStopsReadingLeavesTheParentReading) {
  const std::array<Stream*, 2> ends = Stream::open_pair(loop()).value();
  std::string received;
  ends[0]->read_start([&](Status /*status*/, std::string_view bytes) { received += bytes; });
  turn();
  ASSERT_TRUE(holds_in_child([&] {
    ends[0]->read_stop();
    return !loop().run();
  }));
  ends[1]->write("hello");
  while (received.empty()) loop().run(RunMode::once);
  EXPECT_EQ(received, "hello");
}

TEST_P(Fork, ChildGoesOnReading) {
  const std::array<Stream*, 2> ends = Stream::open_pair(loop()).value();
  ends[0]->read_start([&](Status /*status*/, std::string_view /*bytes*/) { ends[0]->close(); });
  turn();
  EXPECT_TRUE(holds_in_child([&] {
    return loop().after_fork() == Status::ok && ends[1]->write("x") == Status::ok && !loop().run();
  }));
}

TEST_P(Fork, SignalsStayInTheProcessThatGotThem) {
  int signals = 0;
  SignalWatcher::open(loop(), SIGUSR1, [&] { ++signals; }).value();
  raise(SIGUSR1);
  EXPECT_TRUE(holds_in_child([&] {
    raise(SIGUSR1);
    turn();
    raise(SIGUSR1);
    turn();
    return signals == 2;
  }));
  EXPECT_TRUE(holds_in_child([&] {
    Loop own(*GetParam());
    SignalWatcher::open(own, SIGUSR1, [&] { own.stop(); }).value();
    raise(SIGUSR1);
    return own.run() && signals == 0;
  }));
  turn();
  EXPECT_EQ(signals, 1);
}

TEST_P(Fork, ChildCancelsInheritedJobsAndRunsItsOwn) {
  std::promise<void> release;
  std::vector<Status> ended;
  const auto record = [&](Status status) { ended.push_back(status); };
  Job::submit(loop(), [gate = release.get_future().share()] { gate.wait(); }, record).value();
  EXPECT_TRUE(holds_in_child([&] {
    Job::submit(loop(), [] {}, record).value();
    loop().run();
    return ended == std::vector{Status::cancelled, Status::ok};
  }));
  EXPECT_TRUE(holds_in_child([&] {
    destroy_loop();
    return ended.empty();
  }));
  release.set_value();
  loop().run();
  EXPECT_EQ(ended, std::vector{Status::ok});
}

TEST_P(Fork, EachProcessWatchesFilesByItself) {
  const ScratchFolder folder;
  bool seen = false;
  FileWatcher& watcher =
      FileWatcher::open(loop(), [&](const FileEvent& /*event*/) { seen = true; });
  ASSERT_EQ(watcher.start(folder / ""), Status::ok);
  turn();
  EXPECT_TRUE(holds_in_child([&] {
    watcher.stop();
    return true;
  }));
  EXPECT_TRUE(holds_in_child([&] {
    turn();
    std::ofstream(folder / "new").close();
    while (!seen) loop().run(RunMode::once);
    return true;
  }));
  while (!seen) loop().run(RunMode::once);
}

}  // namespace
}  // namespace refloop
