// What libev, libevent and Asio all lack: handles with references and close callbacks. It keeps
// the safety promises of adapter.h, and leaves the order of callbacks to the library.
#pragma once

#include <loopcheck/adapter.h>

#include <chrono>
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

}  // namespace adapters
