// uv_work_t, uv_random_t, and cancelling any request that runs on the pool.
#include "work.hpp"

namespace uv_layer {
namespace {

void do_work(uv_work_t* request) { request->work_cb(request); }

void finish_work(uv_work_t* request, int status) {
  if (request->after_work_cb != nullptr) request->after_work_cb(request, status);
}

int fill_now(void* buffer, size_t size, unsigned flags) {
  return LIBUV(uv_random)(nullptr, nullptr, buffer, size, flags, nullptr);
}

void fill(uv_random_t* request) { request->status = fill_now(request->buf, request->buflen, 0); }

void finish_random(uv_random_t* request, int status) {
  request->cb(request, status != 0 ? status : request->status, request->buf, request->buflen);
}

template <class Request>
int cancel(uv_req_t* request) {
  auto* job = reinterpret_cast<refloop::Job*>(reinterpret_cast<Request*>(request)->work_req.loop);
  return job != nullptr ? to_uv(job->cancel()) : UV_EBUSY;
}

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_queue_work(uv_loop_t* loop, uv_work_t* request, uv_work_cb work, uv_after_work_cb on_done) {
  if (work == nullptr) return UV_EINVAL;
  request->type = UV_WORK;
  request->loop = loop;
  request->work_cb = work;
  request->after_work_cb = on_done;
  return submit<do_work, finish_work>(request);
}

int uv_random(uv_loop_t* loop, uv_random_t* request, void* buffer, size_t size, unsigned flags,
              uv_random_cb on_done) {
  const bool is_refused = size > INT32_MAX || flags != 0;
  if (on_done == nullptr || is_refused) return fill_now(buffer, size, flags);
  *request = {.data = request->data,
              .type = UV_RANDOM,
              .loop = loop,
              .buf = buffer,
              .buflen = size,
              .cb = on_done};
  return submit<fill, finish_random>(request);
}

int uv_cancel(uv_req_t* request) {
  switch (request->type) {
    case UV_FS:
      return cancel<uv_fs_t>(request);
    case UV_GETADDRINFO:
      return cancel<uv_getaddrinfo_t>(request);
    case UV_GETNAMEINFO:
      return cancel<uv_getnameinfo_t>(request);
    case UV_RANDOM:
      return cancel<uv_random_t>(request);
    case UV_WORK:
      return cancel<uv_work_t>(request);
    default:
      return UV_EINVAL;
  }
}

// It also runs when the process exits. Writes that are queued must land, and no job may be running
// while the program's globals are destroyed.
void uv_library_shutdown() {
  refloop::Job::finish_all();
  LIBUV(uv_library_shutdown)();
}
