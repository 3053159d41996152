#include <windows.h>

#include <cstdlib>

#include "system.hpp"

namespace native {

bool is_posix() { return false; }

// A crash must end the process, and not wait at a dialog.
void prepare_process() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

void set_pool_size(const char* size) {
  _putenv_s("UV_THREADPOOL_SIZE", size != nullptr ? size : "");
}

}  // namespace native
