// What the adapter interface does not reach of signals and children.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backend_test.hpp"
#include "posix/descriptor.hpp"

namespace refloop {
namespace {

ON_EVERY_BACKEND(SignalWatchers);
ON_EVERY_BACKEND(Children);

bool has_default_action(int number) {
  struct sigaction action = {};
  sigaction(number, nullptr, &action);
  return action.sa_handler == SIG_DFL;
}

TEST_P(SignalWatchers, FullPipeLosesNeitherSignalsNorAChildsExit) {
  constexpr int more_than_a_pipe_holds = 70'000;
  int signals = 0;
  SignalWatcher::open(loop(), SIGUSR1, [&] { ++signals; }).value()->set_referenced(false);
  for (int i = 0; i < more_than_a_pipe_holds; ++i) raise(SIGUSR1);
  const Child child = Process::spawn(loop(), {.file = "true"}, {});
  siginfo_t ended;
  ASSERT_EQ(waitid(P_PID, static_cast<id_t>(child.process->pid()), &ended, WEXITED | WNOWAIT), 0);
  EXPECT_FALSE(loop().run());
  EXPECT_EQ(signals, more_than_a_pipe_holds);
}

TEST_P(SignalWatchers, OneForTheFirstSignalOnlyStopsItself) {
  int signals = 0;
  SignalWatcher& watcher = SignalWatcher::open(loop(), [&] { ++signals; });
  ASSERT_EQ(watcher.start(SIGUSR1, Signals::first_only), Status::ok);
  raise(SIGUSR1);
  EXPECT_FALSE(loop().run());
  EXPECT_EQ(signals, 1);
  EXPECT_TRUE(has_default_action(SIGUSR1));
}

TEST_P(SignalWatchers, StartingOnAnotherSignalLetsGoOfTheFirst) {
  SignalWatcher& watcher = SignalWatcher::open(loop(), {});
  ASSERT_EQ(watcher.start(SIGUSR1), Status::ok);
  ASSERT_EQ(watcher.start(SIGUSR2), Status::ok);
  EXPECT_TRUE(has_default_action(SIGUSR1));
  EXPECT_EQ(watcher.start(SIGKILL), Status::invalid_argument);
  EXPECT_FALSE(watcher.active());
}

TEST_P(SignalWatchers, CloseCallbackWaitsUntilPollHasPassedACaughtSignal) {
  SignalWatcher* watcher = SignalWatcher::open(loop(), SIGUSR1, [] { ADD_FAILURE(); }).value();
  bool closed = false;
  PhaseHandle::open(loop(), Phase::check, [&] {
    if (watcher == nullptr) return;
    raise(SIGUSR1);
    std::exchange(watcher, nullptr)->close([&] { closed = true; });
  }).start();
  turn();
  EXPECT_FALSE(closed);
  turn();
  EXPECT_TRUE(closed);
}

std::string read_some(const detail::Descriptor& from) {
  std::string text(100, '\0');
  text.resize(
      static_cast<size_t>(std::max<ssize_t>(read(from.get(), text.data(), text.size()), 0)));
  return text;
}

TEST_P(Children, GetDescriptorsUnderAnyNumbersEvenSwapped) {
  std::array<detail::Pipe, 2> pipes;
  for (detail::Pipe& pipe : pipes) ASSERT_EQ(pipe.open(detail::Blocking::no), Status::ok);
  const int low = pipes[0].writer.get();
  const int high = pipes[1].writer.get();
  const std::string script =
      "echo low >&" + std::to_string(low) + "; echo high >&" + std::to_string(high);
  SpawnOptions options = {.file = "bash", .arguments = {"bash", "-c", script}};
  options.descriptors.resize(static_cast<size_t>(std::max(low, high)) + 1, -1);
  options.descriptors[static_cast<size_t>(low)] = high;
  options.descriptors[static_cast<size_t>(high)] = low;
  ASSERT_EQ(Process::spawn(loop(), options, {}).status, Status::ok);
  loop().run();
  EXPECT_EQ(read_some(pipes[0].reader), "high\n");
  EXPECT_EQ(read_some(pipes[1].reader), "low\n");
}

TEST_P(Children, LeadASessionWhenDetached) {
  const SpawnOptions options = {.file = "sleep", .arguments = {"sleep", "100"}, .detached = true};
  Process* process = Process::spawn(loop(), options, {}).process;
  ASSERT_NE(process, nullptr);
  EXPECT_EQ(getsid(process->pid()), process->pid());
  process->kill(SIGKILL);
  loop().run();
}

TEST_P(Children, TakeAnotherIdentityOnlyWithTheRightTo) {
  const SpawnOptions options = {.file = "/bin/sh",
                                .arguments = {"sh", "-c", "test $(id -u):$(id -g) = 1234:5678"},
                                .user_id = 1234,
                                .group_id = 5678};
  const Child child =
      Process::spawn(loop(), options, [](ExitStatus status) { EXPECT_EQ(status.code, 0); });
  EXPECT_EQ(child.status, geteuid() == 0 ? Status::ok : Status::not_permitted);
  loop().run();
}

}  // namespace
}  // namespace refloop
