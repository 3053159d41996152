// What only POSIX promises of a child.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "support/case.hpp"
#include "support/children.hpp"

namespace native {
namespace {

NATIVE_CASE(children, own_environment_and_folder,
            .claim = "A child is found in its own PATH, and gets its own environment and folder.",
            .rules = "CHILD-1", .needs = "posix processes", .tier = contract, .shape = true) {
  // No other PATH has a program of this name.
  const std::filesystem::path folder = std::filesystem::absolute("bin-" + std::to_string(getpid()));
  std::filesystem::create_directory(folder);
  std::filesystem::create_symlink("/bin/sh", folder / "own-shell");
  const std::string path = "PATH=/no such folder:" + folder.string();
  const char* const arguments[] = {"sh", "-c", "test \"$(pwd -P)\" = / && exit $CODE", nullptr};
  const char* const environment[] = {path.c_str(), "CODE=42", nullptr};
  const Child child = spawn(
      {.file = "own-shell", .arguments = arguments, .environment = environment, .directory = "/"},
      noting_exit(*this));
  EXPECT_EQ(child.status, LC_OK);
  run();
  std::filesystem::remove_all(folder);
  EXPECT_EQ(trace, "exit 42");
}

NATIVE_CASE(children, killed_by_default_action,
            .claim = "A child dies of a signal that its parent ignores, and the exit names it.",
            .rules = "CHILD-2", .needs = "posix processes", .tier = contract) {
  const Child child = shell(*this, "read line", noting_exit(*this));
  EXPECT_EQ(offered<lc_processes>().kill(child.process->raw, SIGPIPE), LC_OK);
  close(child.pipes[0]);
  run();
  EXPECT_EQ(trace, "signal " + std::to_string(SIGPIPE));
}

NATIVE_CASE(
    children, foreign_child_is_not_reaped,
    .claim = "A child that the program started without the loop keeps its status for the program.",
    .rules = "CHILD-2", .needs = "posix processes") {
  const char* const arguments[] = {"sh", "-c", "exit 7", nullptr};
  char* const environment[] = {nullptr};
  pid_t pid = 0;
  ASSERT_EQ(posix_spawn(&pid, "/bin/sh", nullptr, nullptr, const_cast<char* const*>(arguments),
                        environment),
            0);
  await_exit(pid);
  shell(*this, "exit 1", noting_exit(*this));
  run();
  EXPECT_EQ(trace, "exit 1");
  int status = 0;
  ASSERT_EQ(waitpid(pid, &status, WNOHANG), pid);
  EXPECT_EQ(WEXITSTATUS(status), 7);
}

NATIVE_CASE(children, close_sends_no_signal,
            .claim = "A child whose handle is closed ends by itself, with its own exit code.",
            .rules = "CHILD-4", .needs = "posix streams processes") {
  const Child child = shell(*this, "read line; exit 6");
  close(child.process);
  put(child.pipes[0], "\n");
  EXPECT_EQ(await_exit(child.pid), 6);
}

NATIVE_CASE(
    children, empty_environment_stays_empty,
    .claim = "A child that is given an empty environment has none of its parent's variables.",
    .rules = "CHILD-4", .needs = "posix streams processes", .tier = documented,
    .cites = "libuv:process#c.uv_process_options_t.env", .shape = true) {
  const char* const arguments[] = {"env", nullptr};
  const char* const environment[] = {nullptr};
  const Child child = spawn({.file = "/usr/bin/env",
                             .arguments = arguments,
                             .environment = environment,
                             .stdio = {LC_STDIO_IGNORE, LC_STDIO_PIPE, LC_STDIO_IGNORE}});
  ASSERT_EQ(child.status, LC_OK);
  read(child.pipes[1], noting("read"));
  run();
  EXPECT_EQ(trace, "read EOF");
}

}  // namespace
}  // namespace native
