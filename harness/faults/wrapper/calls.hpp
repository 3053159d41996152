// The parts from which the wrapper's table functions are made.
#pragma once

#include <utility>

#include "steps.hpp"

namespace faults {

inline Loop& record_of(lc_loop* loop) { return *reinterpret_cast<Loop*>(loop); }
inline Handle& record_of(lc_handle* handle) { return *reinterpret_cast<Handle*>(handle); }
inline lc_handle* outward(Handle* handle) { return reinterpret_cast<lc_handle*>(handle); }

using Action = std::function<int64_t(Step&)>;

inline Step step_on(Loop& loop, Op op, int64_t value, Action action) {
  return {.op = op, .loop = &loop, .value = value, .action = std::move(action)};
}

inline Step step_on(Handle& handle, Op op, int64_t value, Action action) {
  return {.op = op,
          .loop = handle.loop,
          .handle = &handle,
          .value = value,
          .action = std::move(action)};
}

// Dispatches a step on a loop or a handle. `action` takes the Step, and may return nothing.
template <class Subject, class Function>
auto perform(Subject& subject, Op op, int64_t value, const Function& action) {
  using Result = decltype(action(std::declval<Step&>()));
  return static_cast<Result>(dispatch(step_on(subject, op, value, [action](Step& step) -> int64_t {
    if constexpr (std::is_void_v<Result>) {
      action(step);
      return 0;
    } else {
      return static_cast<int64_t>(action(step));
    }
  })));
}

// For the functions that take only a handle, and start or stop it.
template <bool Active, Op Call, auto Table, auto Function>
void set_active(lc_handle* handle) {
  perform(record_of(handle), Call, 0, [](Step& step) {
    step.handle->active = Active;
    (sound().*Table.*Function)(step.handle->inner);
  });
}

template <class Callback>
void set_callback(Handle& handle, Callback callback, void* user) {
  handle.callback = reinterpret_cast<void (*)()>(callback);
  handle.user = user;
}

template <class Callback, class... Arguments>
void call_user(const Step& step, Arguments... arguments) {
  reinterpret_cast<Callback>(step.handle->callback)(step.handle->user, arguments...);
}

// The sound adapter's callback for a handle whose own callback takes no arguments.
template <Op Event>
void relay(void* handle) {
  perform(*static_cast<Handle*>(handle), Event, 0,
          [](Step& step) { call_user<lc_callback>(step); });
}

template <class Callback = lc_callback>
Handle& new_handle(Loop& loop, Kind kind, Callback callback = nullptr, void* user = nullptr) {
  Handle& handle = *loop.handles.emplace_back(new Handle);
  handle.loop = &loop;
  handle.place = std::prev(loop.handles.end());
  handle.kind = kind;
  handle.active =
      kind == Kind::wakeup || kind == Kind::listener || kind == Kind::signal || kind == Kind::child;
  set_callback(handle, callback, user);
  return handle;
}

// Returns the handle as its user sees it, or deletes it if the sound adapter opened none.
inline lc_handle* hand_over(Handle& handle) {
  if (handle.inner != nullptr) return outward(&handle);
  handle.loop->handles.erase(handle.place);
  delete &handle;
  return nullptr;
}

// Makes a handle for one that the sound adapter has opened, or null for null.
inline lc_handle* adopt_stream(Loop& loop, lc_handle* inner) {
  Handle& stream = new_handle(loop, Kind::stream);
  stream.inner = inner;
  return hand_over(stream);
}

// Closes a handle through `call`, which takes the sound adapter's handle, callback and user.
lc_status close_with(Handle& handle, lc_callback on_close, void* user,
                     lc_status (*call)(lc_handle*, lc_callback, void*));

// Each replaces its own functions in a copy of the sound tables.
void wrap_sockets(Tables& tables);
void wrap_descriptors(Tables& tables);
void wrap_jobs_and_processes(Tables& tables);

}  // namespace faults
