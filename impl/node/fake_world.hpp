// For tests: a loop with a clock that only moves when told, and an engine whose scripts are
// lambdas.
#pragma once

#include <loopcheck/node/scheduler.hpp>

#include <algorithm>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace loopcheck::node::testing {

// Has one timer and the check phase, in libuv's order. Poll sleeps by moving the clock.
struct FakeLoop {
  uint64_t now_ms = 1000;
  uint64_t cached_ms = 1000;
  std::optional<uint64_t> deadline_ms;
  bool timer_referenced = true;
  int timer_starts = 0;
  int turn = 0;
  lc_check_mode check_mode = LC_CHECK_OFF;
  std::function<void()> on_timeout;
  std::function<void()> on_check;

  bool alive() const { return check_mode == LC_CHECK_BUSY || (deadline_ms && timer_referenced); }

  void run_timers() {
    if (!deadline_ms || *deadline_ms > now_ms) return;
    deadline_ms.reset();
    on_timeout();
  }

  void run() {
    if (!alive()) return;
    run_timers();
    do {
      ++turn;
      if (alive() && check_mode != LC_CHECK_BUSY)
        now_ms = std::max(now_ms, deadline_ms.value_or(0));
      const auto check = on_check;  // The callback may replace it.
      if (check_mode != LC_CHECK_OFF) check();
      run_timers();
    } while (alive());
  }

  static FakeLoop& of(void* opaque) { return *static_cast<FakeLoop*>(opaque); }
};

inline const lc_adapter fake_adapter{
    .run = [](lc_loop* loop) { FakeLoop::of(loop).run(); },
    .alive = [](lc_loop* loop) { return FakeLoop::of(loop).alive() ? 1 : 0; },
    .now = [](lc_loop* loop) { return FakeLoop::of(loop).cached_ms = FakeLoop::of(loop).now_ms; },
    .check_set =
        [](lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
          FakeLoop::of(loop).check_mode = mode;
          FakeLoop::of(loop).on_check = [=] { on_check(user); };
        },
    .timer_open =
        [](lc_loop* loop, lc_callback on_timeout, void* user) {
          FakeLoop::of(loop).on_timeout = [=] { on_timeout(user); };
          return reinterpret_cast<lc_handle*>(loop);
        },
    .timer_start =
        [](lc_handle* timer, uint64_t timeout_ms) {
          FakeLoop& loop = FakeLoop::of(timer);
          loop.deadline_ms = loop.cached_ms + timeout_ms;
          ++loop.timer_starts;
        },
    .set_ref = [](lc_handle* timer,
                  int wanted) { FakeLoop::of(timer).timer_referenced = wanted != 0; },
};

using Script = std::function<void()>;
// What a script throws.
struct Thrown {};

inline Completion attempt(const Script& script) {
  try {
    if (script) script();
    return Completion::normal;
  } catch (const Thrown&) {
    return Completion::threw;
  }
}

template <class Base>
struct Fake : Base {
  Script script;
  int holds = 0;
  bool ended = false;

  void retain() override { ++holds; }
  void release() override { --holds; }
  Completion fire() override { return attempt(Script(script)); }
  void on_ended() override { ended = true; }
};

using FakeImmediate = Fake<Immediate>;

struct FakeTimer : Fake<Timer> {
  std::optional<Milliseconds> delay_ms;
  bool is_interval = false;

  bool has_callback() override { return script != nullptr; }
  std::optional<Milliseconds> delay() override { return delay_ms; }
  bool repeats() override { return is_interval; }
  void take_period() override {}
  void on_started(Milliseconds /*start*/) override {}
};

// Its methods read like the script that they stand for. Every uncaught exception is handled.
class World : private Engine {
  std::deque<FakeTimer> timers_;
  std::deque<FakeImmediate> immediates_;

 public:
  explicit World(RejectionMode mode = RejectionMode::raise)
      : scheduler(fake_adapter, reinterpret_cast<lc_loop*>(&loop), *this, mode) {}

  // Returns the words that were said, separated by spaces.
  std::string run(Script entry) {
    entry_ = std::move(entry);
    scheduler.run();
    return said_;
  }

  void say(const std::string& word) { said_ += (said_.empty() ? "" : " ") + word; }
  Script saying(const std::string& word) {
    return [this, word] { say(word); };
  }
  void busy(uint64_t duration_ms) { loop.now_ms += duration_ms; }

  void microtask(Script script) { microtasks_.push_back(std::move(script)); }
  void tick(Script script) {
    struct ScriptTick : Tick {
      Script script;
      Completion run() override { return attempt(script); }
    };
    auto queued = std::make_unique<ScriptTick>();
    queued->script = std::move(script);
    scheduler.tasks.next_tick(std::move(queued));
  }

  FakeTimer& timeout(Milliseconds delay_ms, Script script) {
    FakeTimer& timer = timers_.emplace_back();
    timer.script = std::move(script);
    timer.delay_ms = delay_ms;
    scheduler.timers.start(timer);
    return timer;
  }
  void clear(FakeTimer& timer) {
    timer.script = nullptr;
    scheduler.timers.clear(timer);
    timer.delay_ms.reset();
  }

  FakeImmediate& immediate(Script script) {
    FakeImmediate& added = immediates_.emplace_back();
    added.script = std::move(script);
    scheduler.immediates.add(added);
    return added;
  }

  FakeLoop loop;
  Scheduler scheduler;
  Script before_exit;
  Script on_exit;

 private:
  void run_microtasks() override {
    while (!microtasks_.empty()) {
      const Script script = std::move(microtasks_.front());
      microtasks_.pop_front();
      if (attempt(script) == Completion::threw) report_exception();
    }
  }
  void report_exception() override { say("caught"); }
  Completion run_entry() override { return attempt(entry_); }
  Completion emit_before_exit() override { return attempt(before_exit); }
  Completion emit_exit() override { return attempt(on_exit); }

  Script entry_;
  std::deque<Script> microtasks_;
  std::string said_;
};

}  // namespace loopcheck::node::testing
