// Parking on a futex: one system call each way.
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>

#include "clock.hpp"
#include "threads/platform.hpp"

namespace refloop::detail {

struct Parker::State {
  std::atomic<uint32_t> unparked = 0;
};

Parker::Parker() : state_(std::make_unique<State>()) {}
Parker::~Parker() = default;

void Parker::park() {
  while (state_->unparked.exchange(0) == 0) {
    syscall(SYS_futex, &state_->unparked, FUTEX_WAIT_PRIVATE, 0, nullptr);
  }
}

// An early return only makes the caller look sooner.
bool Parker::park_for(int64_t timeout_ns) {
  const timespec timeout = to_timespec(timeout_ns);
  syscall(SYS_futex, &state_->unparked, FUTEX_WAIT_PRIVATE, 0, &timeout);
  return state_->unparked.exchange(0) != 0;
}

void Parker::unpark() {
  state_->unparked.store(1);
  syscall(SYS_futex, &state_->unparked, FUTEX_WAKE_PRIVATE, 1);
}

}  // namespace refloop::detail
