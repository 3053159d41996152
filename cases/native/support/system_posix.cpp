#include <csignal>
#include <cstdlib>
#include <initializer_list>

#include "system.hpp"

namespace native {

bool is_posix() { return true; }

void prepare_process() {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  for (const int number : {SIGCHLD, SIGUSR1, SIGUSR2}) std::signal(number, SIG_DFL);
  std::signal(SIGPIPE, SIG_IGN);
}

void set_pool_size(const char* size) {
  if (size == nullptr) {
    unsetenv("UV_THREADPOOL_SIZE");
  } else {
    setenv("UV_THREADPOOL_SIZE", size, 1);
  }
}

}  // namespace native
