// What libev, libevent and Asio all lack: handles with references and close callbacks. It keeps
// the safety promises of adapter.h, and leaves the order of callbacks to the library.
#pragma once

#include <loopcheck/adapter.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <type_traits>
#include <utility>

struct lc_loop {
  lc_loop() = default;
  lc_loop(const lc_loop&) = delete;
  lc_loop& operator=(const lc_loop&) = delete;
  virtual ~lc_loop() = default;

  // Calls `task` from the loop, soon, after those deferred before it. It holds the loop till then.
  virtual void defer(std::function<void()> task) noexcept = 0;
  virtual void check_mode_changed() noexcept {}
  // The number of active handles that do not hold the loop has changed.
  virtual void count_unreferenced(int /*change*/) noexcept {}

  // Referenced active handles, requests, deferred tasks and busy checking.
  int64_t holds = 0;
  lc_check_mode check_mode = LC_CHECK_OFF;
  lc_callback on_check = nullptr;
  void* check_user = nullptr;
};

struct lc_handle {
  explicit lc_handle(lc_loop* owner, void* callback_user = nullptr)
      : loop(owner), user(callback_user) {}
  lc_handle(const lc_handle&) = delete;
  lc_handle& operator=(const lc_handle&) = delete;
  virtual ~lc_handle() = default;

  // Takes the handle out of the library, as closing begins.
  virtual void halt() noexcept = 0;
  // Comes just before the close callback.
  virtual void cancel_requests() noexcept {}

  void set_active(bool now_active) {
    if (active == now_active) return;
    active = now_active;
    const int change = active ? 1 : -1;
    if (referenced) {
      loop->holds += change;
    } else {
      loop->count_unreferenced(change);
    }
  }

  lc_loop* const loop;
  void* user;
  bool active = false;
  bool referenced = true;
  bool closing = false;
};

namespace adapters {

// Running out of memory ends the process, since nothing may unwind across the interface.
template <class Object, class... Arguments>
// NOLINTNEXTLINE(bugprone-exception-escape)
Object* make(Arguments&&... arguments) noexcept {
  // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new)
  return new Object(std::forward<Arguments>(arguments)...);
}

// A member function as an entry of the table, whose first argument is its loop or handle.
template <auto Method>
struct Entry;

template <class Object, class Result, class... Arguments, Result (Object::*Method)(Arguments...)>
struct Entry<Method> {
  using Opaque = std::conditional_t<std::is_base_of_v<lc_loop, Object>, lc_loop, lc_handle>;
  // NOLINTNEXTLINE(bugprone-exception-escape): as for make().
  static Result call(Opaque* object, Arguments... arguments) noexcept {
    return (static_cast<Object*>(object)->*Method)(arguments...);
  }
};

template <auto Method>
inline constexpr auto entry = &Entry<Method>::call;

// Beyond any process's life, and within every library's arithmetic.
inline constexpr uint64_t longest_timeout_ms = uint64_t{100} * 365 * 24 * 3600 * 1000;

inline uint64_t whole_ms(std::chrono::steady_clock::time_point time) {
  return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

inline bool can_be_caught(int signal) {
  return signal > 0 && signal < NSIG && signal != SIGKILL && signal != SIGSTOP;
}

inline void set_ref(lc_handle* handle, int referenced) {
  const bool was_active = handle->active;
  handle->set_active(false);
  handle->referenced = referenced != 0;
  handle->set_active(was_active);
}

inline void close_handle(lc_handle* handle, lc_callback on_close, void* user) {
  handle->closing = true;
  handle->set_active(false);
  handle->halt();
  handle->loop->defer([=] {
    handle->cancel_requests();
    if (on_close != nullptr) on_close(user);
    delete handle;
  });
}

inline void check_set(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
  loop->holds += int{mode == LC_CHECK_BUSY} - int{loop->check_mode == LC_CHECK_BUSY};
  loop->check_mode = mode;
  loop->on_check = on_check;
  loop->check_user = user;
  loop->check_mode_changed();
}

// The required part of the table, and wake-ups. The caller adds the names and `create`.
template <class Loop, class Timer, class Wakeup>
lc_adapter table_for() {
  return {
      .abi_version = LC_ABI_VERSION,
      .destroy = [](lc_loop* loop) { delete loop; },
      .run = entry<&Loop::run>,
      .alive = [](lc_loop* loop) { return int{loop->holds > 0}; },
      .now = entry<&Loop::now>,
      .check_set = check_set,
      .timer_open = [](lc_loop* loop, lc_callback on_timeout, void* user) -> lc_handle* {
        return make<Timer>(static_cast<Loop*>(loop), on_timeout, user);
      },
      .timer_start = entry<&Timer::start>,
      .timer_stop = entry<&Timer::stop>,
      .set_ref = set_ref,
      .close = close_handle,
      .wakeup_open = [](lc_loop* loop, lc_callback on_wakeup, void* user,
                        lc_handle** wakeup) -> lc_status {
        *wakeup = make<Wakeup>(static_cast<Loop*>(loop), on_wakeup, user);
        return LC_OK;
      },
      .wakeup_send = entry<&Wakeup::send>,
  };
}

template <class Loop, class Signal>
inline constexpr lc_signals signals_for = {
    .open = [](lc_loop* loop, int number, lc_callback on_signal, void* user,
               lc_handle** watcher) -> lc_status {
      if (!can_be_caught(number)) return LC_EINVAL;
      *watcher = make<Signal>(static_cast<Loop*>(loop), number, on_signal, user);
      return LC_OK;
    },
};

}  // namespace adapters
