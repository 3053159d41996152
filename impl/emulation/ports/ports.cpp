// Event ports over Linux. Where the manual leaves a choice, this takes the awkward one: a wait that
// a signal ends leaves the count as the caller set it, and a wait with a zero time-out reports
// ETIME even when it returns events.
#include <port.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <span>

#include "event_queue.hpp"

namespace emulation {
namespace {

using std::chrono::nanoseconds;
using std::chrono::seconds;
using Clock = std::chrono::steady_clock;

class Port final : public EventQueue {
 public:
  void forget(int descriptor) override { dissociate(descriptor); }

  void associate(int descriptor, int events, void* user) {
    dissociate(descriptor);
    associations_.push_back({.descriptor = descriptor, .events = events, .user = user});
    show_readiness(descriptor, events | POLLERR);
  }

  bool dissociate(int descriptor) {
    const std::size_t count = std::erase_if(
        associations_, [&](const Association& each) { return each.descriptor == descriptor; });
    if (count > 0) show_readiness(descriptor, 0);
    return count > 0;
  }

  int retrieve(std::span<port_event_t> list, uint_t& count, const timespec* timeout,
               std::unique_lock<std::mutex>& lock) {
    const bool looks_only = timeout != nullptr && timeout->tv_sec == 0 && timeout->tv_nsec == 0;
    const Clock::time_point start = Clock::now();
    const std::vector<Association> asked = associations_;
    std::vector<pollfd> watched;
    watched.reserve(asked.size());
    for (const Association& each : asked) {
      watched.push_back({.fd = each.descriptor, .events = static_cast<short>(each.events)});
    }

    std::vector<port_event_t> ready;
    std::size_t ready_before = 0;
    do {
      ready_before = ready.size();
      const timespec left = timeout != nullptr ? time_left(*timeout, start) : timespec{};
      if (!wait_for(watched, timeout != nullptr ? &left : nullptr, lock)) return fail_with(EINTR);
      for (std::size_t i = 0; i < asked.size() && ready.size() < list.size(); ++i) {
        if (watched[i].revents == 0) continue;
        ready.push_back({.portev_events = watched[i].revents,
                         .portev_source = PORT_SOURCE_FD,
                         .portev_object = static_cast<std::uintptr_t>(asked[i].descriptor),
                         .portev_user = asked[i].user});
        watched[i].fd = -1;
      }
    } while (ready.size() > ready_before && ready.size() < count);

    // Retrieving an event ends its association.
    for (const port_event_t& event : ready) dissociate(static_cast<int>(event.portev_object));
    std::ranges::copy(ready, list.begin());
    const bool timed_out = looks_only || ready.size() < count;
    count = static_cast<uint_t>(ready.size());
    return timed_out ? fail_with(ETIME) : 0;
  }

 private:
  struct Association {
    int descriptor;
    int events;
    void* user;
  };

  static timespec time_left(const timespec& timeout, Clock::time_point start) {
    const nanoseconds whole = seconds(timeout.tv_sec) + nanoseconds(timeout.tv_nsec);
    const auto left_ns = std::max(whole - (Clock::now() - start), nanoseconds(0)).count();
    return {.tv_sec = left_ns / 1'000'000'000, .tv_nsec = left_ns % 1'000'000'000};
  }

  std::vector<Association> associations_;
};

// Null, with errno set, unless `port` is one. The lock must be held.
Port* find_port(int port) {
  auto* const found = dynamic_cast<Port*>(find_queue(port));
  if (found == nullptr) errno = is_open(port) ? EBADFD : EBADF;
  return found;
}

Port* find_port_for(int port, int source, std::uintptr_t object) {
  Port* const found = find_port(port);
  if (found == nullptr) return nullptr;
  if (source == PORT_SOURCE_FD && is_open(static_cast<int>(object))) return found;
  errno = source == PORT_SOURCE_FD ? EBADFD : EINVAL;
  return nullptr;
}

}  // namespace
}  // namespace emulation

using namespace emulation;

int port_create() {
  const auto lock = lock_queues();
  return open_queue(std::make_unique<Port>());
}

int port_associate(int port, int source, std::uintptr_t object, int events, void* user) {
  const auto lock = lock_queues();
  Port* const found = find_port_for(port, source, object);
  if (found == nullptr) return -1;
  if ((events & ~(POLLIN | POLLOUT | POLLPRI | POLLRDHUP | POLLERR | POLLHUP)) != 0) {
    refuse("an association asks for events that illumos lacks");
  }
  found->associate(static_cast<int>(object), events, user);
  return 0;
}

int port_dissociate(int port, int source, std::uintptr_t object) {
  const auto lock = lock_queues();
  Port* const found = find_port_for(port, source, object);
  if (found == nullptr) return -1;
  return found->dissociate(static_cast<int>(object)) ? 0 : fail_with(ENOENT);
}

int port_getn(int port, port_event_t* list, uint_t capacity, uint_t* count, timespec* timeout) {
  auto lock = lock_queues();
  Port* const found = find_port(port);
  if (found == nullptr) return -1;
  if (list == nullptr || count == nullptr || !is_valid(timeout)) return fail_with(EINVAL);
  if (capacity == 0 || *count == 0) refuse("asking for no events is not emulated");
  if (*count > capacity) return fail_with(EINVAL);
  return found->retrieve({list, capacity}, *count, timeout, lock);
}
