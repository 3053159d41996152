// What the requests that run on the pool share.
#pragma once

#include <refloop/job.hpp>

#include "handle.hpp"

namespace uv_layer {

// The request's job until its callback, and then null. It takes the place of a pointer of libuv's.
inline void set_job(uv__work& work, refloop::Job* job) {
  work.loop = reinterpret_cast<uv_loop_t*>(job);
}

// Calls `work(request)` on a pool thread, and then `finish(request, status)` on the loop's. Both
// are part of the type, so that each callback holds one pointer and needs no allocation.
template <auto work, auto finish, class Request>
int submit(Request* request, refloop::JobKind kind = refloop::JobKind::ordinary) {
  const auto on_done = [request](refloop::Status status) {
    set_job(request->work_req, nullptr);
    finish(request, to_uv(status));
  };
  const refloop::Result<refloop::Job*> job =
      refloop::Job::submit(inner(request->loop), [request] { work(request); }, on_done, kind);
  set_job(request->work_req, *job);
  return to_uv(job.status());
}

}  // namespace uv_layer
