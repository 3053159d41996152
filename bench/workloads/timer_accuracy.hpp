// Whether timers fire in order and on time.
#pragma once

#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

#include "workloads/timers.hpp"

namespace bench {

// Starts, restarts and cancels timers at random while others expire, with many equal deadlines.
template <class Loop>
class TimerOrder {
 public:
  explicit TimerOrder(const Settings& settings)
      : timeouts_(settings, 0), entries_(settings.count), changes_left_(3 * settings.count) {
    require_subject_clock(loop_);
    for (Entry& entry : entries_) {
      entry.test = this;
      entry.timer = loop_.template open_timer<&Entry::on_expiry>(&entry);
    }
  }

  ~TimerOrder() {
    for (const Entry& entry : entries_) loop_.close(entry.timer);
    loop_.close(pacer_);
  }

  void run(benchmark::State& state) {
    measure(state, [this] {
      on_turn();
      loop_.run();
    });
    require(started_ == 0 && unexpected_ == 0, "its timers did not each fire once");
    state.counters["misordered"] = static_cast<double>(misordered_);
    state.counters["early"] = static_cast<double>(early_);
  }

 private:
  // The deadline, then the place in the order of starts.
  using Rank = std::pair<int64_t, int64_t>;

  struct Entry {
    TimerOrder* test = nullptr;
    Loop::Timer timer{};
    Rank rank;
    bool started = false;

    void on_expiry() { test->judge(*this); }
  };

  // The clock jumps on every other turn only. Timers fire on the turns between, where it all but
  // stands still, so that it shows an early one.
  void on_turn() {
    const bool over = changes_left_ <= 0 && started_ == 0;
    if (over || subject_clock::now_ms() > last_change_ms_ + (2 * timeouts_.longest_ms()) + 100) {
      return;
    }
    jumping_ = !jumping_;
    if (jumping_ && changes_left_ > 0) change_timers();
    loop_.start(pacer_, 0);
    const auto jump_ms = std::uniform_int_distribution<int64_t>(1, 8)(timeouts_.random());
    subject_clock::advance(jumping_ ? (jump_ms * ns_per_ms) - ns_per_us : ns_per_us);
  }

  void change_timers() {
    loop_.now_ms();
    last_change_ms_ = subject_clock::now_ms();
    for (int change = 0; change < 500; ++change, --changes_left_) {
      Entry& entry = entries_[timeouts_.random()() % entries_.size()];
      const bool cancel = change % 5 == 0;
      started_ += int{!cancel} - int{entry.started};
      entry.started = !cancel;
      if (cancel) {
        loop_.stop(entry.timer);
        continue;
      }
      const int64_t timeout_ms = timeouts_.next_ms(change);
      entry.rank = {last_change_ms_ + timeout_ms, ++starts_};
      loop_.start(entry.timer, timeout_ms);
    }
  }

  void judge(Entry& entry) {
    if (!std::exchange(entry.started, false)) {
      ++unexpected_;
      return;
    }
    --started_;
    if (entry.rank.first > subject_clock::now_ms()) ++early_;
    if (entry.rank < std::exchange(last_fired_, entry.rank)) ++misordered_;
  }

  Timeouts timeouts_;
  std::vector<Entry> entries_;
  Loop loop_;
  Loop::Timer pacer_ = loop_.template open_timer<&TimerOrder::on_turn>(this);
  int64_t changes_left_;
  int64_t last_change_ms_ = subject_clock::now_ms() + 1000;
  bool jumping_ = false;
  int64_t starts_ = 0;
  int64_t started_ = 0;
  Rank last_fired_;
  int64_t unexpected_ = 0;
  int64_t misordered_ = 0;
  int64_t early_ = 0;
};

template <class Loop>
void timer_order(benchmark::State& state, const Settings& settings) {
  subject_clock::freeze();
  TimerOrder<Loop>(settings).run(state);
}

// How far from one millisecond a 1 ms timer takes, on the real clock. Early counts like late.
template <class Loop>
class Lateness {
 public:
  Lateness(benchmark::State& state, const Settings& settings)
      : errors_(state.max_iterations), random_(settings.seed) {
    measure(state, [this] {
      start();
      loop_.run();
    });
    loop_.close(timer_);
    errors_.report(state);
    state.counters["cpu"] = per(cpu_ns_, state.iterations());
  }

 private:
  void start() {
    // Keeps the starts from locking onto the clock's whole milliseconds.
    spin_for(std::uniform_int_distribution<int64_t>(0, 300 * ns_per_us)(random_));
    cpu_ns_ -= process_cpu_ns();
    due_ns_ = wall_ns() + ns_per_ms;
    loop_.now_ms();
    loop_.start(timer_, 1);
  }

  void on_expiry() {
    errors_.add(std::abs(wall_ns() - due_ns_));
    cpu_ns_ += process_cpu_ns();
    if (!errors_.full()) start();
  }

  Loop loop_;
  Loop::Timer timer_ = loop_.template open_timer<&Lateness::on_expiry>(this);
  Latencies errors_;
  std::mt19937_64 random_;
  int64_t due_ns_ = 0;
  int64_t cpu_ns_ = 0;
};

}  // namespace bench
