// Linux's io_uring, for readiness only. If the kernel read, accepted or wrote ahead of a callback,
// programs could tell: data would be split differently, and a peer would miss a reset.
//
// Each descriptor has one multishot poll. Its completions say only that something has happened, and
// may be out of date, so they make the descriptor a candidate. One poll(2) then finds the present
// state of all candidates, and those that are ready stay candidates. This is what epoll does inside
// the kernel, and gives the same order. It costs one or two more system calls a turn than epoll.
#include <sys/eventfd.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "driver/readiness.hpp"
#include "linux/ring.hpp"
#include "poller/poll_bits.hpp"
#include "posix/descriptor.hpp"

namespace refloop::detail {
namespace {

// Bounds a wait during which more work keeps arriving.
constexpr int max_rounds = 128;
constexpr uint64_t cancellation_tag = ~uint64_t{0};

enum class Progress : uint8_t { idle, in_flight, cancelling };

struct Watch {
  IoBits interest = 0;
  IoBits polled = 0;  // The interest of the poll that is in flight.
  Progress progress = Progress::idle;
  bool is_candidate = false;
  bool is_unsettled = false;  // Whether a poll may have to be started or cancelled.
};

// io_uring ignores a socket's wake-up for POLLPRI alone, but the same one also names POLLRDBAND.
unsigned ring_mask_of(IoBits interest) {
  const int band = (interest & io_urgent) != 0 ? POLLRDBAND : 0;
  return static_cast<unsigned>(to_poll_mask(interest) | band);
}

class IoUringPoller final : public Poller {
 public:
  // A multishot poll completes for every write, so the counter need never be read.
  IoUringPoller() { set_interest(wakeups_.get(), io_input); }

  bool change(int descriptor, IoBits /*before*/, IoBits after) override {
    set_interest(descriptor, after);
    add_candidate(descriptor);
    return true;
  }

  // A poll holds the descriptor open, so it must end before the peer can see a close.
  void forget(int descriptor, IoBits /*interest*/) override {
    set_interest(descriptor, 0);
    while (at(descriptor).progress != Progress::idle) {
      settle(descriptor);
      enter(0);
    }
  }

  void wait(int64_t timeout_ns, std::vector<Readiness>& reports) override {
    catch_up();
    report_candidates(reports);
    if (reports.empty() && unsettled_.empty() && timeout_ns != 0) {
      enter(timeout_ns);
      catch_up();
      report_candidates(reports);
    }
  }

  bool waits_precisely() const override { return true; }
  void wake() override { eventfd_write(wakeups_.get(), 1); }
  int descriptor() const override { return ring_->descriptor(); }
  // The ring's descriptor does not show a candidate.
  bool has_changes() const override { return !candidates_.empty() || !unsettled_.empty(); }

 private:
  Watch& at(int descriptor) { return watches_[static_cast<size_t>(descriptor)]; }

  void set_interest(int descriptor, IoBits interest) {
    watches_.resize(std::max(watches_.size(), static_cast<size_t>(descriptor) + 1));
    at(descriptor).interest = interest;
    unsettle(descriptor);
  }

  void unsettle(int descriptor) {
    if (!std::exchange(at(descriptor).is_unsettled, true)) unsettled_.push_back(descriptor);
  }

  void add_candidate(int descriptor) {
    if (!std::exchange(at(descriptor).is_candidate, true)) candidates_.push_back({descriptor});
  }

  // Starts and cancels polls, and takes every completion that is due. One call does only so much
  // work, and a completion can call for another poll.
  void catch_up() {
    for (int round = 0; round < max_rounds; ++round) {
      settling_.swap(unsettled_);
      for (const int descriptor : settling_) {
        at(descriptor).is_unsettled = false;
        settle(descriptor);
      }
      settling_.clear();
      if (!ring_->has_work()) return;
      enter(0);
    }
  }

  void settle(int descriptor) {
    Watch& watch = at(descriptor);
    const auto needs_start = [&] {
      return watch.progress == Progress::idle && watch.interest != 0;
    };
    const auto needs_cancel = [&] {
      return watch.progress == Progress::in_flight && watch.polled != watch.interest;
    };
    while (needs_start() || needs_cancel()) {
      io_uring_sqe* submission = ring_->next_submission();
      if (submission == nullptr) {
        enter(0);
      } else if (needs_start()) {
        io_uring_prep_poll_multishot(submission, descriptor, ring_mask_of(watch.interest));
        io_uring_sqe_set_data64(submission, static_cast<uint64_t>(descriptor));
        watch.polled = watch.interest;
        watch.progress = Progress::in_flight;
      } else {
        io_uring_prep_cancel64(submission, static_cast<uint64_t>(descriptor), 0);
        io_uring_sqe_set_data64(submission, cancellation_tag);
        watch.progress = Progress::cancelling;
      }
    }
  }

  void enter(int64_t timeout_ns) {
    if (!ring_->enter(timeout_ns)) return move_to_this_thread();
    ring_->harvest([this](const io_uring_cqe& completion) {
      if (completion.user_data == cancellation_tag) return;
      const auto descriptor = static_cast<int>(completion.user_data);
      Watch& watch = at(descriptor);
      if (watch.interest != 0) add_candidate(descriptor);
      if ((completion.flags & IORING_CQE_F_MORE) != 0) return;
      // A poll that ends by itself, as a file's does at once, is not needed while it is a
      // candidate.
      if (std::exchange(watch.progress, Progress::idle) == Progress::cancelling) {
        unsettle(descriptor);
      }
    });
  }

  void move_to_this_thread() {
    ring_ = std::make_unique<Ring>();
    for (int descriptor = 0; descriptor < std::ssize(watches_); ++descriptor) {
      at(descriptor).progress = Progress::idle;
      if (at(descriptor).interest != 0) unsettle(descriptor);
    }
  }

  void report_candidates(std::vector<Readiness>& reports) {
    if (candidates_.empty()) return;
    for (pollfd& candidate : candidates_)
      candidate.events = to_poll_mask(at(candidate.fd).interest);
    if (retry_interrupted([&] { return poll(candidates_.data(), candidates_.size(), 0); }) < 0) {
      throw Error(last_error(), "poll");
    }
    auto next = candidates_.begin();
    auto kept = next;
    for (; next != candidates_.end() && reports.size() < Driver::max_batch; ++next) {
      Watch& watch = at(next->fd);
      const bool is_ready = next->revents != 0 && watch.interest != 0;
      const bool is_wakeup = next->fd == wakeups_.get();
      if (is_ready) {
        reports.push_back({is_wakeup ? Readiness::woken : next->fd, from_poll_mask(next->revents)});
      }
      watch.is_candidate = is_ready && !is_wakeup;
      if (watch.is_candidate) {
        *kept++ = *next;
      } else if (watch.progress == Progress::idle && watch.interest != 0) {
        unsettle(next->fd);
      }
    }
    // Those that did not fit go first next time.
    const auto rest = candidates_.erase(kept, next);
    std::rotate(candidates_.begin(), rest, candidates_.end());
  }

  Descriptor wakeups_ = Descriptor::or_throw(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd");
  std::unique_ptr<Ring> ring_ = std::make_unique<Ring>();
  std::vector<Watch> watches_;  // By descriptor.
  std::vector<pollfd> candidates_;
  std::vector<int> unsettled_;
  std::vector<int> settling_;
};

}  // namespace

extern const Backend io_uring_backend = {"io_uring", start_with_poller<IoUringPoller>};

}  // namespace refloop::detail
