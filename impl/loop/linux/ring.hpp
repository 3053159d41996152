// An io_uring. It needs Linux 6.1.
//
// The kernel does the ring's work only inside enter(), and raises a flag when some is waiting. So
// it never interrupts the thread, and a quiet ring can be checked without a system call. In return,
// only the first thread that enters the ring may do so again.
#pragma once

#include <liburing.h>

#include <cstdint>

namespace refloop::detail {

class Ring {
 public:
  // Throws Error.
  Ring();
  // It leaves the ring itself alone, so a forked child may destroy its copy.
  ~Ring();
  Ring(const Ring&) = delete;
  Ring& operator=(const Ring&) = delete;

  int descriptor() const { return ring_.ring_fd; }

  // Null when the submission queue is full.
  io_uring_sqe* next_submission() { return io_uring_get_sqe(&ring_); }

  bool has_work() const {
    return io_uring_sq_ready(&ring_) != 0 || (IO_URING_READ_ONCE(*ring_.sq.kflags) &
                                              (IORING_SQ_TASKRUN | IORING_SQ_CQ_OVERFLOW)) != 0;
  }

  // Submits, does waiting work, and waits that long for a completion; negative is without limit.
  // After a time-out, a signal or a full queue, the caller harvests and tries again. Returns false
  // if the ring is another thread's, and throws Error if it can no longer be used at all.
  [[nodiscard]] bool enter(int64_t timeout_ns);

  template <class Visit>
  void harvest(Visit visit) {
    unsigned head = 0;
    unsigned count = 0;
    io_uring_cqe* completion = nullptr;
    io_uring_for_each_cqe(&ring_, head, completion) {
      ++count;
      visit(*completion);
    }
    io_uring_cq_advance(&ring_, count);
  }

 private:
  int submit_and_wait(int64_t timeout_ns);

  io_uring ring_{};
  bool enabled_ = false;
};

}  // namespace refloop::detail
