// Child processes. A port cannot wait for one, so the system's wait threads do, and write to a pipe
// that poll serves last (POLL-3).
#include <algorithm>
#include <tuple>
#include <vector>

#include "net/stream.hpp"
#include "windows/launch.hpp"
#include "windows/pipes.hpp"

namespace refloop {
namespace detail {
namespace {

class ChildProcess;

// A loop's running children, and the pipe that tells of their exits.
class ExitWatcher final : public PlatformState, private ChannelOwner {
 public:
  static Result<ExitWatcher*> of(Core& core);

  explicit ExitWatcher(Core& core) : core_(core) {
    before_poll_.on_phase = [this] { notice_exits(); };
  }
  ~ExitWatcher() override {
    if (channel_ != nullptr) core_.close_channel(*channel_);
  }

  Status renew() override { return Status::ok; }

  void add(ChildProcess& child);
  void remove(ChildProcess& child);
  // From any thread.
  void notify() const {
    DWORD size = 0;
    WriteFile(writer_.get(), "x", 1, &size, nullptr);
  }

 private:
  Status open_pipe();
  void notice_exits();
  void on_ready(IoBits ready) override;

  Core& core_;
  Channel* channel_ = nullptr;
  OwnedHandle writer_;
  PhaseEntry before_poll_;
  std::vector<ChildProcess*> children_;  // Oldest first.
};

class ChildProcess final : public Process {
 public:
  ChildProcess(Core& core, ExitWatcher& watcher, OwnedHandle process, Callback<ExitStatus> on_exit)
      : Process(core),
        watcher_(watcher),
        process_(std::move(process)),
        on_exit_(std::move(on_exit)) {}

  Status watch() {
    const auto on_ended = [](void* watcher, BOOLEAN /*timed_out*/) {
      static_cast<ExitWatcher*>(watcher)->notify();
    };
    if (RegisterWaitForSingleObject(&wait_, handle(), on_ended, &watcher_, INFINITE,
                                    WT_EXECUTEINWAITTHREAD | WT_EXECUTEONLYONCE) == FALSE) {
      const Status status = last_error();
      wait_ = nullptr;
      TerminateProcess(handle(), killed_code);  // Nobody could learn of its exit.
      return status;
    }
    watcher_.add(*this);
    core_.set_active(*this, true);
    return Status::ok;
  }

  HANDLE handle() const { return process_.get(); }
  int pid() const override { return static_cast<int>(GetProcessId(handle())); }
  bool has_ended() const { return WaitForSingleObject(handle(), 0) == WAIT_OBJECT_0; }

  Status kill(int signal) override {
    constexpr std::array fatal_signals = {2, 3, 9, 15};
    if (wait_ == nullptr) return Status::no_such_process;
    if (signal == 0) return Status::ok;
    if (std::ranges::count(fatal_signals, signal) == 0) return Status::not_implemented;
    if (exit_code() != STILL_ACTIVE) return Status::ok;
    if (TerminateProcess(handle(), killed_code) != FALSE) {
      if (signal_ == 0) signal_ = signal;
      return Status::ok;
    }
    // Access is denied to a process that is ending already.
    return last_error() == Status::access_denied ? Status::ok : last_error();
  }

  // This waits for a call of `on_ended` that is under way.
  void stop_watching() {
    if (wait_ == nullptr) return;
    UnregisterWaitEx(std::exchange(wait_, nullptr), INVALID_HANDLE_VALUE);
    watcher_.remove(*this);
  }

  void report_exit() {
    if (closing()) return;
    core_.set_active(*this, false);
    const DWORD code = exit_code();
    const bool was_killed = signal_ != 0 && code == killed_code;
    on_exit_(was_killed ? ExitStatus{.signal = signal_} : ExitStatus{static_cast<int>(code)});
  }

 private:
  static constexpr DWORD killed_code = 1;

  void detach() override { stop_watching(); }

  DWORD exit_code() const {
    DWORD code = 0;
    GetExitCodeProcess(handle(), &code);
    return code;
  }

  ExitWatcher& watcher_;
  OwnedHandle process_;
  Callback<ExitStatus> on_exit_;
  HANDLE wait_ = nullptr;
  int signal_ = 0;
};

Result<ExitWatcher*> ExitWatcher::of(Core& core) {
  if (core.platform_state == nullptr) {
    auto made = std::make_unique<ExitWatcher>(core);
    if (const Status status = made->open_pipe(); status != Status::ok) return status;
    core.platform_state = std::move(made);
  }
  return static_cast<ExitWatcher*>(core.platform_state.get());
}

Status ExitWatcher::open_pipe() {
  OneWayPipe pipe;
  if (const Status status = pipe.open(GENERIC_WRITE); status != Status::ok) return status;
  writer_ = std::move(pipe.other_end);
  const Result<Channel*> opened =
      core_.open_channel(socket_of(pipe.overlapped_end.release()), ChannelKind::signal_pipe);
  if (!opened) return opened.status();
  channel_ = *opened;
  channel_->owner = this;
  return Status::ok;
}

void ExitWatcher::add(ChildProcess& child) {
  children_.push_back(&child);
  if (children_.size() > 1) return;
  core_.want(*channel_, io_input, true);
  core_.phase_list(Phase::prepare).push_back(before_poll_);
}

void ExitWatcher::remove(ChildProcess& child) {
  std::erase(children_, &child);
  if (!children_.empty()) return;
  core_.want(*channel_, io_input, false);
  before_poll_.unlink();
}

// A wait thread may be late, and a poll must report every child that ended before it (CHILD-2).
void ExitWatcher::notice_exits() {
  std::array<HANDLE, MAXIMUM_WAIT_OBJECTS> batch;
  for (size_t index = 0; index < children_.size();) {
    DWORD count = 0;
    while (count < batch.size() && index < children_.size()) {
      batch[count++] = children_[index++]->handle();
    }
    if (WaitForMultipleObjects(count, batch.data(), FALSE, 0) != WAIT_TIMEOUT) return notify();
  }
}

void ExitWatcher::on_ready(IoBits /*ready*/) {
  std::vector<ChildProcess*> ended = children_;
  std::erase_if(ended, [](const ChildProcess* child) { return !child->has_ended(); });
  for (ChildProcess* child : ended) child->stop_watching();
  // Last, so that no byte of theirs is left to cause a turn. notice_exits() finds a later exit.
  std::ignore = core_.driver->read(*channel_, core_.sockets.read_buffer());
  for (ChildProcess* child : ended) child->report_exit();
}

Status open_stdio_pipe(Core& core, bool is_input, Stream*& ours, OwnedHandle& theirs) {
  OneWayPipe pipe;
  Status status = pipe.open(is_input ? GENERIC_READ : GENERIC_WRITE);
  if (status != Status::ok) return status;
  theirs = std::move(pipe.other_end);
  auto& stream = core.make_handle<ChannelStream>();
  // Shutting down a stream that cannot read closes its pipe, which is how the child sees the end.
  status = stream.adopt_as_it_is(socket_of(pipe.overlapped_end.get()), {.read = !is_input});
  if (status == Status::ok) std::ignore = pipe.overlapped_end.release();
  ours = *keep_or_close<Stream>(stream, status);
  return status;
}

}  // namespace
}  // namespace detail

Child Process::spawn(Loop& loop, const SpawnOptions& options, Callback<ExitStatus> on_exit) {
  detail::Core& core = loop.core();
  const Result<detail::ExitWatcher*> watcher = detail::ExitWatcher::of(core);
  Child child = {watcher.status()};
  std::array<detail::OwnedHandle, 3> childs_ends;
  for (size_t i = 0; i < childs_ends.size() && child.status == Status::ok; ++i) {
    if (options.stdio[i] != Stdio::pipe) continue;
    child.status = detail::open_stdio_pipe(core, i == 0, child.pipes[i], childs_ends[i]);
  }
  detail::OwnedHandle started;
  if (child.status == Status::ok) child.status = launch(options, std::move(childs_ends), started);
  if (child.status != Status::ok) return child;

  auto& process =
      core.make_handle<detail::ChildProcess>(**watcher, std::move(started), std::move(on_exit));
  child.status = process.watch();
  child.process = *detail::keep_or_close<Process>(process, child.status);
  return child;
}

}  // namespace refloop
