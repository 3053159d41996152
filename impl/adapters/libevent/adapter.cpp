// libevent. Timers, wake-ups and signals are its own. It has no thread pool, and version 2.1 has no
// hook after an iteration, so checking follows each call of event_base_loop(EVLOOP_ONCE).
// Streams use plain events: bufferevents copy, read 4 KiB at a time and report no single write.
#include <event2/event.h>
#include <event2/event_struct.h>
#include <event2/thread.h>

#include <algorithm>

#include "common/deferring_loop.hpp"
#include "common/readiness_streams.hpp"
#include "common/table.hpp"

namespace adapters {
namespace {

class Loop final : public DeferringLoop {
 public:
  explicit Loop(event_base* made) : base(made) {}
  ~Loop() override { event_base_free(base); }

  void run() {
    while (holds > 0) {
      event_base_loop(base, EVLOOP_ONCE | (is_busy() ? EVLOOP_NONBLOCK : EVLOOP_NO_EXIT_ON_EMPTY));
      end_iteration();
    }
  }

  uint64_t now() {
    const uint64_t now_ms = whole_ms(std::chrono::steady_clock::now());
    event_base_update_cache_time(base);
    return now_ms;
  }

  event_base* const base;
};

template <auto Method, class Owner>
void assign(event& target, Owner* owner, evutil_socket_t source, short what) {
  const auto call = [](evutil_socket_t, short, void* self) {
    (static_cast<Owner*>(self)->*Method)();
  };
  event_assign(&target, static_cast<Loop*>(owner->loop)->base, source, what, call, owner);
}

// A handle that is one event.
class EventHandle : public lc_handle {
 public:
  EventHandle(Loop* owner, lc_callback callback, void* callback_user)
      : lc_handle(owner, callback_user), callback_(callback) {}

  void halt() noexcept final { event_del(&event_); }
  void fire() { callback_(user); }

 protected:
  event event_{};

 private:
  const lc_callback callback_;
};

// Common timeouts are not used: they need the few durations to be known in advance.
class Timer final : public EventHandle {
 public:
  Timer(Loop* owner, lc_callback on_timeout, void* callback_user)
      : EventHandle(owner, on_timeout, callback_user) {
    assign<&Timer::expire>(event_, this, -1, 0);
  }

  void start(uint64_t timeout_ms) {
    timeout_ms = std::min(timeout_ms, longest_timeout_ms);
    const timeval timeout = {.tv_sec = static_cast<time_t>(timeout_ms / 1000),
                             .tv_usec = static_cast<suseconds_t>(timeout_ms % 1000 * 1000)};
    event_add(&event_, &timeout);
    set_active(true);
  }

  void stop() {
    set_active(false);
    halt();
  }

 private:
  void expire() {
    set_active(false);
    fire();
  }
};

class Wakeup final : public EventHandle {
 public:
  Wakeup(Loop* owner, lc_callback on_wakeup, void* callback_user)
      : EventHandle(owner, on_wakeup, callback_user) {
    assign<&Wakeup::fire>(event_, this, -1, 0);
    set_active(true);
  }

  void send() { event_active(&event_, 0, 0); }
};

class Signal final : public EventHandle {
 public:
  Signal(Loop* owner, int number, lc_callback on_signal, void* callback_user)
      : EventHandle(owner, on_signal, callback_user) {
    assign<&Signal::fire>(event_, this, number, EV_SIGNAL | EV_PERSIST);
    event_add(&event_, nullptr);
    set_active(true);
  }
};

class Watch {
 public:
  template <auto Method, class Owner>
  void init(Owner* owner, Direction direction) {
    assign<Method>(event_, owner, owner->descriptor,
                   direction == Direction::in ? EV_READ | EV_PERSIST : EV_WRITE | EV_PERSIST);
  }

  void start() { event_add(&event_, nullptr); }
  void stop() { event_del(&event_); }

 private:
  event event_{};
};

using Streams = ReadinessStreams<Watch>;

lc_status create(lc_loop** result) {
  // event_active() from another thread needs libevent's locks.
  static const int threads_error = evthread_use_pthreads();
  event_config* config = threads_error == 0 ? event_config_new() : nullptr;
  if (config == nullptr) return LC_ENOMEM;
  event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_IGNORE_ENV |
                                    EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
  event_base* made = event_base_new_with_config(config);
  event_config_free(config);
  if (made == nullptr) return LC_UNKNOWN;
  *result = make<Loop>(made);
  return LC_OK;
}

}  // namespace
}  // namespace adapters

const lc_adapter* loopcheck_adapter() {
  using namespace adapters;
  static const lc_adapter table = complete_table<Loop, Timer, Wakeup, Signal, Streams>({
      .name = "libevent",
      .version = event_get_version(),
      .emulated = "check close ref streams stream-pair unix-sockets",
      .create = create,
  });
  return &table;
}
