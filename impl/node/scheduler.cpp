#include <loopcheck/node/scheduler.hpp>

namespace loopcheck::node {

Scheduler::Scheduler(const lc_adapter& adapter, lc_loop* loop, Engine& engine, RejectionMode mode)
    : rejections(mode),
      tasks(engine, rejections),
      timers(adapter, loop, engine, tasks),
      immediates(adapter, loop, engine, tasks),
      adapter_(adapter),
      loop_(loop),
      engine_(engine) {}

void Scheduler::run() {
  engine_.phase_began(Phase::entry);
  tasks.in_scope([this] {
    // Unlike a callback, an entry script that throws is still followed by a drain (TICK-9).
    if (engine_.run_entry() == Completion::threw) engine_.report_exception();
    return Completion::normal;
  });

  // EXIT-1
  do {
    adapter_.run(loop_);
    engine_.phase_began(Phase::before_exit);
    tasks.in_scope([this] { return engine_.emit_before_exit(); });
  } while (adapter_.alive(loop_) != 0);

  engine_.phase_began(Phase::exit);
  tasks.in_scope([this] { return engine_.emit_exit(); });
}

void Scheduler::close() {
  timers.close();
  immediates.close();
}

}  // namespace loopcheck::node
