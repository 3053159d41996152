// The wrapper's watchers and adopted descriptors.
#include "calls.hpp"

namespace faults {
namespace {

void relay_ready(void* user, lc_status status, int events) {
  Handle& watcher = *static_cast<Handle*>(user);
  if (status != LC_OK) watcher.active = false;
  Step step = step_on(watcher, Op::on_ready, events, [](Step& ready) {
    call_user<lc_ready_callback>(ready, static_cast<lc_status>(ready.detail),
                                 static_cast<int>(ready.value));
    return 0;
  });
  step.detail = status;
  dispatch(step);
}

lc_status watch_open(lc_loop* loop, int descriptor, lc_ready_callback on_ready, void* user,
                     lc_handle** result) {
  Handle& watcher = new_handle(record_of(loop), Kind::watch, on_ready, user);
  const lc_status status = perform(watcher, Op::watch_open, descriptor, [&](Step& step) {
    return sound().descriptors.watch_open(step.loop->inner, static_cast<int>(step.value),
                                          relay_ready, &watcher, &watcher.inner);
  });
  *result = hand_over(watcher);
  return status;
}

lc_status watch_start(lc_handle* watcher, int events) {
  return perform(record_of(watcher), Op::watch_start, events, [](Step& step) {
    const lc_status status =
        sound().descriptors.watch_start(step.handle->inner, static_cast<int>(step.value));
    if (status == LC_OK) step.handle->active = step.value != 0;
    return status;
  });
}

lc_status adopt(lc_loop* loop, int descriptor, lc_handle** result) {
  Handle& stream = new_handle(record_of(loop), Kind::stream);
  const lc_status status = perform(stream, Op::adopt, descriptor, [&](Step& step) {
    return sound().descriptors.adopt(step.loop->inner, static_cast<int>(step.value), &stream.inner);
  });
  *result = hand_over(stream);
  return status;
}

}  // namespace

void wrap_descriptors(Tables& tables) {
  tables.descriptors = {
      .watch_open = watch_open,
      .watch_start = watch_start,
      .watch_stop =
          set_active<false, Op::watch_stop, &Tables::descriptors, &lc_descriptors::watch_stop>,
      .adopt = adopt,
  };
}

}  // namespace faults
