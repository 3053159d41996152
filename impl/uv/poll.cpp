// uv_poll_t.
#include <refloop/descriptors.hpp>

#include "handle.hpp"

using namespace refloop;
using namespace uv_layer;

static_assert(DescriptorWatcher::readable == UV_READABLE &&
              DescriptorWatcher::writable == UV_WRITABLE &&
              DescriptorWatcher::peer_ended == UV_DISCONNECT &&
              DescriptorWatcher::urgent == UV_PRIORITIZED);

int uv_poll_init(uv_loop_t* loop, uv_poll_t* poll, int descriptor) {
  const Result<DescriptorWatcher*> watcher =
      DescriptorWatcher::open(inner(loop), descriptor, [poll](Status status, unsigned conditions) {
        poll->poll_cb(poll, to_uv(status), static_cast<int>(conditions));
      });
  if (!watcher) return to_uv(watcher.status());
  init_handle(loop, as_handle(poll), UV_POLL);
  poll->poll_cb = nullptr;
  poll->io_watcher.fd = descriptor;
  attach(as_handle(poll), **watcher);
  return 0;
}

int uv_poll_init_socket(uv_loop_t* loop, uv_poll_t* poll, uv_os_sock_t socket) {
  return uv_poll_init(loop, poll, socket);
}

int uv_poll_start(uv_poll_t* poll, int conditions, uv_poll_cb on_ready) {
  if (is_closing(poll)) return UV_EINVAL;
  const Status status =
      inner_handle<DescriptorWatcher>(poll)->start(static_cast<unsigned>(conditions));
  if (status == Status::ok) poll->poll_cb = on_ready;
  return to_uv(status);
}

int uv_poll_stop(uv_poll_t* poll) {
  if (!is_closing(poll)) inner_handle<DescriptorWatcher>(poll)->stop();
  return 0;
}
