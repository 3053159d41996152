#include "linux/ring.hpp"

#include <atomic>
#include <cerrno>
#include <tuple>

#include "clock.hpp"
#include "net/socket.hpp"

namespace refloop::detail {
namespace {

// A new ring may get the addresses of one that another thread has ended. The kernel orders the
// two, but liburing maps them without libc, so ThreadSanitizer needs this to see that order.
std::atomic<unsigned> ended_rings = 0;

}  // namespace

Ring::Ring() {
  constexpr unsigned submission_entries = 256;
  io_uring_params settings{};
  settings.flags = IORING_SETUP_SINGLE_ISSUER | IORING_SETUP_DEFER_TASKRUN |
                   IORING_SETUP_TASKRUN_FLAG | IORING_SETUP_SUBMIT_ALL | IORING_SETUP_CQSIZE |
                   IORING_SETUP_R_DISABLED;
  settings.cq_entries = 2048;
  const int error = io_uring_queue_init_params(submission_entries, &ring_, &settings);
  if (error < 0) throw Error(translate_error(-error), "io_uring_setup");
  std::ignore = ended_rings.load(std::memory_order_acquire);
#ifdef IORING_FEAT_NO_IOWAIT
  io_uring_set_iowait(&ring_, false);  // Otherwise an idle loop counts as waiting for a disk.
#endif
}

Ring::~Ring() {
  ended_rings.fetch_add(1, std::memory_order_release);
  io_uring_queue_exit(&ring_);
}

bool Ring::enter(int64_t timeout_ns) {
  // A failure to enable it shows in the next call.
  if (!std::exchange(enabled_, true)) io_uring_enable_rings(&ring_);
  const int result = submit_and_wait(timeout_ns);
  if (result == -EEXIST) return false;
  const bool is_passing =
      result == -ETIME || result == -EINTR || result == -EAGAIN || result == -EBUSY;
  if (result < 0 && !is_passing) throw Error(translate_error(-result), "io_uring_enter");
  return true;
}

int Ring::submit_and_wait(int64_t timeout_ns) {
  if (timeout_ns == 0) return io_uring_submit_and_get_events(&ring_);
  if (timeout_ns < 0) return io_uring_submit_and_wait(&ring_, 1);
  auto timeout = to_timespec<__kernel_timespec>(timeout_ns);
  io_uring_cqe* first = nullptr;
  return io_uring_submit_and_wait_timeout(&ring_, &first, 1, &timeout, nullptr);
}

}  // namespace refloop::detail
