// uv_async_t. libuv lets another thread send for as long as the caller's memory lasts, which is
// longer than a Wakeup does, so a gate in that memory shuts at uv_close().
#include <atomic>
#include <thread>

#include "handle.hpp"

namespace uv_layer {
namespace {

// The gate counts the senders that are inside it, above this bit.
constexpr int shut = 1;
constexpr int one_sender = 2;

std::atomic_ref<int> gate_of(uv_async_t* async) { return std::atomic_ref(async->pending); }

void shut_gate(uv_handle_t* handle) {
  const std::atomic_ref<int> gate = gate_of(reinterpret_cast<uv_async_t*>(handle));
  gate |= shut;
  while (gate != shut) std::this_thread::yield();
}

constexpr CloseHooks async_hooks = {.on_closing = shut_gate};

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_async_init(uv_loop_t* loop, uv_async_t* async, uv_async_cb on_wakeup) {
  init_handle(loop, as_handle(async), UV_ASYNC, &async_hooks);
  async->async_cb = on_wakeup;
  async->pending = 0;
  attach(as_handle(async), refloop::Wakeup::open(inner(loop), [async] {
           if (async->async_cb != nullptr) async->async_cb(async);
         }));
  return 0;
}

int uv_async_send(uv_async_t* async) {
  const std::atomic_ref<int> gate = gate_of(async);
  int state = gate.load(std::memory_order_relaxed);
  do {
    if ((state & shut) != 0) return 0;
  } while (!gate.compare_exchange_weak(state, state + one_sender));
  inner_handle<refloop::Wakeup>(async)->send();
  gate -= one_sender;
  return 0;
}
