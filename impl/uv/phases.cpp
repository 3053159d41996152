// uv_idle_t, uv_prepare_t and uv_check_t. In each template, `callback` is the type's field for it.
#include "handle.hpp"

namespace uv_layer {
namespace {

using refloop::Phase;
using refloop::PhaseHandle;

template <auto callback, class UvHandle>
int init(uv_loop_t* loop, UvHandle* handle, uv_handle_type type, Phase phase) {
  init_handle(loop, as_handle(handle), type);
  handle->*callback = nullptr;
  attach(as_handle(handle),
         PhaseHandle::open(inner(loop), phase, [handle] { (handle->*callback)(handle); }));
  return 0;
}

// A handle that is started already keeps its callback.
template <auto callback, class UvHandle>
int start(UvHandle* handle, void (*on_phase)(UvHandle*)) {
  if (uv_is_active(as_handle(handle))) return 0;
  if (on_phase == nullptr) return UV_EINVAL;
  handle->*callback = on_phase;
  if (!is_closing(handle)) inner_handle<PhaseHandle>(handle)->start();
  return 0;
}

int stop(uv_handle_t* handle) {
  if (!is_closing(handle)) inner_handle<PhaseHandle>(handle)->stop();
  return 0;
}

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_idle_init(uv_loop_t* loop, uv_idle_t* idle) {
  return init<&uv_idle_t::idle_cb>(loop, idle, UV_IDLE, Phase::idle);
}
int uv_idle_start(uv_idle_t* idle, uv_idle_cb on_idle) {
  return start<&uv_idle_t::idle_cb>(idle, on_idle);
}
int uv_idle_stop(uv_idle_t* idle) { return stop(as_handle(idle)); }

int uv_prepare_init(uv_loop_t* loop, uv_prepare_t* prepare) {
  return init<&uv_prepare_t::prepare_cb>(loop, prepare, UV_PREPARE, Phase::prepare);
}
int uv_prepare_start(uv_prepare_t* prepare, uv_prepare_cb on_prepare) {
  return start<&uv_prepare_t::prepare_cb>(prepare, on_prepare);
}
int uv_prepare_stop(uv_prepare_t* prepare) { return stop(as_handle(prepare)); }

int uv_check_init(uv_loop_t* loop, uv_check_t* check) {
  return init<&uv_check_t::check_cb>(loop, check, UV_CHECK, Phase::check);
}
int uv_check_start(uv_check_t* check, uv_check_cb on_check) {
  return start<&uv_check_t::check_cb>(check, on_check);
}
int uv_check_stop(uv_check_t* check) { return stop(as_handle(check)); }
