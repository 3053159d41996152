#include "posix/launch.hpp"

#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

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
        sources_(options.descriptors) {
    sources_.resize(std::max(sources_.size(), pipes.size()), -1);
    for (size_t i = 0; i < pipes.size(); ++i) {
      if (sources_[i] < 0) sources_[i] = pipes[i].get();
    }
    if (options.environment.has_value()) environment_ = c_strings(*options.environment);
  }

  // If the program cannot be run, errno is written to `failures`.
  [[noreturn]] void become_program(int failures) {
    failures = out_of_the_way(failures);
    if (options_.detached) setsid();
    if (set_up_descriptors() && enter_directory() && change_identity()) {
      reset_signals();
      if (!environment_.empty()) environ = environment_.data();
      execvp(options_.file.c_str(), arguments_.data());
    }
    const int error = errno;
    retry_interrupted([&] { return write(failures, &error, sizeof error); });
    _exit(127);
  }

 private:
  int target_count() const { return static_cast<int>(sources_.size()); }

  // Any descriptor may have a number that another is about to take.
  int out_of_the_way(int descriptor) const {
    if (descriptor >= target_count()) return descriptor;
    return fcntl(descriptor, F_DUPFD_CLOEXEC, target_count());
  }

  bool is_ignored(int target) const {
    const auto index = static_cast<size_t>(target);
    return target < stdio_count && sources_[index] < 0 && options_.stdio[index] == Stdio::ignore;
  }

  bool set_up_descriptors() {
    for (int& source : sources_) {
      if (source < 0) continue;
      source = out_of_the_way(source);
      if (source < 0) return false;
    }
    for (int target = 0; target < target_count(); ++target) {
      const int source = sources_[static_cast<size_t>(target)];
      if (is_ignored(target) && !open_null_device(target)) return false;
      if (source >= 0 && dup2(source, target) < 0) return false;
      // Programs expect their standard streams to block.
      if (target < stdio_count) set_blocking(target, Blocking::yes);
    }
    return true;
  }

  static bool open_null_device(int target) {
    close(target);
    const int device = open("/dev/null", target == STDIN_FILENO ? O_RDONLY : O_RDWR);
    if (device < 0 || device == target) return device == target;
    return dup2(device, target) == target && close(device) == 0;
  }

  bool change_identity() const {
    const std::optional<uint32_t>& user = options_.user_id;
    const std::optional<uint32_t>& group = options_.group_id;
    if (user.has_value() || group.has_value()) setgroups(0, nullptr);
    return (!group.has_value() || setgid(*group) == 0) && (!user.has_value() || setuid(*user) == 0);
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
  std::vector<int> sources_;  // By the number that each will have.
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
