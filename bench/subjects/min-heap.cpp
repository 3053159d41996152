// The textbook timer queue, with no loop around it: the model that refloop's timers are tested
// against.
#include <chrono>
#include <loopcheck/adapter.hpp>

#include "subjects/direct.hpp"
#include "timers/heap_model.hpp"

namespace bench {
namespace {

using refloop::detail::TimerHeap;

class HeapLoop {
 public:
  struct Node : TimerHeap::Node {
    lc_callback on_expiry = nullptr;
    void* owner = nullptr;
  };
  using Timer = Node*;

  static std::string introduce(const Settings& /*settings*/) { return ""; }

  // A timer that a callback starts is never among those that the same pass runs.
  void run() {
    while (!heap_.empty()) {
      now_ms();
      const uint64_t pass_began = starts_;
      while (!heap_.empty() && heap_.top().deadline_ms <= now_ms_ &&
             heap_.top().sequence < pass_began) {
        auto& due = static_cast<Node&>(heap_.top());
        heap_.remove(due);
        due.on_expiry(due.owner);
      }
    }
  }

  uint64_t now_ms() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return now_ms_ = std::chrono::floor<std::chrono::milliseconds>(now).count();
  }

  template <auto OnExpiry>
  Timer open_timer(void* owner) {
    Timer timer = arena_.make<Node>();
    timer->on_expiry = loopcheck::callback<OnExpiry>;
    timer->owner = owner;
    return timer;
  }
  void start(Timer timer, uint64_t timeout_ms) {
    stop(timer);
    heap_.insert(*timer, now_ms_ + timeout_ms);
    ++starts_;
  }
  void stop(Timer timer) {
    if (timer->scheduled()) heap_.remove(*timer);
  }
  static void close(Timer /*timer*/) {}

 private:
  Arena arena_;
  TimerHeap heap_;
  uint64_t starts_ = 0;
  uint64_t now_ms_ = 0;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::HeapLoop>(argc, argv); }
