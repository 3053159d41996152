// One loop's side of the pool: its jobs, from submission to delivery.
#pragma once

#include <refloop/job.hpp>

#include <deque>
#include <memory>
#include <vector>

#include "core.hpp"
#include "threads/pool.hpp"

namespace refloop::detail {

// Only the loop's thread touches this.
struct TrackedJob final : Job {
  enum class State : uint8_t { spare, submitted, cancelled };

  explicit TrackedJob(JobTracker& owner) : tracker(owner) {}

  // Of a job that is in the inbox several times, only the last counts.
  bool skips_post() {
    if (stale_posts == 0) return false;
    --stale_posts;
    return true;
  }

  JobTracker& tracker;
  Callback<> work;
  Callback<Status> on_done;
  uint64_t ticket = 0;
  TrackedJob* next_spare = nullptr;
  uint32_t stale_posts = 0;
  JobKind kind = JobKind::ordinary;
  State state = State::spare;
};

class JobTracker final : public WakeupEntry {
 public:
  explicit JobTracker(Core& core) : core_(core) {}

  Result<Job*> submit(Callback<>&& work, Callback<Status>&& on_done, JobKind kind);
  Status cancel(TrackedJob& job);
  bool has_finished() const { return inbox_ != nullptr && !inbox_->finished.empty(); }
  Backlog backlog() const {
    if (pool_ == nullptr) return {};
    return {pool_, inbox_.get(), outstanding_ - slow_outstanding_};
  }
  void deliver_if_sent() override;
  // Withdraws the jobs that have not started and waits for the rest, without calling back.
  void abandon_all();
  // In a forked child, which has no workers: cancels every job that has not been reported.
  void restart_after_fork();

 private:
  bool withdraw(const TrackedJob& job);

  Core& core_;
  uint64_t outstanding_ = 0;
  uint64_t slow_outstanding_ = 0;
  Pool* pool_ = nullptr;
  std::unique_ptr<Inbox> inbox_;  // Made by the first job.
  std::vector<std::unique_ptr<Inbox>> inherited_inboxes_;
  std::deque<TrackedJob> jobs_;
  TrackedJob* spare_ = nullptr;
};

}  // namespace refloop::detail
