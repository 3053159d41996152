// The loop, its phases, timers and wake-ups, and the exported table.
#include <memory>

#include "common/extensions.hpp"
#include "libuv.hpp"

namespace adapters::libuv {
namespace {

lc_status create(lc_loop** result) noexcept {
  auto loop = std::make_unique<lc_loop>();
  if (const int error = uv_loop_init(&loop->uv)) return status_of(error);
  loop->uv.data = loop.get();
  uv_check_init(&loop->uv, &loop->check);
  uv_unref(reinterpret_cast<uv_handle_t*>(&loop->check));
  uv_idle_init(&loop->uv, &loop->idle);
  *result = loop.release();
  return LC_OK;
}

void destroy(lc_loop* loop) {
  uv_close(reinterpret_cast<uv_handle_t*>(&loop->check), nullptr);
  uv_close(reinterpret_cast<uv_handle_t*>(&loop->idle), nullptr);
  // A stop request that no run has seen uses up the first of these.
  uv_run(&loop->uv, UV_RUN_NOWAIT);
  uv_run(&loop->uv, UV_RUN_NOWAIT);
  if (uv_loop_close(&loop->uv) == 0) delete loop;
}

template <uv_run_mode Mode>
void run(lc_loop* loop) {
  uv_run(&loop->uv, Mode);
}

uint64_t now(lc_loop* loop) {
  uv_update_time(&loop->uv);
  return uv_now(&loop->uv);
}

// As for Node's immediates: an unreferenced check handle calls, and an idle handle keeps it busy.
void check_set(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
  loop->on_check = on_check;
  loop->check.data = user;
  if (mode == LC_CHECK_OFF) {
    uv_check_stop(&loop->check);
  } else {
    uv_check_start(&loop->check, [](uv_check_t* check) {
      static_cast<lc_loop*>(check->loop->data)->on_check(check->data);
    });
  }
  if (mode == LC_CHECK_BUSY) {
    uv_idle_start(&loop->idle, [](uv_idle_t*) {});
  } else {
    uv_idle_stop(&loop->idle);
  }
}

template <class Uv, int (*Init)(uv_loop_t*, Uv*)>
lc_handle* open(lc_loop* loop, lc_callback callback, void* user) {
  lc_handle* handle = allocate<Uv>(user);
  handle->callback = callback;
  Init(&loop->uv, uv<Uv>(handle));
  return handle;
}

void timer_start(lc_handle* timer, uint64_t timeout_ms) {
  uv_timer_start(uv<uv_timer_t>(timer), call_back, timeout_ms, 0);
}

void timer_stop(lc_handle* timer) { uv_timer_stop(uv<uv_timer_t>(timer)); }

void set_ref(lc_handle* handle, int referenced) {
  (referenced != 0 ? uv_ref : uv_unref)(uv(handle));
}

lc_status wakeup_open(lc_loop* loop, lc_callback on_wakeup, void* user, lc_handle** result) {
  lc_handle* wakeup = allocate<uv_async_t>(user);
  wakeup->callback = on_wakeup;
  if (const int error = uv_async_init(&loop->uv, uv<uv_async_t>(wakeup), call_back)) {
    release(wakeup);
    return status_of(error);
  }
  *result = wakeup;
  return LC_OK;
}

void wakeup_send(lc_handle* wakeup) { uv_async_send(uv<uv_async_t>(wakeup)); }

lc_handle* phase_open(lc_loop* loop, lc_phase phase, lc_callback on_phase, void* user) {
  if (phase == LC_PHASE_IDLE) return open<uv_idle_t, uv_idle_init>(loop, on_phase, user);
  if (phase == LC_PHASE_PREPARE) return open<uv_prepare_t, uv_prepare_init>(loop, on_phase, user);
  return open<uv_check_t, uv_check_init>(loop, on_phase, user);
}

void phase_start(lc_handle* handle) {
  const uv_handle_type type = uv(handle)->type;
  if (type == UV_IDLE) uv_idle_start(uv<uv_idle_t>(handle), call_back);
  if (type == UV_PREPARE) uv_prepare_start(uv<uv_prepare_t>(handle), call_back);
  if (type == UV_CHECK) uv_check_start(uv<uv_check_t>(handle), call_back);
}

void phase_stop(lc_handle* handle) {
  const uv_handle_type type = uv(handle)->type;
  if (type == UV_IDLE) uv_idle_stop(uv<uv_idle_t>(handle));
  if (type == UV_PREPARE) uv_prepare_stop(uv<uv_prepare_t>(handle));
  if (type == UV_CHECK) uv_check_stop(uv<uv_check_t>(handle));
}

int64_t poll_timeout(lc_loop* loop) { return uv_backend_timeout(&loop->uv); }

constexpr lc_control control = {
    .run_once = run<UV_RUN_ONCE>,
    .run_nowait = run<UV_RUN_NOWAIT>,
    .stop = [](lc_loop* loop) { uv_stop(&loop->uv); },
    .cached_now = [](lc_loop* loop) { return uv_now(&loop->uv); },
};

constexpr lc_phases phases = {
    .open = phase_open, .start = phase_start, .stop = phase_stop, .poll_timeout = poll_timeout};

constexpr lc_embedding embedding = {
    .descriptor = [](lc_loop* loop) { return uv_backend_fd(&loop->uv); }, .timeout = poll_timeout};

lc_adapter make_table() {
  lc_adapter table = {
      .abi_version = LC_ABI_VERSION,
      .name = "libuv",
      .version = uv_version_string(),
      .emulated = "jobs",
      .create = create,
      .destroy = destroy,
      .run = run<UV_RUN_DEFAULT>,
      .alive = [](lc_loop* loop) { return uv_loop_alive(&loop->uv); },
      .now = now,
      .check_set = check_set,
      .timer_open = open<uv_timer_t, uv_timer_init>,
      .timer_start = timer_start,
      .timer_stop = timer_stop,
      .set_ref = set_ref,
      .close = close,
      .work_submit = work_submit,
      .wakeup_open = wakeup_open,
      .wakeup_send = wakeup_send,
      .extension = find_extension<control, phases, jobs, stream_pair, unix_sockets, udp, signals,
                                  processes, descriptors, tcp_sockets, embedding>,
  };
  add_streams(table);
  return table;
}

}  // namespace

void finish_close(uv_handle_t* closed) {
  lc_handle* handle = handle_of(closed);
  if (handle->on_close != nullptr) handle->on_close(handle->close_user);
  release(handle);
}

void close(lc_handle* handle, lc_callback on_close, void* user) {
  handle->on_close = on_close;
  handle->close_user = user;
  uv_close(uv(handle), finish_close);
}

}  // namespace adapters::libuv

const lc_adapter* loopcheck_adapter() {
  static const lc_adapter table = adapters::libuv::make_table();
  return &table;
}
