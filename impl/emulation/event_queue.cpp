#include "event_queue.hpp"

#include <fcntl.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace emulation {
namespace {

// A forked child inherits no queue, and must not touch a lock that another thread may have held.
std::atomic<pid_t> owner{0};

// Never destroyed: descriptors are still closed while the process ends.
std::map<int, std::unique_ptr<EventQueue>>& queues() {
  static auto* const table = new std::map<int, std::unique_ptr<EventQueue>>;
  return *table;
}

void before_close(int descriptor) {
  if (owner != getpid()) return;
  const auto lock = lock_queues();
  prepare_to_close(descriptor);
  queues().erase(descriptor);
  for (const auto& [name, queue] : queues()) queue->forget(descriptor);
}

}  // namespace

[[gnu::weak]] void prepare_to_close(int /*descriptor*/) {}
[[gnu::weak]] void prepare_to_wait(bool /*may_block*/) {}

void EventQueue::show_readiness(int descriptor, int events) const {
  epoll_event event = {.events = static_cast<uint32_t>(events)};
  epoll_ctl(epoll_, EPOLL_CTL_DEL, descriptor, &event);
  if (events != 0) epoll_ctl(epoll_, EPOLL_CTL_ADD, descriptor, &event);
}

std::unique_lock<std::mutex> lock_queues() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

int open_queue(std::unique_ptr<EventQueue> queue) {
  // Neither system marks a new queue close-on-exec.
  const int descriptor = epoll_create1(0);
  if (descriptor < 0) return -1;
  if (owner.exchange(getpid()) != getpid()) queues().clear();
  queue->epoll_ = descriptor;
  queues()[descriptor] = std::move(queue);
  return descriptor;
}

EventQueue* find_queue(int descriptor) {
  const auto found = queues().find(descriptor);
  return found == queues().end() ? nullptr : found->second.get();
}

bool is_open(int descriptor) { return fcntl(descriptor, F_GETFD) != -1; }

bool is_valid(const timespec* timeout) {
  return timeout == nullptr ||
         (timeout->tv_sec >= 0 && timeout->tv_nsec >= 0 && timeout->tv_nsec < 1'000'000'000);
}

bool wait_for(std::vector<pollfd>& watched, const timespec* timeout,
              std::unique_lock<std::mutex>& lock) {
  prepare_to_wait(timeout == nullptr || timeout->tv_sec != 0 || timeout->tv_nsec != 0);
  lock.unlock();
  const int result = ppoll(watched.data(), watched.size(), timeout, nullptr);
  const int error = errno;
  lock.lock();
  if (result < 0 && error != EINTR) refuse("Linux would not watch the queue's descriptors");
  for (const pollfd& entry : watched) {
    if ((entry.revents & POLLNVAL) != 0) refuse("a watched descriptor vanished without close()");
  }
  return result >= 0;
}

int fail_with(int error) {
  errno = error;
  return -1;
}

void refuse(const char* misuse) {
  std::fprintf(stderr, "the emulated system refuses: %s\n", misuse);
  std::abort();
}

}  // namespace emulation

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap option fixes these names.
extern "C" int __real_close(int descriptor);

extern "C" int __wrap_close(int descriptor) {
  emulation::before_close(descriptor);
  return __real_close(descriptor);
}
// NOLINTEND(bugprone-reserved-identifier)
