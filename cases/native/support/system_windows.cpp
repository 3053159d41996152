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

std::optional<int64_t> count_sleeps() { return std::nullopt; }

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

const char* const shell_program = POSIX_PROGRAMS "/sh.exe";

int await_exit(int pid) {
  HANDLE process =
      OpenProcess(SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(pid));
  if (process == nullptr) return -1;
  DWORD code = 0;
  WaitForSingleObject(process, INFINITE);
  GetExitCodeProcess(process, &code);
  CloseHandle(process);
  return static_cast<int>(code);
}

}  // namespace native
