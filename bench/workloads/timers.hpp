// The cost of starting, restarting, cancelling and expiring timers, on a clock that never waits.
//
// A zero-delay timer, the pacer, does the work a batch a turn and moves the clock on. Being always
// due, it also wakes a loop that has handed its next deadline to the kernel.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "support/clock.hpp"
#include "support/measure.hpp"
#include "workloads/timeouts.hpp"

namespace bench {

template <class Loop>
void require_subject_clock(Loop& loop) {
  const uint64_t before_ms = loop.now_ms();
  subject_clock::advance(ns_per_s);
  if (loop.now_ms() - before_ms < 999) {
    throw Unsupported("it does not read the time through clock_gettime");
  }
}

template <class Loop>
class TimerCycle {
 public:
  // Every timer is started, restarted, cancelled, started again and left to expire.
  enum Stage { starting, restarting, cancelling, starting_again, expiring, stage_count };

  // With `watch_turns`, the clock moves a millisecond a turn and every turn is timed.
  TimerCycle(const Settings& settings, bool watch_turns)
      : count_(settings.count),
        timeouts_(settings, 3 * turns_a_stage()),
        watch_turns_(watch_turns),
        expiry_step_ms_(watch_turns ? 1 : expiry_step_ms(settings)) {
    require_subject_clock(loop_);
    if constexpr (requires { loop_.expect_timeouts(timeouts_.fixed_ms()); }) {
      loop_.expect_timeouts(timeouts_.fixed_ms());
    }
    for (auto& script : scripts_) script.resize(count_);
    bytes_before_ = resident_bytes();
    for (Operation& operation : scripts_[starting]) {
      operation.timer = loop_.template open_timer<&TimerCycle::on_expiry>(this);
    }
    for (auto& script : scripts_) script = scripts_[starting];
    // Lets the subject's arrays grow before anything is timed.
    for (const Operation& each : scripts_[starting])
      loop_.start(each.timer, timeouts_.longest_ms());
    for (const Operation& each : scripts_[starting]) loop_.stop(each.timer);
    loop_.run();
  }

  ~TimerCycle() {
    for (const Operation& operation : scripts_[starting]) loop_.close(operation.timer);
    loop_.close(pacer_);
  }

  void run() {
    write_scripts();
    stage_ = starting;
    position_ = expired_ = last_deadline_ms_ = 0;
    const int64_t cpu_before_ns = process_cpu_ns();
    stage_began_ns_ = wall_ns();
    pace(1);
    loop_.run();
    cpu_ns_ += process_cpu_ns() - cpu_before_ns;
    require(expired_ == count_, "its timers did not each fire once");
    require(stage_ == stage_count && subject_clock::now_ms() >= last_deadline_ms_ - 1,
            "its timers fired too soon");
    ++cycles_;
  }

  void report(benchmark::State& state) const {
    const int64_t timers = count_ * cycles_;
    const double start_ns = per(stage_ns_[starting] + stage_ns_[starting_again], 2 * timers);
    const double rest_ns =
        per(stage_ns_[restarting] + stage_ns_[cancelling] + stage_ns_[expiring], timers);
    auto& counters = state.counters;
    counters["start"] = start_ns;
    counters["restart"] = per(stage_ns_[restarting], timers);
    counters["cancel"] = per(stage_ns_[cancelling], timers);
    counters["expire"] = per(stage_ns_[expiring], timers);
    counters["time"] = start_ns + rest_ns;
    // A cycle has two starts, and the figures count one.
    counters["cpu"] = per(cpu_ns_, timers) * (start_ns + rest_ns) / ((2 * start_ns) + rest_ns);
    if (count_ >= fewest_to_weigh) counters["bytes"] = per(peak_bytes_ - bytes_before_, count_);
    if (watch_turns_) counters["worst_turn"] = static_cast<double>(worst_turn_ns_);
  }

 private:
  static constexpr int64_t operations_a_turn = 1000;
  static constexpr int64_t expiries_a_turn = 250;
  // With fewer, whole pages and reused memory swamp the figure.
  static constexpr int64_t fewest_to_weigh = 1'000'000;

  struct Operation {
    Loop::Timer timer;
    int64_t timeout_ms;
  };

  [[nodiscard]] int64_t turns_a_stage() const { return (count_ / operations_a_turn) + 1; }

  [[nodiscard]] int64_t expiry_step_ms(const Settings& settings) const {
    if (settings.late != 0 || count_ <= expiries_a_turn) return timeouts_.longest_ms() + 1;
    return std::max<int64_t>(1, settings.span_ms * expiries_a_turn / count_);
  }

  // New ones for each cycle, or a branch predictor would learn a short script by heart.
  void write_scripts() {
    std::ranges::shuffle(scripts_[restarting], timeouts_.random());
    std::ranges::shuffle(scripts_[cancelling], timeouts_.random());
    for (const Stage stage : {starting, restarting, starting_again}) {
      int64_t position = 0;
      for (Operation& each : scripts_[stage]) each.timeout_ms = timeouts_.next_ms(position++);
    }
  }

  void on_turn() {
    if (watch_turns_) worst_turn_ns_ = std::max(worst_turn_ns_, thread_cpu_ns() - turn_began_ns_);
    if (stage_is_over()) end_stage();
    if (stage_ == stage_count) return;
    if (stage_ == expiring) return pace(expiry_step_ms_);
    if (expired_ == 0) run_batch();
    if (expired_ == 0) pace(1);
  }

  [[nodiscard]] bool stage_is_over() const {
    if (stage_ != expiring) return position_ == count_;
    // A loop that loses a timer must not keep the pacer going for ever.
    const int64_t give_up_ms = last_deadline_ms_ + (100 * expiry_step_ms_);
    return expired_ >= count_ || subject_clock::now_ms() > give_up_ms;
  }

  void end_stage() {
    stage_ns_[stage_] += wall_ns() - stage_began_ns_;
    if (count_ >= fewest_to_weigh) peak_bytes_ = std::max(peak_bytes_, resident_bytes());
    stage_ = static_cast<Stage>(stage_ + 1);
    position_ = 0;
    stage_began_ns_ = wall_ns();
  }

  void run_batch() {
    const auto batch = std::span(scripts_[stage_])
                           .subspan(position_, std::min(operations_a_turn, count_ - position_));
    position_ += std::ssize(batch);
    if (stage_ == cancelling) {
      for (const Operation& each : batch) loop_.stop(each.timer);
      return;
    }
    int64_t longest_ms = 0;
    for (const Operation& each : batch) {
      loop_.start(each.timer, each.timeout_ms);
      longest_ms = std::max(longest_ms, each.timeout_ms);
    }
    if (stage_ == starting_again) {
      last_deadline_ms_ = std::max(last_deadline_ms_, subject_clock::now_ms() + longest_ms);
    }
  }

  void pace(int64_t step_ms) {
    loop_.start(pacer_, 0);
    subject_clock::advance(step_ms * ns_per_ms);
    // CPU time, so that being preempted is not taken for a stall.
    if (watch_turns_) turn_began_ns_ = thread_cpu_ns();
  }

  void on_expiry() { ++expired_; }

  int64_t count_;
  Timeouts timeouts_;
  bool watch_turns_;
  int64_t expiry_step_ms_;
  Loop loop_;
  Loop::Timer pacer_ = loop_.template open_timer<&TimerCycle::on_turn>(this);
  std::array<std::vector<Operation>, expiring> scripts_;

  int64_t cycles_ = 0;
  Stage stage_ = starting;
  int64_t position_ = 0;
  int64_t expired_ = 0;
  int64_t last_deadline_ms_ = 0;

  std::array<int64_t, stage_count> stage_ns_{};
  int64_t stage_began_ns_ = 0;
  int64_t cpu_ns_ = 0;
  int64_t turn_began_ns_ = 0;
  int64_t worst_turn_ns_ = 0;
  int64_t bytes_before_ = 0;
  int64_t peak_bytes_ = 0;
};

template <class Loop, bool WatchTurns>
void timer_cycles(benchmark::State& state, const Settings& settings) {
  subject_clock::freeze();
  TimerCycle<Loop> cycle(settings, WatchTurns);
  const int64_t end_ns = wall_ns() + (settings.sample_ms * ns_per_ms);
  measure(state, [&] {
    do {
      cycle.run();
    } while (wall_ns() < end_ns && subject_clock::now_ms() < subject_clock::latest_ms);
  });
  cycle.report(state);
}

}  // namespace bench
