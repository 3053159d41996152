// An io_uring with a pool of receive buffers. It needs Linux 6.1.
//
// The kernel does the ring's work only inside enter(), and raises a flag when some is waiting. So
// nothing is read behind the loop's back, and a quiet ring can be checked without a system call.
#pragma once

#include <liburing.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "linux/system_call.hpp"

namespace refloop::detail {

class Ring {
 public:
  static constexpr uint16_t buffer_group = 0;
  static constexpr size_t buffer_size = 1024;

  // Throws Error.
  Ring();
  // No operation uses a buffer any more.
  ~Ring();
  Ring(const Ring&) = delete;
  Ring& operator=(const Ring&) = delete;

  // Null when the submission queue is full.
  io_uring_sqe* next_submission() { return io_uring_get_sqe(&ring_); }

  bool has_work() const {
    return io_uring_sq_ready(&ring_) != 0 || (IO_URING_READ_ONCE(*ring_.sq.kflags) &
                                              (IORING_SQ_TASKRUN | IORING_SQ_CQ_OVERFLOW)) != 0;
  }

  // Submits, does waiting work, and waits that long for a completion; negative is without limit.
  // Whatever happens (a time-out, a signal, a full queue), the caller harvests and tries again.
  void enter(int64_t timeout_ns) {
    // Work that waits is no reason to sleep, and with nothing to submit the call is this simple.
    if (io_uring_sq_ready(&ring_) != 0 || !has_work()) return submit_and_wait(timeout_ns);
    system_call(enter_call, ring_.enter_ring_fd, 0, 0,
                IORING_ENTER_GETEVENTS | (registered_ ? IORING_ENTER_REGISTERED_RING : 0));
  }

  // Calls `visit(completion, bytes)` for each. The bytes last until it returns.
  template <class Visit>
  void harvest(Visit visit) {
    unsigned head = 0;
    unsigned completions = 0;
    int recycled = 0;
    io_uring_cqe* completion = nullptr;
    io_uring_for_each_cqe(&ring_, head, completion) {
      ++completions;
      std::string_view bytes;
      if ((completion->flags & IORING_CQE_F_BUFFER) != 0) {
        const auto id = static_cast<uint16_t>(completion->flags >> IORING_CQE_BUFFER_SHIFT);
        if (completion->res > 0) bytes = {buffer(id), static_cast<size_t>(completion->res)};
        offer_buffer(id, recycled++);
      }
      visit(*completion, bytes);
    }
    io_uring_buf_ring_advance(free_buffers_, recycled);
    io_uring_cq_advance(&ring_, completions);
  }

 private:
  // Together they hold one of the core's reads. More would drain a socket whose reader is about to
  // stop, and the sender would see that.
  static constexpr unsigned buffer_count = 64;
  // The extra line keeps the buffers' first bytes from competing for one cache set.
  static constexpr size_t buffer_stride = buffer_size + 64;

  static constexpr long enter_call = 426;  // Older C libraries do not name it.

  void submit_and_wait(int64_t timeout_ns);
  char* buffer(uint16_t id) { return &buffers_[id * buffer_stride]; }
  void offer_buffer(uint16_t id, int offset) {
    io_uring_buf_ring_add(free_buffers_, buffer(id), buffer_size, id, buffer_count - 1, offset);
  }

  std::unique_ptr<char[]> buffers_{new char[buffer_count * buffer_stride]};
  io_uring ring_{};
  bool registered_ = false;
  io_uring_buf_ring* free_buffers_ = nullptr;
};

}  // namespace refloop::detail
