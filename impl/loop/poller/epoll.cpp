// Linux's epoll, level-triggered. Descriptors are reported in the order in which they became ready.
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "clock.hpp"
#include "driver/readiness.hpp"
#include "poller/poll_bits.hpp"
#include "posix/descriptor.hpp"

#ifndef SYS_epoll_pwait2
#define SYS_epoll_pwait2 441
#endif

namespace refloop::detail {
namespace {

// The kernel wants 64-bit fields even where timespec has 32.
struct KernelTime {
  int64_t tv_sec;
  int64_t tv_nsec;
};

class EpollPoller final : public Poller {
 public:
  EpollPoller() {
    // Every write is an edge, so the counter need never be read.
    if (!control(EPOLL_CTL_ADD, wakeups_.get(), EPOLLIN | EPOLLET, Readiness::woken)) {
      throw Error(last_error(), "epoll_ctl");
    }
  }

  bool change(int descriptor, IoBits before, IoBits after) override {
    const int operation = before == 0 ? EPOLL_CTL_ADD : after == 0 ? EPOLL_CTL_DEL : EPOLL_CTL_MOD;
    return control(operation, descriptor, static_cast<uint32_t>(to_poll_mask(after)), descriptor);
  }

  void wait(int64_t timeout_ns, std::vector<Readiness>& reports) override {
    const long count = wait_for_events(timeout_ns);
    for (long i = 0; i < count; ++i) {
      const epoll_event& event = events_[static_cast<size_t>(i)];
      reports.push_back({event.data.fd, from_poll_mask(static_cast<int>(event.events))});
    }
  }

  bool waits_precisely() const override { return has_precise_wait_; }
  void wake() override { eventfd_write(wakeups_.get(), 1); }
  int descriptor() const override { return epoll_.get(); }

 private:
  bool control(int operation, int descriptor, uint32_t mask, int tag) {
    epoll_event event{};
    event.events = mask;
    event.data.fd = tag;
    return epoll_ctl(epoll_.get(), operation, descriptor, &event) == 0;
  }

  // Returns a count, or a negative number.
  long wait_for_events(int64_t timeout_ns) {
    constexpr int capacity = Driver::max_batch;
    if (timeout_ns > 0 && has_precise_wait_) {
      // The kernel oversleeps by the thread's timer slack unless something else wakes the CPU.
      const auto timeout =
          to_timespec<KernelTime>(std::max<int64_t>(timeout_ns - timer_slack_ns_, 1));
      const long count =
          syscall(SYS_epoll_pwait2, epoll_.get(), events_.data(), capacity, &timeout, nullptr, 0);
      if (count >= 0 || errno == EINTR) return count;
      has_precise_wait_ = false;  // Before Linux 5.11, or behind a system-call filter.
    }
    const int count =
        epoll_wait(epoll_.get(), events_.data(), capacity, to_ms_rounding_up(timeout_ns));
    if (count < 0 && errno != EINTR) throw Error(last_error(), "epoll_wait");
    return count;
  }

  Descriptor epoll_ = Descriptor::or_throw(epoll_create1(EPOLL_CLOEXEC), "epoll_create1");
  Descriptor wakeups_ = Descriptor::or_throw(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd");
  int64_t timer_slack_ns_ = std::max(prctl(PR_GET_TIMERSLACK), 0);
  bool has_precise_wait_ = true;
  std::array<epoll_event, Driver::max_batch> events_;
};

}  // namespace

extern const Backend epoll_backend = {"epoll", start_with_poller<EpollPoller>};

}  // namespace refloop::detail
