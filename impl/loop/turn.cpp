// The order of the phases, and when the loop goes on or blocks. Every backend runs this.
#include <algorithm>
#include <cassert>

#include "core.hpp"

namespace refloop::detail {
namespace {

constexpr int pending_passes_after_poll = 8;

}  // namespace

bool Core::run(RunMode mode) {
  // The poll that a nested run interrupts may have left notifications unserved.
  if (++run_depth_ > 1) notifier.hold(Notifier::any);
  bool is_alive = alive();
  if (!is_alive) update_time();
  // Liveness is not tested again after this pass, so a whole turn follows it (LOOP-2, LOOP-3).
  if (mode == RunMode::until_done && is_alive && !stopping_) run_timers();
  while (is_alive && !stopping_) {
    turn(mode);
    is_alive = alive();
    if (mode != RunMode::until_done) break;
  }
  stopping_ = false;
  --run_depth_;
  return is_alive;
}

// LOOP-1
void Core::turn(RunMode mode) {
  // A single turn that has work before poll has made its progress, and does not block for more.
  const bool starts_with_work = !pending_.empty() || !phase_list(Phase::idle).empty();
  const bool mode_blocks =
      mode == RunMode::until_done || (mode == RunMode::once && !starts_with_work);

  run_pending();
  run_phase(Phase::idle);
  run_phase(Phase::prepare);
  ++metrics.turns;
  if (const Status status = renew_if_forked(); status != Status::ok) throw Error(status, "fork");
  run_poll(mode_blocks && poll_may_block());
  for (int pass = 0; pass < pending_passes_after_poll && !pending_.empty(); ++pass) run_pending();
  run_phase(Phase::check);
  run_closing();
  run_timers();
}

// LOOP-7
bool Core::alive() {
  timers.settle();
  return live_handles_ > 0 || requests_ > 0 || !pending_.empty() || !closing_.empty();
}

// LOOP-8
bool Core::poll_may_block() {
  timers.settle();
  if (stopping_) return false;
  if (live_handles_ == 0 && requests_ == 0) return false;
  if (!phase_list(Phase::idle).empty()) return false;
  const auto awaits_job = [](const ClosingHandle& entry) { return entry.handle->awaits_job(); };
  return pending_.empty() && std::ranges::all_of(closing_, awaits_job);
}

// LOOP-4
void Core::run_pending() {
  pending_.drain([](ChannelOwner& owner) { owner.on_ready(io_output); });
}

// LOOP-6
void Core::run_phase(Phase phase) {
  phase_list(phase).for_each([](PhaseEntry& entry) { entry.on_phase(); });
}

// The last to be closed comes first, and one that is closed meanwhile waits (CLOSE-1 to CLOSE-3).
void Core::run_closing() {
  if (closing_.empty()) return;
  std::vector<ClosingHandle> batch = std::exchange(closing_, {});
  // NOLINTNEXTLINE(modernize-loop-convert): <ranges> is too heavy a header for one loop.
  for (auto entry = batch.rbegin(); entry != batch.rend(); ++entry) {
    assert(entry->handle->closing());
    if (!entry->handle->ready_to_close()) {
      closing_.push_back(std::move(*entry));
      continue;
    }
    entry->handle->cancel_requests();
    entry->on_closed();
    closed_.push_back(entry->handle);
  }
  // A callback that runs the loop may be that of a handle which has closed meanwhile.
  if (run_depth_ > 1) return;
  for (Handle* handle : closed_) handle->dispose();
  closed_.clear();
}

void Core::run_timers() {
  update_time();
  timers.run_due(now_ms_);
}

}  // namespace refloop::detail
