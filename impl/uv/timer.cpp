// uv_timer_t. One that repeats is started again just before its callback.
#include <algorithm>

#include "handle.hpp"

using namespace uv_layer;

int uv_timer_init(uv_loop_t* loop, uv_timer_t* timer) {
  init_handle(loop, as_handle(timer), UV_TIMER);
  timer->timer_cb = nullptr;
  timer->timeout = timer->repeat = 0;
  attach(as_handle(timer), refloop::Timer::open(inner(loop), [timer] {
           uv_timer_again(timer);
           timer->timer_cb(timer);
         }));
  return 0;
}

int uv_timer_start(uv_timer_t* timer, uv_timer_cb on_timeout, uint64_t timeout_ms,
                   uint64_t repeat_ms) {
  if (is_closing(timer) || on_timeout == nullptr) return UV_EINVAL;
  const uint64_t now_ms = uv_now(timer->loop);
  timer->timer_cb = on_timeout;
  timer->timeout = now_ms + std::min(timeout_ms, UINT64_MAX - now_ms);
  timer->repeat = repeat_ms;
  inner_handle<refloop::Timer>(timer)->start(timeout_ms);
  return 0;
}

int uv_timer_stop(uv_timer_t* timer) {
  if (!is_closing(timer)) inner_handle<refloop::Timer>(timer)->stop();
  return 0;
}

int uv_timer_again(uv_timer_t* timer) {
  if (timer->timer_cb == nullptr) return UV_EINVAL;
  if (timer->repeat != 0) uv_timer_start(timer, timer->timer_cb, timer->repeat, timer->repeat);
  return 0;
}

void uv_timer_set_repeat(uv_timer_t* timer, uint64_t repeat_ms) { timer->repeat = repeat_ms; }
uint64_t uv_timer_get_repeat(const uv_timer_t* timer) { return timer->repeat; }

uint64_t uv_timer_get_due_in(const uv_timer_t* timer) {
  return timer->timeout - std::min(timer->timeout, uv_now(timer->loop));
}
