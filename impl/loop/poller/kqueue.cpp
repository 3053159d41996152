// kqueue(2), for macOS and the BSDs. Reading and writing are separate filters, so one descriptor
// may be reported twice in a batch. A change costs a call of its own: in a call that also waits, a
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

// What a filter waits for. With a low-water mark that cannot be reached, it waits only for the end
// of its direction.
enum class Trigger { nothing, readiness, end };

Trigger trigger_of(IoBits interest, IoBits direction) {
  if ((interest & direction) != 0) return Trigger::readiness;
  // There is no filter for urgent data, but its watcher still hears of a hang-up.
  const IoBits needs_end = direction == io_input ? io_peer_ended : io_urgent;
  return (interest & needs_end) != 0 ? Trigger::end : Trigger::nothing;
}

// A filter tells neither an error from data nor one closed direction from two, so poll(2) is asked
// in those rare cases. It knows nothing of some devices on macOS.
IoBits readiness_of(const KernelEvent& event) {
  const IoBits direction = event.filter == EVFILT_READ ? io_input : io_output;
  const bool has_ended = (event.flags & EV_EOF) != 0;
  if (!has_ended && (direction == io_output || event.data > 0)) return direction;
  pollfd state = {static_cast<int>(event.ident), to_poll_mask(direction | io_peer_ended), 0};
  if (poll(&state, 1, 0) != 1 || (state.revents & POLLNVAL) != 0) return direction;
  const bool only_filter_knows = poll_peer_ended == 0 && has_ended && direction == io_input;
  return from_poll_mask(state.revents) | (only_filter_knows ? io_peer_ended : 0);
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
    if (apply(descriptor, before, after)) return true;
    // One of two filters may have been changed.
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
        reports.push_back({descriptor, readiness_of(event)});
      }
    }
  }

  void wake() override { wakeups_.send(); }
  int descriptor() const override { return queue_.get(); }

 private:
  bool apply(int descriptor, IoBits before, IoBits after) {
    std::array<KernelEvent, 2> changes{};
    int count = 0;
    for (const IoBits direction : {io_input, io_output}) {
      const Trigger trigger = trigger_of(after, direction);
      if (trigger == trigger_of(before, direction)) continue;
      // The types of these fields, and what follows them, differ between the systems.
      KernelEvent& change = changes[count++];
      change.ident = static_cast<uintptr_t>(descriptor);
      change.filter = direction == io_input ? EVFILT_READ : EVFILT_WRITE;
      change.flags = EV_RECEIPT | (trigger == Trigger::nothing ? EV_DELETE : EV_ADD);
      if (trigger == Trigger::end) {
        change.fflags = NOTE_LOWAT;
        change.data = INT_MAX;
      }
    }
    if (count == 0) return true;
    // Each change gets a receipt, flagged EV_ERROR even for a success, and no event is taken.
    std::array<KernelEvent, 2> receipts{};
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
  std::array<KernelEvent, Driver::max_batch> events_;
};

}  // namespace

extern const Backend kqueue_backend = {"kqueue", start_with_poller<KqueuePoller>};

}  // namespace refloop::detail
