// Worker threads on Windows.
#include <system_error>
#include <thread>

#include "threads/platform.hpp"

namespace refloop::detail {

Status start_worker_thread(void (*run)(void* context), void* context) {
  try {
    std::thread(run, context).detach();
    return Status::ok;
  } catch (const std::system_error&) {
    return Status::would_block;
  }
}

// Windows has no fork.
void call_after_fork(void (* /*reset*/)()) {}

}  // namespace refloop::detail
