// Ticks, the drain, and the callback scopes that decide when a drain happens.
#pragma once

#include <loopcheck/node/engine.hpp>
#include <loopcheck/node/rejections.hpp>

#include <deque>
#include <memory>

namespace loopcheck::node {

class Tick {
 public:
  virtual ~Tick() = default;
  virtual Completion run() = 0;
};

class Tasks {
 public:
  Tasks(Engine& engine, Rejections& rejections) : engine_(engine), rejections_(rejections) {}

  void next_tick(std::unique_ptr<Tick> tick) { ticks_.push_back(std::move(tick)); }

  // Ticks, microtasks and rejections, until all are done or one throws (TICK-1, TICK-9).
  Completion drain();

  // Runs `body`, which returns a Completion, as a callback from native code. The outermost scope
  // ends with a drain, unless its body threw (TICK-3, TICK-8). Exceptions are reported here;
  // the result is false if there was one.
  template <class Body>
  bool in_scope(Body&& body) {
    ++scope_depth_;
    return close_scope(body());
  }

 private:
  bool close_scope(Completion body);
  Completion run_ticks();

  Engine& engine_;
  Rejections& rejections_;
  std::deque<std::unique_ptr<Tick>> ticks_;
  int scope_depth_ = 0;
};

}  // namespace loopcheck::node
