// kqueue(2) over Linux. Where the manual leaves a choice, this takes the awkward one: the two
// filters of a descriptor are reported far apart, and a rejected change hides all ready events.
// A socket's error is not copied to `fflags`, since reading it on Linux would clear it.
#include <sys/event.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <span>

#include "event_queue.hpp"

namespace emulation {
namespace {

using Event = struct kevent;

class Kqueue final : public EventQueue {
 public:
  void forget(int descriptor) override {
    const auto is_its = [&](const Event& filter) { return descriptor_of(filter) == descriptor; };
    if (std::erase_if(filters_, is_its) > 0) show_filters(descriptor);
  }

  // Returns zero or an errno value.
  int apply(const Event& change) {
    const bool awaits_end = change.fflags == NOTE_LOWAT && change.data == INT_MAX;
    const bool awaits_urgent = change.filter == EVFILT_EXCEPT && change.fflags == NOTE_OOB;
    if ((change.flags & ~(EV_ADD | EV_DELETE | EV_ONESHOT | EV_RECEIPT)) != 0 ||
        (change.fflags != 0 && !awaits_end && !awaits_urgent)) {
      refuse("a change has flags that are not emulated");
    }
    const bool adds = (change.flags & EV_ADD) != 0;
    if (adds == ((change.flags & EV_DELETE) != 0)) refuse("a change must either add or delete");
    if (change.filter != EVFILT_READ && change.filter != EVFILT_WRITE && !awaits_urgent)
      return EINVAL;
    if (!is_open(descriptor_of(change))) return EBADF;
    const auto known = find(change);
    if (known == filters_.end()) {
      if (!adds) return ENOENT;
      filters_.push_back(change);
    } else if (adds) {
      known->udata = change.udata;
      known->fflags = change.fflags;
    } else {
      filters_.erase(known);
    }
    show_filters(descriptor_of(change));
    return 0;
  }

  int collect(std::span<Event> events, const timespec* timeout,
              std::unique_lock<std::mutex>& lock) {
    std::ranges::stable_partition(filters_, [](const Event& each) { return !reads(each); });
    const std::vector<Event> asked = filters_;
    std::vector<pollfd> watched;
    watched.reserve(asked.size());
    for (const Event& filter : asked) {
      watched.push_back({.fd = descriptor_of(filter), .events = mask_of(filter)});
    }
    if (!wait_for(watched, timeout, lock)) return fail_with(EINTR);

    std::size_t count = 0;
    for (std::size_t i = 0; i < asked.size() && count < events.size(); ++i) {
      if (watched[i].revents == 0) continue;
      const auto filter = find(asked[i]);
      if (filter == filters_.end()) continue;
      events[count++] = report(*filter, watched[i].revents);
      // A reported filter goes to the back, so that a short list starves none.
      filters_.erase(filter);
      if ((asked[i].flags & EV_ONESHOT) == 0) {
        filters_.push_back(asked[i]);
      } else {
        show_filters(descriptor_of(asked[i]));
      }
    }
    return static_cast<int>(count);
  }

 private:
  static int descriptor_of(const Event& event) { return static_cast<int>(event.ident); }
  static bool reads(const Event& event) { return event.filter == EVFILT_READ; }

  static short mask_of(const Event& filter) {
    if (filter.filter == EVFILT_EXCEPT) return POLLPRI;
    if (filter.fflags == NOTE_LOWAT) return reads(filter) ? POLLRDHUP : POLLHUP;
    return reads(filter) ? POLLIN | POLLRDHUP : POLLOUT;
  }

  void show_filters(int descriptor) const {
    int events = 0;
    for (const Event& filter : filters_) {
      if (descriptor_of(filter) == descriptor) events |= mask_of(filter);
    }
    show_readiness(descriptor, events);
  }

  static Event report(Event event, short readiness) {
    event.flags &= EV_ONESHOT;
    event.fflags = 0;
    // Linux reports a pipe with no reader as an error.
    if ((readiness & (POLLHUP | (reads(event) ? POLLRDHUP : POLLERR))) != 0) event.flags |= EV_EOF;
    int waiting_bytes = 0;
    if (reads(event)) ioctl(descriptor_of(event), FIONREAD, &waiting_bytes);
    event.data = waiting_bytes;
    return event;
  }

  std::vector<Event>::iterator find(const Event& key) {
    return std::ranges::find_if(filters_, [&](const Event& filter) {
      return filter.ident == key.ident && filter.filter == key.filter;
    });
  }

  std::vector<Event> filters_;
};

}  // namespace
}  // namespace emulation

int kqueue() {
  const auto lock = emulation::lock_queues();
  return emulation::open_queue(std::make_unique<emulation::Kqueue>());
}

int kevent(int queue, const struct kevent* changes, int change_count, struct kevent* events,
           int event_capacity, const timespec* timeout) {
  using namespace emulation;
  auto lock = lock_queues();
  auto* const filters = dynamic_cast<Kqueue*>(find_queue(queue));
  if (filters == nullptr) return fail_with(EBADF);
  if (change_count < 0 || event_capacity < 0 || !is_valid(timeout)) return fail_with(EINVAL);

  int replies = 0;
  for (Event change : std::span(changes, static_cast<std::size_t>(change_count))) {
    const int error = filters->apply(change);
    if (error == 0 && (change.flags & EV_RECEIPT) == 0) continue;
    // With no room for a reply, the remaining changes are lost.
    if (replies == event_capacity) return error != 0 ? fail_with(error) : replies;
    change.flags = EV_ERROR;
    change.data = error;
    events[replies++] = change;
  }
  if (replies > 0 || event_capacity == 0) return replies;
  return filters->collect({events, static_cast<std::size_t>(event_capacity)}, timeout, lock);
}
