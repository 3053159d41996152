// What the emulations of kqueue and event ports share: a descriptor that names a queue, a wait on
// Linux's own readiness, and word of every close(), which the linker routes through here.
#pragma once

#include <poll.h>

#include <ctime>
#include <memory>
#include <mutex>
#include <vector>

namespace emulation {

class EventQueue {
 public:
  virtual ~EventQueue() = default;
  // The process is about to close `descriptor`. Called on any thread, with the lock held.
  virtual void forget(int descriptor) = 0;

 protected:
  // Makes the queue's own descriptor readable while `descriptor` has one of poll's `events`.
  void show_readiness(int descriptor, int events) const;

 private:
  friend int open_queue(std::unique_ptr<EventQueue> queue);
  int epoll_ = -1;
};

// Guards every queue. It is not held while waiting.
std::unique_lock<std::mutex> lock_queues();

// Returns the queue's descriptor, which owns it; or -1 with errno set. The lock must be held.
int open_queue(std::unique_ptr<EventQueue> queue);

// Null unless `descriptor` names a queue. The lock must be held.
EventQueue* find_queue(int descriptor);

// These do nothing unless kqueue/bsd_sockets.cpp is linked. The lock must be held.
void prepare_to_close(int descriptor);
void prepare_to_wait(bool may_block);

bool is_open(int descriptor);
bool is_valid(const timespec* timeout);

// Fills in `revents`, without the lock. Returns false when a signal ended the wait.
bool wait_for(std::vector<pollfd>& watched, const timespec* timeout,
              std::unique_lock<std::mutex>& lock);

// Sets errno and returns -1.
int fail_with(int error);

// Ends the process, for a call that some real system would mistreat or that is not emulated.
[[noreturn]] void refuse(const char* misuse);

}  // namespace emulation
