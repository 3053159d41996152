// Parking with the standard library, for systems with no file of their own.
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "threads/platform.hpp"

namespace refloop::detail {

struct Parker::State {
  std::mutex mutex;
  std::condition_variable changed;
  bool unparked = false;
};

Parker::Parker() : state_(std::make_unique<State>()) {}
Parker::~Parker() = default;

void Parker::park() {
  std::unique_lock lock(state_->mutex);
  state_->changed.wait(lock, [this] { return state_->unparked; });
  state_->unparked = false;
}

bool Parker::park_for(int64_t timeout_ns) {
  std::unique_lock lock(state_->mutex);
  const std::chrono::nanoseconds timeout(timeout_ns);
  state_->changed.wait_for(lock, timeout, [this] { return state_->unparked; });
  return std::exchange(state_->unparked, false);
}

void Parker::unpark() {
  {
    const std::lock_guard lock(state_->mutex);
    state_->unparked = true;
  }
  state_->changed.notify_one();
}

}  // namespace refloop::detail
