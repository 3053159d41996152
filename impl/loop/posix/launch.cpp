#include "posix/launch.hpp"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "posix/blocked_signals.hpp"

extern "C" char** environ;

namespace refloop::detail {
namespace {

constexpr int stdio_count = 3;

std::vector<char*> c_strings(std::span<const std::string> strings) {
  std::vector<char*> pointers;
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Built before the fork: afterwards the child may not allocate, as other threads held the locks.
class Launch {
 public:
  Launch(const SpawnOptions& options, const std::array<Descriptor, 3>& pipes)
      : options_(options),
        arguments_(c_strings(options.arguments.empty() ? std::span(&options.file, 1)
                                                       : std::span(options.arguments))),
        sources_{pipes[0].get(), pipes[1].get(), pipes[2].get()} {
    if (options.environment.has_value()) environment_ = c_strings(*options.environment);
  }

  // If the program cannot be run, errno is written to `failures`.
  [[noreturn]] void become_program(int failures) {
    failures = out_of_the_way(failures);
    if (set_up_stdio() && enter_directory()) {
      reset_signals();
      if (!environment_.empty()) environ = environment_.data();
      execvp(options_.file.c_str(), arguments_.data());
    }
    const int error = errno;
    retry_interrupted([&] { return write(failures, &error, sizeof error); });
    _exit(127);
  }

 private:
  // In a parent that closed its standard streams, any descriptor may have one of their numbers.
  static int out_of_the_way(int descriptor) {
    const bool in_the_way = descriptor >= 0 && descriptor < stdio_count;
    return in_the_way ? fcntl(descriptor, F_DUPFD_CLOEXEC, stdio_count) : descriptor;
  }

  bool set_up_stdio() {
    for (size_t i = 0; i < stdio_count; ++i) {
      if (options_.stdio[i] == Stdio::ignore) sources_[i] = open("/dev/null", O_RDWR | O_CLOEXEC);
      sources_[i] = out_of_the_way(sources_[i]);
      if (options_.stdio[i] != Stdio::inherit && sources_[i] < 0) return false;
    }
    for (int target = 0; target < stdio_count; ++target) {
      const int source = sources_[static_cast<size_t>(target)];
      if (source >= 0 && dup2(source, target) < 0) return false;
      // Programs expect their standard streams to block.
      set_blocking(target, Blocking::yes);
    }
    return true;
  }

  bool enter_directory() const {
    return !options_.directory.has_value() || chdir(options_.directory->c_str()) == 0;
  }

  static void reset_signals() {
    for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
  }

  const SpawnOptions& options_;
  std::vector<char*> arguments_;
  std::vector<char*> environment_;
  std::array<int, stdio_count> sources_;
};

}  // namespace

Result<int> launch(const SpawnOptions& options, const std::array<Descriptor, 3>& pipes) {
  Launch plan(options, pipes);
  // A successful exec closes this with nothing written.
  Pipe failures;
  if (const Status status = failures.open(Blocking::yes); status != Status::ok) return status;

  pid_t pid = -1;
  {
    // Until the child has reset them, our handlers would report its signals as the parent's.
    const BlockedSignals blocked;
    pid = fork();
    if (pid == 0) plan.become_program(failures.writer.get());
    if (pid < 0) return last_error();
  }
  failures.writer = {};
  int error = 0;
  if (retry_interrupted([&] { return read(failures.reader.get(), &error, sizeof error); }) <= 0) {
    return pid;
  }
  retry_interrupted([&] { return waitpid(pid, nullptr, 0); });
  return translate_error(error);
}

}  // namespace refloop::detail
