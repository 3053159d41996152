// libev. Timers, checking, references, wake-ups, signals and run modes are its own. It has no
// thread pool, and its child watchers work on the default loop only, so neither is offered.
#include <ev.h>

#include <algorithm>
#include <string>

#include "common/deferring_loop.hpp"
#include "common/readiness_streams.hpp"
#include "common/table.hpp"

namespace adapters {
namespace {

using Clock = std::chrono::steady_clock;

template <auto Method, class Owner, class Watcher>
void connect_watcher(Watcher& watcher, Owner* owner) {
  watcher.data = owner;
  ev_set_cb(&watcher, [](struct ev_loop*, Watcher* fired, int) {
    (static_cast<Owner*>(fired->data)->*Method)();
  });
}

class Loop final : public DeferringLoop {
 public:
  explicit Loop(struct ev_loop* made) : ev(made) {
    connect_watcher<&Loop::after_events>(check_, this);
    connect_watcher<&Loop::stay_awake>(idle_, this);
    // libev would otherwise call a check watcher ahead of the iteration's I/O and timers.
    ev_set_priority(&check_, EV_MINPRI);
    ev_check_start(ev, &check_);
    ev_unref(ev);
    now();
  }
  ~Loop() override { ev_loop_destroy(ev); }

  void run() { run_with<0>(); }

  template <int Flags>
  void run_with() {
    if (holds > 0) ev_run(ev, Flags);
  }

  void stop() { ev_break(ev, EVBREAK_ONE); }

  // ev_now() is wall time, so only its progress since the last reading is used.
  uint64_t now() {
    read_at_ = Clock::now();
    ev_now_update(ev);
    ev_now_at_reading_ = ev_now(ev);
    return whole_ms(read_at_);
  }

  uint64_t cached_now() {
    const std::chrono::duration<double> progress(std::max(ev_now(ev) - ev_now_at_reading_, 0.0));
    return whole_ms(read_at_ + std::chrono::duration_cast<Clock::duration>(progress));
  }

  void defer(std::function<void()> task) noexcept override {
    DeferringLoop::defer(std::move(task));
    check_mode_changed();
  }

  void check_mode_changed() noexcept override {
    (is_busy() ? ev_idle_start : ev_idle_stop)(ev, &idle_);
  }

  void count_unreferenced(int change) noexcept override { (change > 0 ? ev_unref : ev_ref)(ev); }

  struct ev_loop* const ev;

 private:
  void stay_awake() {}

  void after_events() {
    end_iteration();
    check_mode_changed();
  }

  ev_check check_{};
  ev_idle idle_{};
  Clock::time_point read_at_;
  ev_tstamp ev_now_at_reading_ = 0;
};

struct ev_loop* ev_of(const lc_handle* handle) { return static_cast<Loop*>(handle->loop)->ev; }

class Timer final : public lc_handle {
 public:
  Timer(Loop* owner, lc_callback on_timeout, void* callback_user)
      : lc_handle(owner, callback_user), on_timeout_(on_timeout) {
    connect_watcher<&Timer::fire>(watcher_, this);
  }

  void start(uint64_t timeout_ms) {
    if (timeout_ms == 0) {
      halt();
      ev_timer_set(&watcher_, 0., 0.);
      ev_timer_start(ev_of(this), &watcher_);
    } else {
      // This moves a started timer within the heap, which is libev's cheapest restart.
      watcher_.repeat = static_cast<double>(timeout_ms) * 1e-3;
      ev_timer_again(ev_of(this), &watcher_);
      watcher_.repeat = 0;
    }
    set_active(true);
  }

  void stop() {
    set_active(false);
    halt();
  }

  void halt() noexcept override { ev_timer_stop(ev_of(this), &watcher_); }

 private:
  void fire() {
    set_active(false);
    on_timeout_(user);
  }

  const lc_callback on_timeout_;
  ev_timer watcher_{};
};

class Wakeup final : public lc_handle {
 public:
  Wakeup(Loop* owner, lc_callback on_wakeup, void* callback_user)
      : lc_handle(owner, callback_user), on_wakeup_(on_wakeup) {
    connect_watcher<&Wakeup::fire>(watcher_, this);
    ev_async_start(owner->ev, &watcher_);
    set_active(true);
  }

  void send() { ev_async_send(ev_of(this), &watcher_); }
  void halt() noexcept override { ev_async_stop(ev_of(this), &watcher_); }

 private:
  void fire() { on_wakeup_(user); }

  const lc_callback on_wakeup_;
  ev_async watcher_{};
};

class Signal final : public lc_handle {
 public:
  Signal(Loop* owner, int number, lc_callback on_signal, void* callback_user)
      : lc_handle(owner, callback_user), on_signal_(on_signal) {
    connect_watcher<&Signal::fire>(watcher_, this);
    ev_signal_set(&watcher_, number);
    ev_signal_start(owner->ev, &watcher_);
    set_active(true);
  }

  void halt() noexcept override { ev_signal_stop(ev_of(this), &watcher_); }

 private:
  void fire() { on_signal_(user); }

  const lc_callback on_signal_;
  ev_signal watcher_{};
};

class Watch {
 public:
  template <auto Method, class Owner>
  void init(Owner* owner, Direction direction) {
    ev_ = ev_of(owner);
    connect_watcher<Method>(watcher_, owner);
    ev_io_set(&watcher_, owner->descriptor, direction == Direction::in ? EV_READ : EV_WRITE);
  }

  void start() { ev_io_start(ev_, &watcher_); }
  void stop() { ev_io_stop(ev_, &watcher_); }

 private:
  struct ev_loop* ev_ = nullptr;
  ev_io watcher_{};
};

using Streams = ReadinessStreams<Watch>;

constexpr lc_control control = {
    .run_once = entry<&Loop::run_with<EVRUN_ONCE>>,
    .run_nowait = entry<&Loop::run_with<EVRUN_NOWAIT>>,
    .stop = entry<&Loop::stop>,
    .cached_now = entry<&Loop::cached_now>,
};

lc_status create(lc_loop** result) {
  struct ev_loop* made = ev_loop_new(EVFLAG_NOENV);
  if (made == nullptr) return LC_UNKNOWN;
  *result = make<Loop>(made);
  return LC_OK;
}

}  // namespace
}  // namespace adapters

const lc_adapter* loopcheck_adapter() {
  using namespace adapters;
  static const std::string version =
      std::to_string(ev_version_major()) + '.' + std::to_string(ev_version_minor());
  static const lc_adapter table = complete_table<Loop, Timer, Wakeup, Signal, Streams, control>({
      .name = "libev",
      .version = version.c_str(),
      .emulated = "close streams stream-pair unix-sockets",
      .create = create,
  });
  return &table;
}
