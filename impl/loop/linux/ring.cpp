#include "linux/ring.hpp"

#include "clock.hpp"
#include "net/socket.hpp"

namespace refloop::detail {

Ring::Ring() {
  constexpr unsigned submission_entries = 256;
  io_uring_params settings{};
  settings.flags = IORING_SETUP_SINGLE_ISSUER | IORING_SETUP_DEFER_TASKRUN |
                   IORING_SETUP_TASKRUN_FLAG | IORING_SETUP_SUBMIT_ALL | IORING_SETUP_CQSIZE;
  settings.cq_entries = 2048;
  int error = io_uring_queue_init_params(submission_entries, &ring_, &settings);
  if (error < 0) throw Error(translate_error(-error), "io_uring_setup");

  free_buffers_ = io_uring_setup_buf_ring(&ring_, buffer_count, buffer_group, 0, &error);
  if (free_buffers_ == nullptr) {
    io_uring_queue_exit(&ring_);
    throw Error(translate_error(-error), "io_uring_register");
  }
  for (uint16_t id = 0; id < buffer_count; ++id) offer_buffer(id, id);
  io_uring_buf_ring_advance(free_buffers_, buffer_count);

  // Both are refinements, so their failure does not matter.
  registered_ = io_uring_register_ring_fd(&ring_) == 1;
#ifdef IORING_FEAT_NO_IOWAIT
  io_uring_set_iowait(&ring_, false);
#endif
}

Ring::~Ring() {
  io_uring_free_buf_ring(&ring_, free_buffers_, buffer_count, buffer_group);
  io_uring_queue_exit(&ring_);
}

void Ring::submit_and_wait(int64_t timeout_ns) {
  if (timeout_ns == 0) {
    io_uring_submit_and_get_events(&ring_);
  } else if (timeout_ns < 0) {
    io_uring_submit_and_wait(&ring_, 1);
  } else {
    auto timeout = to_timespec<__kernel_timespec>(timeout_ns);
    io_uring_cqe* first = nullptr;
    io_uring_submit_and_wait_timeout(&ring_, &first, 1, &timeout, nullptr);
  }
}

}  // namespace refloop::detail
