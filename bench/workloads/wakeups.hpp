// Waking a loop from another thread, and what waiting for that costs.
#pragma once

#include <sys/prctl.h>

#include <atomic>
#include <latch>
#include <thread>
#include <vector>

#include "workloads/pool.hpp"

namespace bench {

// Two loops on two threads wake each other in turn, back to back.
template <class Loop>
class WakeRoundTrip {
 public:
  WakeRoundTrip(benchmark::State& state, const Settings& /*settings*/)
      : trips_(state.max_iterations) {
    answerer_.caller = loop_.template open_wakeup<&WakeRoundTrip::on_answer>(this);
    std::thread thread(&Answerer::serve, &answerer_);
    answerer_.ready.wait();
    measure(state, [this] {
      sent_ns_ = wall_ns();
      Loop::wake(answerer_.wakeup);
      loop_.run();
    });
    answerer_.stopping = true;
    Loop::wake(answerer_.wakeup);
    answerer_.released.count_down();
    thread.join();
    trips_.report(state);
    require(answerer_.answers >= state.max_iterations, "it called back without a wake-up");
  }

 private:
  struct Answerer {
    Loop* loop = nullptr;
    Loop::Wakeup wakeup{};
    Loop::Wakeup caller{};
    std::atomic<bool> stopping = false;
    std::latch ready{1};
    std::latch released{1};  // Nobody is sending any more, so the handle may close.
    alignas(128) int64_t answers = 0;

    void serve() {
      Loop own_loop;
      loop = &own_loop;
      wakeup = own_loop.template open_wakeup<&Answerer::on_call>(this);
      ready.count_down();
      own_loop.run();
      released.wait();
    }

    void on_call() {
      if (stopping) return loop->finish();
      ++answers;
      Loop::wake(caller);
    }
  };

  void on_answer() {
    const int64_t now_ns = wall_ns();
    trips_.add(now_ns - std::exchange(sent_ns_, now_ns));
    if (trips_.full()) return loop_.finish();
    Loop::wake(answerer_.wakeup);
  }

  Answerer answerer_;
  Loop loop_;
  Latencies trips_;
  int64_t sent_ns_ = 0;
};

// Another thread sends events at a fixed rate, and with `ThroughPool` each becomes a job. Latency
// counts from when an event should have been sent, so a hold-up is charged to all that it delays.
template <class Loop, bool ThroughPool>
class Paced {
 public:
  Paced(benchmark::State& state, const Settings& settings)
      : events_(state.max_iterations), latencies_(state.max_iterations), gap_ns_(settings.gap_ns) {
    if constexpr (ThroughPool) require_pool<Loop>();
    wakeup_ = loop_.template open_wakeup<&Paced::on_wakeup>(this);
    const Work work(settings);
    const int64_t cpu_before_ns = process_cpu_ns();
    measure(state, [this] {
      const std::jthread sender(&Paced::send_events, this);
      loop_.run();
    });
    const int64_t cpu_ns = process_cpu_ns() - cpu_before_ns - pacing_cpu_ns_;
    latencies_.report(state);
    if constexpr (ThroughPool) work.require_done(state.max_iterations);
    state.counters["cpu"] = per(cpu_ns, state.max_iterations);
  }

 private:
  struct Event {
    Paced* test = nullptr;
    int64_t due_ns = 0;
    Loop::Job job{};

    void on_done() {
      test->latencies_.add(wall_ns() - due_ns);
      if (test->latencies_.full()) test->loop_.finish();
    }
  };

  void send_events() {
    prctl(PR_SET_TIMERSLACK, 1);
    int64_t due_ns = wall_ns();
    int64_t sending_cpu_ns = 0;
    for (Event& event : events_) {
      due_ns += gap_ns_;
      event.test = this;
      event.due_ns = due_ns;
      sleep_until(due_ns);
      sending_cpu_ns -= thread_cpu_ns();
      ++sent_;
      Loop::wake(wakeup_);
      sending_cpu_ns += thread_cpu_ns();
    }
    pacing_cpu_ns_ = thread_cpu_ns() - sending_cpu_ns;
  }

  void on_wakeup() {
    for (const size_t sent = sent_; received_ < sent; ++received_) {
      Event& event = events_[received_];
      if constexpr (ThroughPool) {
        loop_.template submit<&Work::run, &Event::on_done>(event.job, &event);
      } else {
        event.on_done();
      }
    }
  }

  std::vector<Event> events_;
  Loop loop_;
  Loop::Wakeup wakeup_{};
  Latencies latencies_;
  int64_t gap_ns_;
  std::atomic<size_t> sent_ = 0;
  size_t received_ = 0;
  int64_t pacing_cpu_ns_ = 0;
};

// The share of a core that the process uses while its loop waits, soon after a burst of jobs.
template <class Loop>
class Idle {
 public:
  Idle(benchmark::State& state, const Settings& /*settings*/) {
    measure(state, [this] {
      submit();
      loop_.run();
    });
    loop_.close(timer_);
    require(expiries_ == 2, "its timer did not fire");
    state.counters["cpu_share"] = per(cpu_ns_, wall_ns_);
  }

 private:
  static constexpr int settle_ms = 20;
  static constexpr int watch_ms = 250;

  void submit() {
    if (Loop::has_pool() && jobs_left_-- > 0) {
      loop_.template submit<&Work::run, &Idle::submit>(job_, this);
      return;
    }
    loop_.start(timer_, settle_ms);
  }

  // The first expiry takes the readings, and the second turns them into differences.
  void on_expiry() {
    cpu_ns_ = process_cpu_ns() - cpu_ns_;
    wall_ns_ = wall_ns() - wall_ns_;
    if (++expiries_ == 1) loop_.start(timer_, watch_ms);
  }

  Loop loop_;
  Loop::Timer timer_ = loop_.template open_timer<&Idle::on_expiry>(this);
  Loop::Job job_{};
  int jobs_left_ = 200;
  int expiries_ = 0;
  int64_t cpu_ns_ = 0;
  int64_t wall_ns_ = 0;
};

}  // namespace bench
