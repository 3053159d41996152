// What must hold in whatever state a case or a generated program leaves its loop. A breach ends the
// process as a failure.
#pragma once

#include "loop.hpp"

namespace native {

inline constexpr int default_pool_size = 4;

// The loop makes no long series of turns in which it calls nothing back. Checking must be on.
void expect_no_spin(Loop& loop);

// As many jobs as the pool has threads can run at once, and half of them may be slow.
void expect_whole_pool(Loop& loop);

// Handles of each kind that the loop has, each with an event pending.
class Bystanders {
 public:
  explicit Bystanders(Loop& loop);
  Bystanders(const Bystanders&) = delete;
  Bystanders& operator=(const Bystanders&) = delete;

  // Runs the loop to its end. Each of them closes when its event comes.
  void expect_served();

 private:
  struct Bystander {
    const lc_adapter* api;
    lc_handle* handle = nullptr;

    void close();
    void read(int64_t size, const char* bytes);
  };

  Loop& loop_;
  Bystander timer_;
  Bystander wakeup_;
  Bystander reader_;
};

}  // namespace native
