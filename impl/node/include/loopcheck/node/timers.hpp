// setTimeout and setInterval: a list for each duration, and one loop timer for them all (TIMER-1).
#pragma once

#include <loopcheck/adapter.h>
#include <loopcheck/node/tasks.hpp>

#include <cstdint>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

namespace loopcheck::node {

using Milliseconds = int64_t;

// Scripts may rewrite a timer's callback, delay and period at any time, so they are asked for.
class Timer : public Collectable {
 public:
  bool referenced() const { return referenced_; }
  // From its start until it has been cleared or has fired for the last time.
  bool live() const { return live_; }

  virtual bool has_callback() = 0;
  virtual Completion fire() = 0;
  // In whole milliseconds. A cleared timer has none.
  virtual std::optional<Milliseconds> delay() = 0;
  virtual bool repeats() = 0;
  // Makes the period the delay.
  virtual void take_period() = 0;

  virtual void on_started(Milliseconds start) = 0;
  virtual void on_ended() = 0;

 private:
  friend class Timers;
  using Queue = std::list<Held<Timer>>;

  Queue* queue_ = nullptr;
  Queue::iterator place_;
  Milliseconds start_ms_ = 0;
  bool referenced_ = true;
  bool live_ = false;
};

class Timers {
 public:
  Timers(const lc_adapter& adapter, lc_loop* loop, Engine& engine, Tasks& tasks);
  Timers(const Timers&) = delete;
  Timers& operator=(const Timers&) = delete;

  // Starts or refreshes it (TIMER-13).
  void start(Timer& timer);
  void clear(Timer& timer);
  void set_referenced(Timer& timer, bool referenced);
  size_t referenced_count() const { return referenced_count_; }

  // Closes the loop timer. Nothing else may be called afterwards.
  void close();

 private:
  // The stored expiry, then a sequence number.
  using Rank = std::pair<Milliseconds, uint64_t>;
  struct List {
    Milliseconds duration_ms;
    Rank rank;
    Timer::Queue timers;
  };
  static constexpr Milliseconds never = std::numeric_limits<Milliseconds>::max();

  // In timer_lists.cpp.
  Milliseconds read_clock();
  void append(Timer& timer, Milliseconds duration_ms, Milliseconds start_ms);
  static void unlink(Timer& timer);
  void postpone(List& list, Milliseconds expiry_ms);
  void drop(const List& list);
  void end(Timer& timer);
  void count_reference(bool added);

  // In timer_pass.cpp.
  void on_timeout();
  Completion run_due_lists(Milliseconds now_ms);
  Completion run_list(List& list, Milliseconds now_ms);
  Completion run_timer(Timer& timer);
  void rearm();

  const lc_adapter& adapter_;
  lc_loop* loop_;
  Engine& engine_;
  Tasks& tasks_;
  lc_handle* handle_;
  uint64_t origin_ms_;

  // Shared, because a callback may clear the list that is running.
  std::unordered_map<Milliseconds, std::shared_ptr<List>> by_duration_;
  std::map<Rank, std::shared_ptr<List>> by_rank_;
  uint64_t next_sequence_ = 0;
  Milliseconds armed_for_ms_ = never;
  Milliseconds last_read_ms_ = 0;
  size_t referenced_count_ = 0;
};

}  // namespace loopcheck::node
