// uv_fs_event_t and uv_fs_poll_t.
#include <refloop/files.hpp>

#include <bit>

#include "handle.hpp"

namespace uv_layer {
namespace {

using refloop::FileInfo;
using refloop::FilePoller;
using refloop::FileWatcher;

void deliver(uv_fs_event_t* watcher, const refloop::FileEvent& event) {
  const int kinds = (event.renamed ? UV_RENAME : 0) | (event.changed ? UV_CHANGE : 0);
  watcher->cb(watcher, event.name, kinds, 0);
}

// libuv's stat also knows when a file was made. Its fields are FileInfo's, in the same order.
refloop::Result<FileInfo> probe(const char* path) {
  uv_fs_t call;
  const int status = LIBUV(uv_fs_stat)(nullptr, &call, path, nullptr);
  if (status < 0) return from_uv(status);
  return std::bit_cast<FileInfo>(call.statbuf);
}

void deliver(uv_fs_poll_t* poller, int status, uv_stat_t before, uv_stat_t now) {
  reinterpret_cast<uv_fs_poll_cb>(poller->poll_ctx)(poller, status, &before, &now);
}

template <class InnerHandle, class UvHandle>
int get_path(UvHandle* handle, char* buffer, size_t* size) {
  if (buffer == nullptr || size == nullptr || *size == 0) return UV_EINVAL;
  const size_t capacity = std::exchange(*size, 0);
  if (!uv_is_active(as_handle(handle))) return UV_EINVAL;
  const std::string& path = inner_handle<InnerHandle>(handle)->path();
  if (path.size() >= capacity) {
    *size = path.size() + 1;
    return UV_ENOBUFS;
  }
  *size = path.copy(buffer, capacity);
  buffer[*size] = '\0';
  return 0;
}

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_fs_event_init(uv_loop_t* loop, uv_fs_event_t* watcher) {
  init_handle(loop, as_handle(watcher), UV_FS_EVENT);
  const auto on_event = [watcher](const refloop::FileEvent& event) { deliver(watcher, event); };
  attach(as_handle(watcher), FileWatcher::open(inner(loop), on_event));
  return 0;
}

// On Linux, libuv too ignores the flags.
int uv_fs_event_start(uv_fs_event_t* watcher, uv_fs_event_cb on_event, const char* path,
                      unsigned /*flags*/) {
  if (is_closing(watcher)) return UV_EINVAL;
  const int status = to_uv(inner_handle<FileWatcher>(watcher)->start(path));
  if (status == 0) watcher->cb = on_event;
  return status;
}

int uv_fs_event_stop(uv_fs_event_t* watcher) {
  if (!is_closing(watcher)) inner_handle<FileWatcher>(watcher)->stop();
  return 0;
}

int uv_fs_event_getpath(uv_fs_event_t* watcher, char* buffer, size_t* size) {
  return get_path<FileWatcher>(watcher, buffer, size);
}

int uv_fs_poll_init(uv_loop_t* loop, uv_fs_poll_t* poller) {
  init_handle(loop, as_handle(poller), UV_FS_POLL);
  const auto on_change = [poller](refloop::Status status, const FileInfo& before,
                                  const FileInfo& now) {
    deliver(poller, to_uv(status), std::bit_cast<uv_stat_t>(before), std::bit_cast<uv_stat_t>(now));
  };
  attach(as_handle(poller), FilePoller::open(inner(loop), on_change, probe));
  return 0;
}

int uv_fs_poll_start(uv_fs_poll_t* poller, uv_fs_poll_cb on_change, const char* path,
                     unsigned interval_ms) {
  if (is_closing(poller)) return UV_EINVAL;
  if (uv_is_active(as_handle(poller))) return 0;
  poller->poll_ctx = reinterpret_cast<void*>(on_change);
  return to_uv(inner_handle<FilePoller>(poller)->start(path, interval_ms));
}

int uv_fs_poll_stop(uv_fs_poll_t* poller) {
  if (!is_closing(poller)) inner_handle<FilePoller>(poller)->stop();
  return 0;
}

int uv_fs_poll_getpath(uv_fs_poll_t* poller, char* buffer, size_t* size) {
  return get_path<FilePoller>(poller, buffer, size);
}
