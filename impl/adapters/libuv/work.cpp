// Work on libuv's pool. libuv keeps its lane for slow work to its own name lookups, so the limit
// on slow jobs is applied here: one beyond it enters the pool when another has been delivered.
#include <memory>

#include "common/pool_size.hpp"
#include "libuv.hpp"

struct lc_job {
  uv_work_t uv;
  lc_loop* loop;
  lc_callback work;
  lc_status_callback on_done;
  void* user;
  bool holds_slow_place;
  bool waiting;
  std::list<lc_job*>::iterator place;  // While it waits.
};

namespace adapters::libuv {
namespace {

void finish(uv_work_t* request, int result);

void enqueue(lc_job* job) {
  const auto perform = [](uv_work_t* request) {
    const auto* running = reinterpret_cast<lc_job*>(request);
    if (running->work != nullptr) running->work(running->user);
  };
  uv_queue_work(&job->loop->uv, &job->uv, perform, finish);
}

void stop_waiting(lc_job* job) {
  job->loop->slow_jobs_waiting.erase(job->place);
  job->waiting = false;
  enqueue(job);
}

void admit_slow_job(lc_loop* loop) {
  if (loop->slow_jobs_waiting.empty() || loop->slow_jobs_in_pool >= (pool_size() + 1) / 2) return;
  lc_job* job = loop->slow_jobs_waiting.front();
  job->holds_slow_place = true;
  ++loop->slow_jobs_in_pool;
  stop_waiting(job);
}

void finish(uv_work_t* request, int result) {
  const std::unique_ptr<lc_job> job(reinterpret_cast<lc_job*>(request));
  if (job->holds_slow_place) {
    --job->loop->slow_jobs_in_pool;
    admit_slow_job(job->loop);
  }
  job->on_done(job->user, job->work == nullptr ? LC_ECANCELED : status_of(result));
}

lc_status submit(lc_loop* loop, lc_job_kind kind, lc_callback work, lc_status_callback on_done,
                 void* user, lc_job** result) noexcept {
  // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): it must not unwind.
  auto* job = new lc_job{.loop = loop, .work = work, .on_done = on_done, .user = user};
  if (result != nullptr) *result = job;
  if (kind == LC_JOB_SLOW) {
    job->waiting = true;
    job->place = loop->slow_jobs_waiting.insert(loop->slow_jobs_waiting.end(), job);
    admit_slow_job(loop);
  } else {
    enqueue(job);
  }
  return LC_OK;
}

lc_status cancel(lc_job* job) {
  auto* request = reinterpret_cast<uv_req_t*>(&job->uv);
  if (!job->waiting) return status_of(uv_cancel(request));
  // It passes through the pool without its work, so that it too is delivered in poll.
  job->work = nullptr;
  stop_waiting(job);
  uv_cancel(request);
  return LC_OK;
}

}  // namespace

lc_status work_submit(lc_loop* loop, lc_callback work, lc_status_callback on_done, void* user) {
  return submit(loop, LC_JOB_ORDINARY, work, on_done, user, nullptr);
}

const lc_jobs jobs = {.submit = submit, .cancel = cancel};

}  // namespace adapters::libuv
