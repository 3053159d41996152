// Several threads wake one loop.
#pragma once

#include <sys/prctl.h>

#include <atomic>
#include <thread>
#include <vector>

#include "support/clock.hpp"
#include "support/measure.hpp"
#include "support/settings.hpp"

namespace bench {

// Each sender leaves a gap between its sends, and does not wait for the loop. A send's latency
// lasts until the first callback that follows it, so sends that merge are each counted.
template <class Loop>
class Senders {
 public:
  Senders(benchmark::State& state, const Settings& settings)
      : gap_ns_(settings.gap_ns),
        duration_ns_(settings.sample_ms * ns_per_ms),
        senders_(settings.count),
        latencies_(settings.count * most_sends()),
        running_(settings.count) {
    wakeup_ = loop_.template open_wakeup<&Senders::on_wakeup>(this);
    for (Sender& sender : senders_) sender.sent_at_ns.resize(most_sends());
    int64_t cpu_ns = 0;
    measure(state, [&] {
      std::vector<std::jthread> threads;
      threads.reserve(senders_.size());
      for (Sender& sender : senders_) threads.emplace_back([&] { send(sender); });
      cpu_ns = thread_cpu_ns();
      loop_.run();
      cpu_ns = thread_cpu_ns() - cpu_ns;
    });
    int64_t sends = 0;
    for (const Sender& sender : senders_) sends += sender.sent;
    latencies_.expect_only(sends);
    latencies_.report(state);
    state.counters["cpu"] = per(cpu_ns, sends);
  }

 private:
  // No sleep is shorter, so a sender computes through a shorter gap.
  static constexpr int64_t shortest_sleep_ns = 50 * ns_per_us;

  struct Sender {
    alignas(128) std::vector<int64_t> sent_at_ns;
    alignas(128) std::atomic<int64_t> sent = 0;
    alignas(128) int64_t received = 0;
  };

  [[nodiscard]] int64_t most_sends() const { return (duration_ns_ / gap_ns_) + 1; }

  void send(Sender& sender) {
    prctl(PR_SET_TIMERSLACK, 1);
    const int64_t end_ns = wall_ns() + duration_ns_;
    int64_t now_ns = 0;
    for (int64_t sent = 0; now_ns < end_ns && sent < std::ssize(sender.sent_at_ns);) {
      gap_ns_ < shortest_sleep_ns ? spin_for(gap_ns_) : sleep_until(wall_ns() + gap_ns_);
      sender.sent_at_ns[sent] = now_ns = wall_ns();
      sender.sent = ++sent;
      Loop::wake(wakeup_);
    }
    --running_;
    Loop::wake(wakeup_);
  }

  void on_wakeup() {
    const bool is_last = running_ == 0;
    for (Sender& sender : senders_) {
      const int64_t sent = sender.sent;
      if (sent == sender.received) continue;
      const int64_t now_ns = wall_ns();
      while (sender.received < sent) latencies_.add(now_ns - sender.sent_at_ns[sender.received++]);
    }
    if (is_last) loop_.finish();
  }

  int64_t gap_ns_;
  int64_t duration_ns_;
  std::vector<Sender> senders_;
  Loop::Wakeup wakeup_{};
  alignas(128) Loop loop_;
  Latencies latencies_;
  std::atomic<int64_t> running_;
};

}  // namespace bench
