// kqueue(2), for macOS and the BSDs. Reading and writing are separate filters, so one descriptor
// may be reported again in a batch. A change costs a call of its own: in a call that also waits, a
// rejected change would take the place of the ready events.
#include <fcntl.h>
#include <sys/types.h>
// Before FreeBSD 12 this header needs the one above.
#include <sys/event.h>

#include <algorithm>
#include <array>
#include <climits>

#include "clock.hpp"
#include "driver/readiness.hpp"
#include "poller/poll_bits.hpp"
#include "poller/wake_pipe.hpp"
#include "process_mark.hpp"

namespace refloop::detail {
namespace {

using KernelEvent = struct kevent;

// FreeBSD cuts longer time-outs to this, and older macOS rejects very long ones.
constexpr int64_t longest_wait_ns = int64_t{24} * 3600 * int64_t{ns_per_second};

struct Filter {
  IoBits condition;
  short name;
  unsigned flags = 0;
  // It is also needed for this, but then only to learn of the end of its direction.
  IoBits ending = 0;
};

constexpr std::array filters = {
    Filter{.condition = io_input, .name = EVFILT_READ, .ending = io_peer_ended},
    Filter{.condition = io_output, .name = EVFILT_WRITE, .ending = io_urgent},
#ifdef EVFILT_EXCEPT
    Filter{.condition = io_urgent, .name = EVFILT_EXCEPT, .flags = NOTE_OOB},
#endif
};

enum class Trigger { nothing, condition, end };

Trigger trigger_of(const Filter& filter, IoBits interest) {
  if ((interest & filter.condition) != 0) return Trigger::condition;
  return (interest & filter.ending) != 0 ? Trigger::end : Trigger::nothing;
}

// A filter tells neither an error from data nor one closed direction from two, so poll(2) is asked
// when that may matter. It knows nothing of some devices on macOS.
IoBits readiness_of(const KernelEvent& event, IoBits interest) {
  const IoBits condition = std::ranges::find(filters, event.filter, &Filter::name)->condition;
  const bool has_ended = (event.flags & EV_EOF) != 0;
  const bool is_plain = !has_ended && (condition == io_output || event.data > 0);
  if (is_plain && (interest & io_error) == 0) return condition;
  pollfd state = {static_cast<int>(event.ident), to_poll_mask(interest), 0};
  if (poll(&state, 1, 0) < 0 || (state.revents & POLLNVAL) != 0) return condition;
  const bool only_filter_knows = poll_peer_ended == 0 && has_ended && condition == io_input;
  return (state.revents == 0 ? condition : from_poll_mask(state.revents)) |
         (only_filter_knows ? io_peer_ended : 0);
}

class KqueuePoller final : public Poller {
 public:
  KqueuePoller() {
    // A fork leaves the queue behind, but an exec would not.
    fcntl(queue_.get(), F_SETFD, FD_CLOEXEC);
    if (!change(wakeups_.descriptor(), 0, io_input)) throw Error(last_error(), "kevent");
  }

  // In a forked child the queue's number is already free, and may be another descriptor's.
  ~KqueuePoller() override {
    if (made_in_.inherited()) queue_.release();
  }

  bool change(int descriptor, IoBits before, IoBits after) override {
    if (apply(descriptor, before, after)) {
      interests_.resize(std::max(interests_.size(), static_cast<size_t>(descriptor) + 1));
      interests_[static_cast<size_t>(descriptor)] = after;
      return true;
    }
    // Some of its filters may have been changed.
    const int error = errno;
    apply(descriptor, after, before);
    errno = error;
    return false;
  }

  void wait(int64_t timeout_ns, std::vector<Readiness>& reports) override {
    const timespec timeout = to_timespec(std::min(timeout_ns, longest_wait_ns));
    const int count = kevent(queue_.get(), nullptr, 0, events_.data(), Driver::max_batch,
                             timeout_ns < 0 ? nullptr : &timeout);
    for (const KernelEvent& event : std::span(events_).first(std::max(count, 0))) {
      const auto descriptor = static_cast<int>(event.ident);
      if (descriptor == wakeups_.descriptor()) {
        wakeups_.discard();
        reports.push_back({Readiness::woken, 0});
      } else {
        reports.push_back({descriptor, readiness_of(event, interests_[event.ident])});
      }
    }
  }

  void wake() override { wakeups_.send(); }
  int descriptor() const override { return queue_.get(); }

 private:
  bool apply(int descriptor, IoBits before, IoBits after) {
    std::array<KernelEvent, filters.size()> changes{};
    int count = 0;
    for (const Filter& filter : filters) {
      const Trigger trigger = trigger_of(filter, after);
      if (trigger == trigger_of(filter, before)) continue;
      // The types of these fields, and what follows them, differ between the systems.
      KernelEvent& change = changes[count++];
      change.ident = static_cast<uintptr_t>(descriptor);
      change.filter = filter.name;
      change.fflags = filter.flags;
      change.flags = EV_RECEIPT | (trigger == Trigger::nothing ? EV_DELETE : EV_ADD);
      if (trigger == Trigger::end) {  // A low-water mark that no buffer reaches.
        change.fflags = NOTE_LOWAT;
        change.data = INT_MAX;
      }
    }
    if (count == 0) return true;
    // Each change gets a receipt, flagged EV_ERROR even for a success, and no event is taken.
    std::array<KernelEvent, filters.size()> receipts{};
    const timespec no_wait{};
    if (kevent(queue_.get(), changes.data(), count, receipts.data(), count, &no_wait) < 0) {
      return false;
    }
    for (const KernelEvent& receipt : receipts) {
      // ENOENT: the filter to delete is already gone.
      if (receipt.data == 0 || receipt.data == ENOENT) continue;
      errno = static_cast<int>(receipt.data);
      return false;
    }
    return true;
  }

  Descriptor queue_ = Descriptor::or_throw(kqueue(), "kqueue");
  ProcessMark made_in_;
  WakePipe wakeups_;
  std::vector<IoBits> interests_;  // By descriptor.
  std::array<KernelEvent, Driver::max_batch> events_;
};

}  // namespace

extern const Backend kqueue_backend = {"kqueue", start_with_poller<KqueuePoller>};

}  // namespace refloop::detail
