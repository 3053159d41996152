#include <refloop/files.hpp>

#include <atomic>
#include <fstream>
#include <thread>

#include "backend_test.hpp"
#include "posix/scratch_folder_test.hpp"

namespace refloop {
namespace {

using Lines = std::vector<std::string>;

ON_EVERY_BACKEND(Files);

FileWatcher& logging_watcher(Loop& loop, Lines& log) {
  return FileWatcher::open(loop, [&log](const FileEvent& event) {
    log.push_back(std::string(event.renamed ? "rename " : "change ") + event.name);
  });
}

TEST_P(Files, WatcherNamesTheEntriesOfAFolder) {
  const ScratchFolder folder;
  Lines log;
  ASSERT_EQ(logging_watcher(loop(), log).start(folder / ""), Status::ok);
  std::ofstream(folder / "a") << "text";
  std::filesystem::rename(folder / "a", folder / "b");
  turn();
  EXPECT_EQ(log, (Lines{"rename a", "change a", "rename a", "rename b"}));
}

TEST_P(Files, StoppingOneWatcherOfAFileLeavesTheOther) {
  const ScratchFolder folder;
  std::ofstream file(folder / "a");
  Lines stopped_log;
  Lines log;
  FileWatcher& stopped = logging_watcher(loop(), stopped_log);
  ASSERT_EQ(stopped.start(folder / "a"), Status::ok);
  ASSERT_EQ(logging_watcher(loop(), log).start(folder / "a"), Status::ok);
  stopped.stop();
  file << "text" << std::flush;
  turn();
  EXPECT_EQ(log, Lines{"change a"});
  EXPECT_EQ(stopped_log, Lines{});
}

TEST_P(Files, WatcherRefusesAMissingPathAndASecondStart) {
  const ScratchFolder folder;
  FileWatcher& watcher = FileWatcher::open(loop(), {});
  EXPECT_EQ(watcher.start(folder / "missing"), Status::not_found);
  EXPECT_FALSE(loop().alive());
  EXPECT_EQ(watcher.start(folder / ""), Status::ok);
  EXPECT_EQ(watcher.start(folder / ""), Status::invalid_argument);
  EXPECT_EQ(watcher.path(), folder / "");
}

TEST_P(Files, PollerReportsAnErrorOnceAndThenEachChange) {
  const ScratchFolder folder;
  Lines log;
  FilePoller& poller =
      FilePoller::open(loop(), [&](Status status, const FileInfo& before, const FileInfo& now) {
        log.push_back(std::string(name_of(status)) + " " + std::to_string(before.size) + " " +
                      std::to_string(now.size));
      });
  const auto put_and_wait = [&](const char* text) {
    std::ofstream(folder / "next") << text;
    std::filesystem::rename(folder / "next", folder / "a");
    for (const size_t seen = log.size(); log.size() == seen;) loop().run(RunMode::once);
  };
  ASSERT_EQ(poller.start(folder / "a", 1), Status::ok);
  for (int turns = 0; turns < 6; ++turns) loop().run(RunMode::once);
  put_and_wait("one");
  put_and_wait("three");
  EXPECT_EQ(log.front(), "ENOENT 0 0");
  EXPECT_EQ(log[1], "OK 0 3");
  EXPECT_EQ(log.back(), "OK 3 5");
}

TEST_P(Files, StoppingAPollerFromItsCallbackCancelsNoOtherJob) {
  std::vector<Status> ended;
  FilePoller* poller = nullptr;
  poller = &FilePoller::open(loop(), [&](auto&&...) {
    Job::submit(loop(), [] {}, [&](Status status) { ended.push_back(status); }).value();
    poller->stop();
  });
  ASSERT_EQ(poller->start("", 1), Status::ok);
  loop().run();
  EXPECT_EQ(ended, std::vector{Status::ok});
}

TEST_P(Files, PollerClosesOnlyAfterItsProbe) {
  enum Stage { queued, probing, released };
  static std::atomic<Stage> stage;
  stage = queued;
  const auto probe = [](const char* /*path*/) -> Result<FileInfo> {
    stage = probing;
    while (stage != released) std::this_thread::yield();
    return Status::not_found;
  };
  FilePoller& poller = FilePoller::open(loop(), [](auto&&...) { ADD_FAILURE(); }, probe);
  ASSERT_EQ(poller.start("any", 1), Status::ok);
  while (stage != probing) std::this_thread::yield();
  bool closed = false;
  poller.close([&] { closed = true; });
  turn();
  EXPECT_FALSE(closed);
  EXPECT_EQ(loop().poll_timeout_ms(), std::nullopt);
  stage = released;
  loop().run();
  EXPECT_TRUE(closed);
}

}  // namespace
}  // namespace refloop
