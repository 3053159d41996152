// Node's scheduling on one loop, from the entry script to the `exit` event.
#pragma once

#include <loopcheck/node/immediates.hpp>
#include <loopcheck/node/timers.hpp>

namespace loopcheck::node {

class Scheduler {
 public:
  // The loop and the engine must outlive it.
  Scheduler(const lc_adapter& adapter, lc_loop* loop, Engine& engine, RejectionMode mode);

  // Runs the entry script, then the loop until `beforeExit` leaves it dead, then `exit`.
  void run();
  // Lets go of the loop, which must run once more to finish closing.
  void close();

  Rejections rejections;
  Tasks tasks;
  Timers timers;
  Immediates immediates;

 private:
  const lc_adapter& adapter_;
  lc_loop* loop_;
  Engine& engine_;
};

}  // namespace loopcheck::node
