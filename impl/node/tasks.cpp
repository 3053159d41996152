#include <loopcheck/node/tasks.hpp>

namespace loopcheck::node {

Completion Tasks::run_ticks() {
  while (!ticks_.empty()) {
    const auto tick = std::move(ticks_.front());
    ticks_.pop_front();
    if (tick->run() == Completion::threw) return Completion::threw;
  }
  return Completion::normal;
}

Completion Tasks::drain() {
  bool reported = false;
  do {
    do {
      if (run_ticks() == Completion::threw) return Completion::threw;
      engine_.run_microtasks();
    } while (!ticks_.empty());
    if (rejections_.report(reported) == Completion::threw) return Completion::threw;
  } while (reported);
  return Completion::normal;
}

bool Tasks::close_scope(Completion body) {
  Completion outcome = body;
  if (body == Completion::normal && scope_depth_ == 1) outcome = drain();
  if (outcome == Completion::threw) engine_.report_exception();
  --scope_depth_;
  return outcome == Completion::normal;
}

}  // namespace loopcheck::node
