#include "threads/job_tracker.hpp"

#include <cassert>

namespace refloop {
namespace detail {

using State = TrackedJob::State;

inline Result<Job*> JobTracker::submit(Callback<>&& work, Callback<Status>&& on_done,
                                       JobKind kind) {
  if (const Status status = core_.renew_if_forked(); status != Status::ok) return status;
  if (pool_ == nullptr) {
    const Result<Pool*> pool = Pool::instance();
    if (!pool) return pool.status();
    pool_ = *pool;
    if (inbox_ == nullptr) inbox_ = std::make_unique<Inbox>(core_.notifier);
  }
  TrackedJob& job =
      spare_ != nullptr ? *std::exchange(spare_, spare_->next_spare) : jobs_.emplace_back(*this);
  const Task task = {work.function(), work.context(), &job, inbox_.get()};
  job.work = std::move(work);
  job.on_done = std::move(on_done);
  job.kind = kind;
  job.state = State::submitted;
  job.ticket = kind == JobKind::slow ? pool_->submit_slow(task) : pool_->submit(task);
  core_.begin_request();
  ++outstanding_;
  if (kind == JobKind::slow) ++slow_outstanding_;
  return &job;
}

// The job still ends through the inbox, and so in the poll phase (POOL-5). As in libuv, cancelling
// it again moves it behind the jobs that have ended since.
Status JobTracker::cancel(TrackedJob& job) {
  core_.renew_if_forked();
  if (job.state == State::cancelled) {
    ++job.stale_posts;
  } else if (!withdraw(job)) {
    return Status::busy;
  }
  job.state = State::cancelled;
  inbox_->post(&job);
  return Status::ok;
}

bool JobTracker::withdraw(const TrackedJob& job) {
  if (job.state != State::submitted) return false;
  return job.kind == JobKind::slow ? pool_->withdraw_slow(job.ticket) : pool_->withdraw(job.ticket);
}

// A job that finishes meanwhile waits for the next poll (POOL-4).
void JobTracker::deliver_if_sent() {
  if (inbox_ == nullptr) return;
  Inbox* const inbox = inbox_.get();
  const uint64_t delivered = inbox->finished.drain([this, inbox](TrackedJob* job) {
    if (inbox != inbox_.get()) return;  // An earlier callback has forked.
    assert(job->state != State::spare);
    if (job->skips_post()) return;
    const Status status = job->state == State::cancelled ? Status::cancelled : Status::ok;
    const Callback<> work = std::move(job->work);
    const Callback<Status> on_done = std::move(job->on_done);
    job->state = State::spare;
    job->next_spare = std::exchange(spare_, job);
    --outstanding_;
    if (job->kind == JobKind::slow) --slow_outstanding_;
    core_.end_request();
    on_done(status);
  });
  // The notification counts as the first job's event.
  if (delivered > 1) core_.metrics.events += delivered - 1;
  if (delivered > 0) core_.wait_policy.allow_gathering();
}

void JobTracker::abandon_all() {
  if (inbox_ == nullptr) return;
  for (TrackedJob& job : jobs_) cancel(job);
  core_.notifier.use_driver(true);
  for (;;) {
    core_.notifier.clear(Notifier::any);
    inbox_->finished.drain([this](TrackedJob* job) { outstanding_ -= job->skips_post() ? 0 : 1; });
    if (outstanding_ == 0) break;
    core_.driver->wait(Driver::no_timeout);
  }
  if (pool_ != nullptr) pool_->wait_until_unused(*inbox_);
}

// A worker of the parent's may have been halfway through a post, so the inbox is replaced too.
void JobTracker::restart_after_fork() {
  if (inbox_ == nullptr) return;
  pool_ = nullptr;
  inherited_inboxes_.push_back(std::exchange(inbox_, std::make_unique<Inbox>(core_.notifier)));
  for (TrackedJob& job : jobs_) {
    if (job.state == State::spare) continue;
    job.stale_posts = 0;
    job.state = State::cancelled;
    inbox_->post(&job);
  }
}

}  // namespace detail

Result<Job*> Job::submit(Loop& loop, Callback<> work, Callback<Status> on_done, JobKind kind) {
  return loop.core().jobs->submit(std::move(work), std::move(on_done), kind);
}

void Job::finish_all() { detail::Pool::wait_until_idle(); }

Status Job::cancel() {
  auto& job = static_cast<detail::TrackedJob&>(*this);
  return job.tracker.cancel(job);
}

}  // namespace refloop
