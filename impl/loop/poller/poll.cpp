// POSIX poll(2), the fallback that works everywhere. Each wait costs time in proportion to the
// number of watched descriptors, and time-outs are rounded up to whole milliseconds.
#include <poll.h>

#include <algorithm>

#include "clock.hpp"
#include "driver/readiness.hpp"
#include "poller/poll_bits.hpp"
#include "poller/wake_pipe.hpp"

namespace refloop::detail {
namespace {

class PollPoller final : public Poller {
 public:
  PollPoller() { watched_.push_back({wakeups_.descriptor(), POLLIN, 0}); }

  bool change(int descriptor, IoBits before, IoBits after) override {
    const auto number = static_cast<size_t>(descriptor);
    if (before == 0) {
      places_.resize(std::max(places_.size(), number + 1));
      places_[number] = watched_.size();
      watched_.push_back({descriptor, 0, 0});
    }
    const size_t place = places_[number];
    watched_[place].events = to_poll_mask(after);
    if (after == 0) {
      watched_[place] = watched_.back();
      places_[static_cast<size_t>(watched_[place].fd)] = place;
      watched_.pop_back();
    }
    return true;
  }

  void wait(int64_t timeout_ns, std::vector<Readiness>& reports) override {
    int ready =
        poll(watched_.data(), static_cast<nfds_t>(watched_.size()), to_ms_rounding_up(timeout_ns));
    // After a full batch the scan resumes where it stopped, so that no descriptor starves.
    size_t place = resume_at_;
    resume_at_ = 0;
    for (; ready > 0; ++place) {
      if (place >= watched_.size()) place = 0;
      const pollfd& entry = watched_[place];
      if (entry.revents == 0) continue;
      if (reports.size() == Driver::max_batch) {
        resume_at_ = place;
        return;
      }
      --ready;
      if (place == 0) wakeups_.discard();
      reports.push_back({place == 0 ? Readiness::woken : entry.fd, from_poll_mask(entry.revents)});
    }
  }

  void wake() override { wakeups_.send(); }

 private:
  WakePipe wakeups_;
  std::vector<pollfd> watched_;  // The wake-up pipe is first.
  std::vector<size_t> places_;   // In watched_, by descriptor.
  size_t resume_at_ = 0;
};

}  // namespace

extern const Backend poll_backend = {"poll", start_with_poller<PollPoller>};

}  // namespace refloop::detail
