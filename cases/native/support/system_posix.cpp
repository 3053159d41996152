#include <poll.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <initializer_list>
#include <string_view>

#include "system.hpp"

namespace native {

bool is_posix() { return true; }

bool has_linux_sockets() {
  utsname system{};
  return uname(&system) >= 0 && std::string_view(system.sysname) == "Linux";
}

void prepare_process() {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  for (const int number : {SIGCHLD, SIGUSR1, SIGUSR2, SIGWINCH}) std::signal(number, SIG_DFL);
  std::signal(SIGPIPE, SIG_IGN);
}

void set_pool_size(const char* size) {
  if (size == nullptr) {
    unsetenv("UV_THREADPOOL_SIZE");
  } else {
    setenv("UV_THREADPOOL_SIZE", size, 1);
  }
}

bool has_default_action(int signal) {
  struct sigaction action{};
  sigaction(signal, nullptr, &action);
  return action.sa_handler == SIG_DFL;
}

void with_signals_blocked(const std::function<void()>& action) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &usual);
  action();
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
}

int count_open_descriptors() {
  std::array<pollfd, 200> all{};
  for (size_t index = 0; index < all.size(); ++index) all[index].fd = static_cast<int>(index);
  poll(all.data(), all.size(), 0);
  return static_cast<int>(
      std::ranges::count_if(all, [](const pollfd& one) { return (one.revents & POLLNVAL) == 0; }));
}

bool is_readable(int descriptor) {
  pollfd asked = {.fd = descriptor, .events = POLLIN};
  return poll(&asked, 1, 0) > 0;
}

std::optional<int64_t> count_sleeps() {
#ifdef RUSAGE_THREAD
  if (rusage usage{}; getrusage(RUSAGE_THREAD, &usage) == 0) return usage.ru_nvcsw;
#endif
  return std::nullopt;
}

int process_id() { return getpid(); }

const char* const shell_program = "/bin/sh";

int await_exit(int pid) {
  siginfo_t end{};
  while (waitid(P_PID, static_cast<id_t>(pid), &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  return end.si_code == CLD_EXITED ? end.si_status : -1;
}

}  // namespace native
