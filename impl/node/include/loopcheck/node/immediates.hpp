// setImmediate: one list, run from the loop's check phase (IMM-1).
#pragma once

#include <loopcheck/adapter.h>
#include <loopcheck/node/tasks.hpp>

#include <list>

namespace loopcheck::node {

class Immediate : public Collectable {
 public:
  // False once it has run or been cleared.
  bool referenced() const { return referenced_; }

  virtual Completion fire() = 0;
  // It is about to run, or was cleared.
  virtual void on_ended() = 0;

 private:
  friend class Immediates;
  using Queue = std::list<Held<Immediate>>;

  Queue* queue_ = nullptr;
  Queue::iterator place_;
  bool referenced_ = false;
};

class Immediates {
 public:
  Immediates(const lc_adapter& adapter, lc_loop* loop, Engine& engine, Tasks& tasks);
  Immediates(const Immediates&) = delete;
  Immediates& operator=(const Immediates&) = delete;

  void add(Immediate& immediate);
  void clear(Immediate& immediate);
  void set_referenced(Immediate& immediate, bool referenced);
  size_t referenced_count() const { return referenced_count_; }

  // Stops checking. Nothing else may be called afterwards.
  void close() { set_mode(LC_CHECK_OFF); }

 private:
  void on_check();
  Completion run_batch();
  static void end(Immediate& immediate);
  void set_mode(lc_check_mode mode);

  const lc_adapter& adapter_;
  lc_loop* loop_;
  Engine& engine_;
  Tasks& tasks_;

  // The two lists trade places, so that an immediate's list never has to change.
  Immediate::Queue lists_[2];
  Immediate::Queue* waiting_ = &lists_[0];
  Immediate::Queue* batch_ = &lists_[1];
  size_t referenced_count_ = 0;
  lc_check_mode mode_ = LC_CHECK_OFF;
};

}  // namespace loopcheck::node
