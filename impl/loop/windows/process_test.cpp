// What is Windows's own in starting and ending a child. The cases test the rest.
#include "windows/launch.hpp"
// This needs windows.h.
#include <shellapi.h>

#include <filesystem>
#include <fstream>

#include "backend_test.hpp"

namespace refloop::detail {
namespace {

ON_EVERY_BACKEND(WindowsChildren);

// The refusal's name, "exit N" or "signal N".
std::string fate_of(Loop& loop, const SpawnOptions& options, int signal = 0) {
  std::string fate;
  const Child child = Process::spawn(loop, options, [&](ExitStatus status) {
    fate = status.signal != 0 ? "signal " + std::to_string(status.signal)
                              : "exit " + std::to_string(status.code);
  });
  if (child.status != Status::ok) return std::string(name_of(child.status));
  const Status killed = child.process->kill(signal);
  if (killed != Status::ok) child.pipes[0]->close();
  loop.run();
  return killed == Status::ok ? fate : std::string(name_of(killed));
}

TEST(WindowsCommandLine, TheSystemSplitsItIntoTheSameArguments) {
  const std::vector<std::string> arguments = {
      R"(C:\a b\c)", "", "a\tb", R"(")", R"(a\"b)", R"(a b\)", R"(\\)", R"(a\\" "b)", "né 時"};
  int count = 0;
  wchar_t** split = CommandLineToArgvW(command_line_of(arguments).value().c_str(), &count);
  ASSERT_EQ(count, std::ssize(arguments));
  for (int i = 0; i < count; ++i) EXPECT_EQ(split[i], to_wide(arguments[i]).value()) << i;
  LocalFree(static_cast<void*>(split));
}

TEST(WindowsCommandLine, RefusesWhatItCannotCarry) {
  for (const std::string& first : {std::string(R"(a" b)"), std::string("a\0b", 3)}) {
    EXPECT_EQ(command_line_of({&first, 1}).status(), Status::invalid_argument);
  }
}

TEST_P(WindowsChildren, AreFoundInTheirOwnPathAndGetTheirOwnEnvironment) {
  SpawnOptions options = {.file = "sh", .arguments = {"sh", "-c", "exit $CODE"}};
  options.environment = {R"(Path=C:\none;;")" POSIX_PROGRAMS R"(")", "code=300"};
  EXPECT_EQ(fate_of(loop(), options), "exit 300");
}

TEST_P(WindowsChildren, AreFoundInTheirFolderOnlyThroughASlash) {
  SpawnOptions options = {.file = "./true.EXE", .arguments = {"true"}, .directory = POSIX_PROGRAMS};
  options.environment = {"PATH="};
  EXPECT_EQ(fate_of(loop(), options), "exit 0");
  options.file = "true";
  EXPECT_EQ(fate_of(loop(), options), "ENOENT");
}

TEST_P(WindowsChildren, AreNeverBatchFiles) {
  const std::string name = "./refloop-test-" + std::to_string(GetCurrentProcessId()) + ".bat";
  std::ofstream(name) << "exit 0\n";
  EXPECT_EQ(fate_of(loop(), {.file = name}), "ENOENT");
  EXPECT_TRUE(std::filesystem::remove(name));
}

TEST_P(WindowsChildren, DieOnlyOfTheSignalsThatWindowsCanImitate) {
  const SpawnOptions options = {
      .file = POSIX_PROGRAMS "/cat", .arguments = {"cat"}, .stdio = {Stdio::pipe}};
  EXPECT_EQ(fate_of(loop(), options, 9), "signal 9");
  EXPECT_EQ(fate_of(loop(), options, 13), "ENOSYS");
}

TEST_P(WindowsChildren, TakeNoOtherIdentity) {
  EXPECT_EQ(fate_of(loop(), {.file = POSIX_PROGRAMS "/true", .user_id = 1}), "ENOTSUP");
}

}  // namespace
}  // namespace refloop::detail
