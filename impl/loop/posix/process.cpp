// Child processes. Exits are learnt from SIGCHLD, and so come last in their poll phase (POLL-3).
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <vector>

#include "net/stream.hpp"
#include "posix/launch.hpp"
#include "posix/signal_router.hpp"

namespace refloop {
namespace detail {
namespace {

// Its Link is its place among the router's children.
class ChildProcess final : public Process, public Link {
 public:
  ChildProcess(Core& core, SignalRouter& router, int pid, Callback<ExitStatus> on_exit)
      : Process(core), router_(router), pid_(pid), on_exit_(std::move(on_exit)) {
    router.children.push_back(*this);
    core.set_active(*this, true);
  }

  int pid() const override { return pid_; }

  // Once the child is reaped, its id may be another process's.
  Status kill(int signal) override {
    if (!linked()) return Status::no_such_process;
    return ::kill(pid_, signal) == 0 ? Status::ok : last_error();
  }

  bool try_reap() {
    int status = 0;
    if (retry_interrupted([&] { return waitpid(pid_, &status, WNOHANG); }) != pid_) return false;
    if (WIFEXITED(status)) exit_.code = WEXITSTATUS(status);
    if (WIFSIGNALED(status)) exit_.signal = WTERMSIG(status);
    unlink();
    return true;
  }

  void report_exit() {
    if (closing()) return;
    core_.set_active(*this, false);
    on_exit_(exit_);
  }

 private:
  void detach() override {
    unlink();
    if (router_.children.empty()) router_.unsubscribe(router_.child_exits);
  }

  SignalRouter& router_;
  int pid_;
  ExitStatus exit_;
  Callback<ExitStatus> on_exit_;
};

// Signals merge, so any number of children may have ended.
void reap_children(SignalRouter& router) {
  std::vector<ChildProcess*> ended;
  router.children.for_each([&](Link& link) {
    auto& child = static_cast<ChildProcess&>(link);
    if (child.try_reap()) ended.push_back(&child);
  });
  for (ChildProcess* child : ended) child->report_exit();
}

Status watch_child_exits(SignalRouter& router) {
  if (router.child_exits.linked()) return Status::ok;
  router.child_exits.on_signal = [&router] { reap_children(router); };
  return router.subscribe(router.child_exits, SIGCHLD);
}

Status open_pipes(Core& core, const SpawnOptions& options, std::array<Stream*, 3>& ours,
                  std::array<Descriptor, 3>& theirs) {
  for (size_t i = 0; i < ours.size(); ++i) {
    const bool is_given = i < options.descriptors.size() && options.descriptors[i] >= 0;
    if (options.stdio[i] != Stdio::pipe || is_given) continue;
    const Result<std::array<Socket, 2>> pair = open_child_pipe();
    if (!pair) return pair.status();
    theirs[i] = Descriptor((*pair)[1]);
    const Result<Stream*> stream = adopt_stream(core, (*pair)[0]);
    if (!stream) return stream.status();
    ours[i] = *stream;
  }
  return Status::ok;
}

}  // namespace
}  // namespace detail

Result<std::array<int, 2>> open_child_pipe() {
  // As in libuv. It decides how much a child can write before it blocks.
  constexpr int capacity = 64 * 1024;
  const Result<std::array<int, 2>> ends = detail::open_socket_pair();
  if (!ends) return ends;
  for (const int end : *ends) {
    setsockopt(end, SOL_SOCKET, SO_RCVBUF, &capacity, sizeof capacity);
    setsockopt(end, SOL_SOCKET, SO_SNDBUF, &capacity, sizeof capacity);
  }
  detail::set_blocking((*ends)[1], detail::Blocking::yes);
  return ends;
}

Child Process::spawn(Loop& loop, const SpawnOptions& options, Callback<ExitStatus> on_exit) {
  detail::Core& core = loop.core();
  const Result<detail::SignalRouter*> found = detail::SignalRouter::of(core);
  if (!found) return {found.status()};
  detail::SignalRouter& router = **found;

  Child child;
  std::array<detail::Descriptor, 3> childs_ends;
  child.status = detail::open_pipes(core, options, child.pipes, childs_ends);
  if (child.status == Status::ok) child.status = detail::watch_child_exits(router);
  if (child.status != Status::ok) return child;

  const Result<int> pid = launch(options, childs_ends);
  child.status = pid.status();
  if (pid) {
    child.process = &core.make_handle<detail::ChildProcess>(router, *pid, std::move(on_exit));
  } else if (router.children.empty()) {
    router.unsubscribe(router.child_exits);
  }
  return child;
}

}  // namespace refloop
