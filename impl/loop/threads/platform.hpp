// What the pool needs of the system's threads. Each platform has its own.
#pragma once

#include <refloop/status.hpp>

#include <cstdint>
#include <memory>

namespace refloop::detail {

// Puts one thread to sleep until another wakes it. It never spins.
class Parker {
 public:
  Parker();
  ~Parker();

  // Returns once for each unpark(), which may come first.
  void park();
  // The same, but returns false if the time runs out first.
  bool park_for(int64_t timeout_ns);
  void unpark();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// How many threads of this process can run at once, as of the first call.
unsigned available_cores();
// Whether some thread of any process is waiting for a core just now. False if that is unknown.
bool cores_are_overbooked();
constexpr int unknown_core = -1;
int current_core();
// Moves this thread to another core that it may use, without pinning it. Returns whether it did.
bool leave_core();

// The thread is detached, and takes no signal that is sent to the process.
Status start_worker_thread(void (*run)(void* context), void* context);
// Has `reset` called in the child of every later fork, where the workers do not exist.
void call_after_fork(void (*reset)());

}  // namespace refloop::detail
