// A loop's bookkeeping of handles and channels, and its public face.
#include "core.hpp"

#include <algorithm>
#include <cassert>

#include "threads/job_tracker.hpp"

namespace refloop {
namespace detail {

Core::Core(const Backend& backend)
    : driver(backend.start()), jobs(std::make_unique<JobTracker>(*this)) {
  wakeups.push_back(*jobs);
  update_time();
}

Core::~Core() {
  assert(run_depth_ == 0);
  for (Handle* handle : handles_) {
    if (!std::exchange(handle->closing_, true)) handle->detach();
  }
  platform_state.reset();
  // A running job may still send to a wake-up, so the handles' memory outlasts the jobs.
  if (!process_.inherited()) jobs->abandon_all();
  for (Handle* handle : handles_) delete handle;
}

void Core::embed() {
  if (std::exchange(embedded_, true)) return;
  wait_policy.add_watcher();
  if (notifier.pending()) driver->wake();
}

Status Core::renew() {
  try {
    driver->renew();
  } catch (const Error& error) {
    return error.status();
  }
  process_ = {};
  jobs->restart_after_fork();
  return platform_state != nullptr ? platform_state->renew() : Status::ok;
}

void Core::set_referenced(Handle& handle, bool referenced) {
  if (handle.active_) live_handles_ += int{referenced} - int{handle.referenced_};
  handle.referenced_ = referenced;
}

void Core::close(Handle& handle, Callback<> on_closed) {
  if (std::exchange(handle.closing_, true)) return;
  handle.detach();
  set_active(handle, false);
  closing_.push_back({&handle, std::move(on_closed)});
}

void Core::delete_handle(Handle& handle) {
  assert(!handle.active_ && handles_.contains(&handle));
  handles_.erase(&handle);
  delete &handle;
}

Result<Channel*> Core::open_channel(Socket socket, ChannelKind kind) {
  const Result<Channel*> channel = driver->open(socket, kind);
  if (!channel) close_socket(socket);
  return channel;
}

void Core::want(Channel& channel, IoBits directions, bool wanted) {
  const bool was_watched = channel.wanted != 0;
  driver->want(channel, directions, wanted);
  if (!was_watched && channel.wanted != 0) wait_policy.add_watcher();
  if (was_watched && channel.wanted == 0) wait_policy.remove_watcher();
}

void Core::close_channel(Channel& channel) {
  want(channel, io_wantable, false);
  if (channel.owner != nullptr) channel.owner->unlink();
  driver->close(channel);
}

}  // namespace detail

namespace {

const Backend& backend_named(std::string_view name) {
  for (const Backend* backend : backends()) {
    if (backend->name == name) return *backend;
  }
  throw Error(Status::not_supported, "no backend is named '" + std::string(name) + "'");
}

}  // namespace

Loop::Loop() : Loop(*backends().front()) {}
Loop::Loop(std::string_view backend_name) : Loop(backend_named(backend_name)) {}
Loop::Loop(const Backend& backend) : core_(std::make_unique<detail::Core>(backend)) {}
Loop::~Loop() = default;

// NOLINTNEXTLINE(bugprone-exception-escape): a turn that is left halfway cannot be resumed.
bool Loop::run(RunMode mode) noexcept { return core_->run(mode); }
void Loop::stop() { core_->stop(); }
bool Loop::alive() const { return core_->alive(); }
Status Loop::after_fork() { return core_->renew_if_forked(); }
uint64_t Loop::now_ms() const { return core_->now_ms(); }

uint64_t Loop::update_time() {
  core_->update_time();
  return core_->now_ms();
}

std::optional<uint64_t> Loop::poll_timeout_ms() const {
  if (!core_->poll_may_block()) return 0;
  const uint64_t deadline_ms = core_->timers.wheel().next_deadline_ms();
  if (deadline_ms == detail::TimerWheel::never) return std::nullopt;
  return std::min<uint64_t>(deadline_ms - std::min(deadline_ms, now_ms()), INT32_MAX);
}

const Metrics& Loop::metrics() const { return core_->metrics; }

void Loop::measure_idle_time() {
  if (!core_->idle_clock) core_->idle_clock.emplace();
}

uint64_t Loop::idle_time_ns() const {
  return core_->idle_clock ? core_->idle_clock->total_ns() : 0;
}

int Loop::descriptor() {
  core_->embed();
  return core_->driver->descriptor();
}

std::optional<uint64_t> Loop::embedder_timeout_ms() const {
  return core_->driver->has_changes() ? 0 : poll_timeout_ms();
}

}  // namespace refloop
