#include <windows.h>

#include <cstdlib>

#include "system.hpp"

namespace native {

bool is_posix() { return false; }
bool has_linux_sockets() { return false; }

// A crash must end the process, and not wait at a dialog.
void prepare_process() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

void set_pool_size(const char* size) {
  _putenv_s("UV_THREADPOOL_SIZE", size != nullptr ? size : "");
}

bool has_default_action(int /*signal*/) { return true; }

void with_signals_blocked(const std::function<void()>& action) { action(); }

int count_open_descriptors() { return 0; }

bool is_readable(int /*descriptor*/) { return false; }

}  // namespace native
