// Watching the caller's descriptors.
#include "libuv.hpp"

namespace adapters::libuv {
namespace {

static_assert(int{LC_READABLE} == UV_READABLE && int{LC_WRITABLE} == UV_WRITABLE &&
              int{LC_DISCONNECT} == UV_DISCONNECT && int{LC_PRIORITIZED} == UV_PRIORITIZED);

lc_status watch_open(lc_loop* loop, int descriptor, lc_ready_callback on_ready, void* user,
                     lc_handle** result) {
  lc_handle* watcher = allocate<uv_poll_t>(user);
  watcher->on_ready = on_ready;
  if (const int error = uv_poll_init(&loop->uv, uv<uv_poll_t>(watcher), descriptor)) {
    release(watcher);
    return status_of(error);
  }
  *result = watcher;
  return LC_OK;
}

void report(uv_poll_t* watcher, int result, int events) {
  handle_of(watcher)->on_ready(watcher->data, status_of(result), events);
}

lc_status watch_start(lc_handle* watcher, int events) {
  return status_of(uv_poll_start(uv<uv_poll_t>(watcher), events, report));
}

}  // namespace

const lc_descriptors descriptors = {
    .watch_open = watch_open,
    .watch_start = watch_start,
    .watch_stop = [](lc_handle* watcher) { uv_poll_stop(uv<uv_poll_t>(watcher)); },
    .adopt = adopt,
};

}  // namespace adapters::libuv
