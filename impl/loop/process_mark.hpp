#pragma once

#include <atomic>

#include "threads/platform.hpp"

namespace refloop::detail {

// Tells, without a system call, whether its owner has come to this process through fork().
class ProcessMark {
 public:
  ProcessMark() {
    [[maybe_unused]] static const bool counting = (call_after_fork([] { ++forks_; }), true);
  }

  bool inherited() const { return made_after_ != forks_.load(std::memory_order_relaxed); }

 private:
  static inline std::atomic<unsigned> forks_ = 0;  // Between the first process and this one.
  unsigned made_after_ = forks_;
};

}  // namespace refloop::detail
