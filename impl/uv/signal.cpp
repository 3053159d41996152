// uv_signal_t.
#include <refloop/posix.hpp>

#include "handle.hpp"

namespace uv_layer {
namespace {

using refloop::Signals;
using refloop::SignalWatcher;

constexpr unsigned first_only_flag = first_type_flag;

void deliver(uv_signal_t* signal) {
  signal->signal_cb(signal, signal->signum);
  if ((signal->flags & first_only_flag) != 0) signal->signum = 0;
}

int start(uv_signal_t* signal, uv_signal_cb on_signal, int number, Signals which) {
  if (number == 0 || is_closing(signal)) return UV_EINVAL;
  signal->signal_cb = on_signal;
  if (number == signal->signum) return 0;
  const int status = to_uv(inner_handle<SignalWatcher>(signal)->start(number, which));
  signal->signum = status == 0 ? number : 0;
  signal->flags &= ~first_only_flag;
  if (which == Signals::first_only) signal->flags |= first_only_flag;
  return status;
}

constexpr CloseHooks signal_hooks = {
    .on_closing = [](uv_handle_t* handle) { reinterpret_cast<uv_signal_t*>(handle)->signum = 0; }};

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_signal_init(uv_loop_t* loop, uv_signal_t* signal) {
  init_handle(loop, as_handle(signal), UV_SIGNAL, &signal_hooks);
  signal->signum = 0;
  attach(as_handle(signal), SignalWatcher::open(inner(loop), [signal] { deliver(signal); }));
  return 0;
}

int uv_signal_start(uv_signal_t* signal, uv_signal_cb on_signal, int number) {
  return start(signal, on_signal, number, Signals::every);
}

int uv_signal_start_oneshot(uv_signal_t* signal, uv_signal_cb on_signal, int number) {
  return start(signal, on_signal, number, Signals::first_only);
}

int uv_signal_stop(uv_signal_t* signal) {
  if (!is_closing(signal)) inner_handle<SignalWatcher>(signal)->stop();
  signal->signum = 0;
  return 0;
}
