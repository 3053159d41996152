// A Node addon that tells the tracer of `loopcheck explain` where the loop is, which JavaScript
// cannot see. Its handles are unreferenced and none is due while poll waits, so they change neither
// liveness nor poll's timeout. It opens no callback scope, so it runs no ticks or microtasks.
#include <node_api.h>
#include <uv.h>

#include <utility>

namespace {

napi_env environment = nullptr;
napi_ref listener = nullptr;
uv_loop_t* loop = nullptr;
uv_prepare_t before_poll;
uv_check_t after_poll;
uv_timer_t in_timers;

napi_value number(double value) {
  napi_value result = nullptr;
  napi_create_double(environment, value, &result);
  return result;
}

// Calls listener(phase, timeoutMs).
void report(const char* phase, int timeout_ms = 0) {
  napi_handle_scope scope = nullptr;
  napi_open_handle_scope(environment, &scope);
  napi_value function = nullptr;
  napi_value arguments[] = {nullptr, number(timeout_ms)};
  napi_get_reference_value(environment, listener, &function);
  napi_create_string_utf8(environment, phase, NAPI_AUTO_LENGTH, arguments);
  napi_call_function(environment, function, function, 2, arguments, nullptr);
  napi_close_handle_scope(environment, scope);
}

// libuv answers zero while it has descriptors to register, though poll will register them and wait.
int poll_timeout_ms() {
  uv__queue& unregistered = loop->watcher_queue;
  const uv__queue kept = std::exchange(unregistered, {&unregistered, &unregistered});
  const int timeout_ms = uv_backend_timeout(loop);
  unregistered = kept;
  return timeout_ms;
}

void report_next_timers_phase() {
  uv_timer_start(&in_timers, [](uv_timer_t*) { report("timers"); }, 0, 0);
}

void stop(void* /*user*/) {
  uv_prepare_stop(&before_poll);
  uv_check_stop(&after_poll);
  uv_timer_stop(&in_timers);
}

napi_value watch(napi_env /*environment*/, napi_callback_info call) {
  size_t count = 1;
  napi_value function = nullptr;
  napi_get_cb_info(environment, call, &count, &function, nullptr, nullptr);
  napi_create_reference(environment, function, 1, &listener);
  napi_add_env_cleanup_hook(environment, stop, nullptr);

  uv_prepare_init(loop, &before_poll);
  uv_check_init(loop, &after_poll);
  uv_timer_init(loop, &in_timers);
  uv_unref(reinterpret_cast<uv_handle_t*>(&before_poll));
  uv_unref(reinterpret_cast<uv_handle_t*>(&after_poll));
  uv_unref(reinterpret_cast<uv_handle_t*>(&in_timers));

  uv_prepare_start(&before_poll, [](uv_prepare_t*) { report("poll", poll_timeout_ms()); });
  // The newest check handle runs first, so this one comes ahead of Node's immediates.
  uv_check_start(&after_poll, [](uv_check_t*) {
    report("check");
    report_next_timers_phase();
  });
  report_next_timers_phase();
  return nullptr;
}

napi_value loop_time(napi_env /*environment*/, napi_callback_info /*call*/) {
  return number(static_cast<double>(uv_now(loop)));
}

}  // namespace

NAPI_MODULE_INIT() {
  environment = env;
  napi_get_uv_event_loop(env, &loop);
  const napi_property_descriptor functions[] = {
      {"watch", nullptr, watch, nullptr, nullptr, nullptr, napi_default, nullptr},
      {"loopTimeMs", nullptr, loop_time, nullptr, nullptr, nullptr, napi_default, nullptr},
  };
  napi_define_properties(env, exports, 2, functions);
  return exports;
}
