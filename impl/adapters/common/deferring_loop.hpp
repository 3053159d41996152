// A queue of deferred tasks, for libraries that have none that gives way to I/O.
#pragma once

#include <vector>

#include "handles.hpp"

namespace adapters {

class DeferringLoop : public lc_loop {
 public:
  void defer(std::function<void()> task) noexcept override {
    ++holds;
    deferred_.push_back(std::move(task));
  }

 protected:
  bool is_busy() const { return check_mode == LC_CHECK_BUSY || !deferred_.empty(); }

  // Follows the library's own callbacks, in each of its iterations.
  void end_iteration() {
    if (check_mode != LC_CHECK_OFF) on_check(check_user);
    running_.swap(deferred_);
    for (const auto& task : running_) {
      --holds;
      task();
    }
    running_.clear();
  }

 private:
  std::vector<std::function<void()>> deferred_;
  std::vector<std::function<void()>> running_;
};

}  // namespace adapters
