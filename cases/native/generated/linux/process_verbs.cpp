// Signals and children. Their callbacks come last in poll, so they need no claim on the loop. A
// call that ends a child returns only when it is dead.
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "stream.hpp"
#include "support/watchdog.hpp"

namespace native::generated {
namespace {

int signal_named(std::string_view word) {
  constexpr std::pair<std::string_view, int> numbers[] = {
      {"SIGUSR1", SIGUSR1}, {"SIGUSR2", SIGUSR2}, {"SIGWINCH", SIGWINCH},
      {"SIGKILL", SIGKILL}, {"SIGTERM", SIGTERM}, {"SIGPIPE", SIGPIPE}};
  const auto* found = std::ranges::find(numbers, word, &std::pair<std::string_view, int>::first);
  return found != std::end(numbers) ? found->second : 0;
}

struct SignalWatcher : Object {
  bool is_due() const override { return pending > 0; }

  int number = 0;
  int pending = 0;
};

std::vector<SignalWatcher*> watchers_of(const Call& call, int number) {
  auto watchers = call.player.all<SignalWatcher>(kind::signal);
  std::erase_if(watchers,
                [&](const auto* each) { return !each->is_open() || each->number != number; });
  return watchers;
}

Outcome watch_signal(Call& call) {
  const int number = signal_named(call.word());
  // libuv calls a loop's watchers of one signal in the order of their addresses.
  for (const SignalWatcher* other : watchers_of(call, number)) {
    if (other->home == &call.home) return declined;
  }
  Handle* handle = call.loop.add_handle();
  lc_handle* opened = nullptr;
  const lc_status status = call.loop.offered<lc_signals>().open(
      call.loop.raw, number, loopcheck::callback<&Handle::event>, handle, &opened);
  if (status != LC_OK) {
    Player::refused(call.loop);
    return status_text(status);
  }
  auto& watcher = call.add<SignalWatcher>(kind::signal);
  watcher.number = number;
  watcher.handle = handle;
  handle->raw = opened;
  handle->on_event = [&player = call.player, &watcher] {
    --watcher.pending;
    player.event(watcher, "signal");
  };
  return done;
}

Outcome raise_signal(Call& call) {
  const int number = call.target<SignalWatcher>().number;
  for (SignalWatcher* watcher : watchers_of(call, number)) ++watcher->pending;
  raise(number);
  return done;
}

Outcome signal_action(Call& call) {
  struct sigaction action{};
  sigaction(call.target<SignalWatcher>().number, nullptr, &action);
  return action.sa_handler == SIG_DFL ? "default" : "caught";
}

// Returns whether it is a child of this process still. It is left for the loop to reap.
bool wait_for_child(int pid, int options) {
  siginfo_t details{};
  while (waitid(P_PID, static_cast<id_t>(pid), &details, WEXITED | WNOWAIT | options) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

struct Process : Object {
  ~Process() override {
    if (reported || !wait_for_child(pid, WNOHANG)) return;
    kill(pid, SIGKILL);
    waitpid(pid, nullptr, 0);
  }

  bool is_due() const override { return dead && !reported; }
  // libuv may still report a child that the exit callback of another has closed.
  bool may_close() const override {
    return !is_due() ||
           std::ranges::none_of(player->all<Process>(kind::child), &Process::reporting);
  }

  void await_death() {
    const Awaiting awaiting("a child to end");
    wait_for_child(pid, 0);
    dead = true;
  }

  Player* player = nullptr;
  Handle* output = nullptr;
  int pid = 0;
  bool dead = false;
  bool reported = false;
  bool reporting = false;
};

constexpr std::string_view child_output = "abcde";

Outcome spawn(Call& call) {
  static const std::map<std::string_view, std::vector<const char*>> commands = {
      {"exits", {"/bin/sh", "-c", "exit 3", nullptr}},
      {"prints", {"/bin/sh", "-c", "printf abcde", nullptr}},
      {"lingers", {"/bin/sleep", "600", nullptr}},
      {"missing", {"./no such program", nullptr}},
  };
  const std::vector<const char*>& command = commands.at(call.word());
  const lc_stdio output =
      call.word() == "prints" || call.word() == "missing" ? LC_STDIO_PIPE : LC_STDIO_IGNORE;
  const Child child = call.loop.spawn({.file = command[0],
                                       .arguments = command.data(),
                                       .stdio = {LC_STDIO_IGNORE, output, LC_STDIO_IGNORE}});
  if (child.status != LC_OK) {
    Player::refused(call.loop);
    return status_text(child.status);
  }
  auto& process = call.add<Process>(kind::child);
  process.player = &call.player;
  process.handle = child.process;
  process.output = child.pipes[1];
  process.pid = child.pid;
  child.process->on_exit = [&process](int code, int signal) {
    process.reported = process.reporting = true;
    process.player->event(process, "exit",
                          "code " + std::to_string(code) + " signal " + std::to_string(signal));
    process.reporting = false;
  };
  if (call.word() != "lingers") process.await_death();
  return done;
}

Outcome kill_child(Call& call) {
  auto& process = call.target<Process>();
  const int number = signal_named(call.word());
  const lc_status status = call.loop.offered<lc_processes>().kill(call.raw(), number);
  if (status == LC_OK && number != 0) process.await_death();
  return status_text(status);
}

// Gives a name to the child's standard output.
Outcome take_output(Call& call) {
  auto& process = call.target<Process>();
  if (process.output == nullptr) return declined;
  Stream& stream = add_stream(call, Medium::child);
  stream.handle = std::exchange(process.output, nullptr);
  stream.connected = true;
  stream.flow = {.unread = child_output.size(), .peer_ended = true, .peer_closed = true};
  return done;
}

}  // namespace

std::vector<Verb> process_verbs() {
  using group::children;
  using group::signals;
  return {
      {"watch_signal",
       signals,
       6,
       kind::loop,
       watch_signal,
       'h',
       {"SIGUSR1", "SIGUSR1", "SIGUSR1", "SIGUSR2", "SIGUSR2", "SIGWINCH", "SIGKILL"}},
      {"raise", signals, 16, kind::signal, raise_signal, 0, {}, nullptr, Stages::open, true},
      {"signal_action", signals, 3, kind::signal, signal_action, 0, {}, nullptr, Stages::any},
      {"spawn",
       children,
       4,
       kind::loop,
       spawn,
       'h',
       {"exits", "prints", "prints", "lingers", "lingers", "missing"}},
      {"kill", children, 8, kind::child, kill_child, 0, {"0", "SIGTERM", "SIGKILL", "SIGPIPE"}},
      {"output", children, 10, kind::child, take_output, 'h', {}, nullptr, Stages::any},
  };
}

}  // namespace native::generated
