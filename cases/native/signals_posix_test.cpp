// Signals, interrupted waits and child processes.
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(signals, delivered_in_poll,
            .claim = "A signal's callback runs in poll: after a due timer, and before check.",
            .rules = "SIG-1", .needs = "posix signals") {
  unref(watch_signal(SIGUSR1, noting("signal")));
  raise(SIGUSR1);
  after(0, noting("timer"));
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "timer, signal, check");
}

NATIVE_CASE(signals, last_in_batch,
            .claim = "A signal is served after streams and wake-ups that became ready later.",
            .rules = "POLL-3 SIG-1", .needs = "posix signals wakeups streams stream-pair") {
  unref(watch_signal(SIGUSR1, noting("signal")));
  const std::pair streams = stream_pair();
  read(unref(streams.second), noting("I/O"));
  Handle* waker = unref(wakeup(noting("I/O")));
  immediate([&] {
    raise(SIGUSR1);
    put(streams.first, "x");
    wake(waker);
    trace_turns(1);
  });
  run();
  EXPECT_EQ(trace, "I/O, I/O, signal, check");
}

NATIVE_CASE(signals, one_event_each_in_order,
            .claim = "Each delivered signal is one event, in the order of delivery.",
            .rules = "SIG-1", .needs = "posix signals") {
  unref(watch_signal(SIGUSR1, noting("1")));
  unref(watch_signal(SIGUSR2, noting("2")));
  for (const int number : {SIGUSR2, SIGUSR1, SIGUSR1, SIGUSR2}) raise(number);
  busy_for_turns(10);
  run();
  EXPECT_EQ(trace, "2, 1, 1, 2");
}

NATIVE_CASE(signals, raised_in_poll_waits_a_turn,
            .claim = "A signal raised by a poll callback is served in the next turn.",
            .rules = "POLL-3 SIG-1", .needs = "posix signals wakeups") {
  unref(watch_signal(SIGUSR1, noting("signal")));
  in_poll([] { raise(SIGUSR1); });
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "check, signal, check");
}

NATIVE_CASE(signals, lost_without_a_turn,
            .claim = "A signal caught for an unreferenced watcher does not make another turn.",
            .rules = "SIG-2 LOOP-7", .needs = "posix signals") {
  Handle* watcher = watch_signal(SIGUSR1, noting("signal"));
  EXPECT_TRUE(alive());
  unref(watcher);
  immediate([] { raise(SIGUSR1); });
  run();
  EXPECT_EQ(trace, "");
}

NATIVE_CASE(signals, caught_on_another_thread,
            .claim = "A signal that another thread catches wakes a sleeping loop.",
            .rules = "SIG-1 LOOP-9", .needs = "posix signals", .tier = documented) {
  Handle* watcher = watch_signal(SIGUSR1, [&] { close(watcher, noting("signal")); });
  std::thread catcher([] {
    block(10);
    raise(SIGUSR1);
  });
  run();
  catcher.join();
  EXPECT_EQ(trace, "signal");
}

NATIVE_CASE(
    signals, watchers_share_a_signal,
    .claim = "Each watcher gets the signal, and closing the last restores the default action.",
    .rules = "SIG-1 SIG-2", .needs = "posix signals", .tier = documented) {
  const auto is_default = [] {
    struct sigaction action{};
    sigaction(SIGUSR1, nullptr, &action);
    return action.sa_handler == SIG_DFL;
  };
  Handle* first = watch_signal(SIGUSR1, [&] { unref(first); });
  Handle* second = watch_signal(SIGUSR1, [&] { unref(second); });
  raise(SIGUSR1);
  run();
  close(first);
  run();
  EXPECT_FALSE(is_default());
  close(second);
  run();
  EXPECT_TRUE(is_default());
}

// While it lives, signals that no loop watches keep interrupting the thread that made it.
class Interruptions {
 public:
  Interruptions() {
    struct sigaction without_restart{};
    without_restart.sa_handler = [](int) {};
    sigaction(SIGUSR2, &without_restart, &usual_);
    sender_ = std::thread([this, victim = pthread_self()] {
      for (; !done_; block(0)) pthread_kill(victim, SIGUSR2);
    });
  }
  Interruptions(const Interruptions&) = delete;
  Interruptions& operator=(const Interruptions&) = delete;
  ~Interruptions() {
    done_ = true;
    sender_.join();
    std::signal(SIGUSR2, SIG_IGN);  // This discards one that is still pending.
    sigaction(SIGUSR2, &usual_, nullptr);
  }

 private:
  struct sigaction usual_{};
  std::atomic<bool> done_ = false;
  std::thread sender_;
};

NATIVE_CASE(
    signals, interruptions_do_not_move_a_timer,
    .claim = "Signals that interrupt the wait neither hurry a timer nor put it off for ever.",
    .rules = "LOOP-9 LOOP-10", .needs = "posix", .tier = documented) {
  const Interruptions interruptions;
  const uint64_t deadline_ms = now() + 100;
  after(100, [&] { note(now() < deadline_ms ? "early" : "timer"); });
  run();
  EXPECT_EQ(trace, "timer");
}

NATIVE_CASE(signals, interruptions_make_no_turns,
            .claim = "A wait that a signal interrupts is resumed within the same turn.",
            .rules = "LOOP-9 IMM-4", .needs = "posix work") {
  const Interruptions interruptions;
  check(LC_CHECK_PASSIVE);
  work([] { block(60); }, noting("done"));
  run();
  EXPECT_EQ(trace, "done");
  EXPECT_LE(turns, 2);
}

using ExitHandler = std::function<void(int, int)>;

// Its input and output are pipes.
Child shell(Loop& loop, const char* script, ExitHandler on_exit = {}) {
  const char* const arguments[] = {"sh", "-c", script, nullptr};
  const Child child = loop.spawn({.file = "/bin/sh",
                                  .arguments = arguments,
                                  .stdio = {LC_STDIO_PIPE, LC_STDIO_PIPE, LC_STDIO_IGNORE}},
                                 std::move(on_exit));
  must(child.status, "spawn");
  return child;
}

ExitHandler noting_exit(Loop& loop) {
  return [&loop](int code, int signal) {
    loop.note(signal != 0 ? "signal " + std::to_string(signal) : "exit " + std::to_string(code));
  };
}

// It leaves the child for the loop to reap.
void wait_until_finished(const Child& child) {
  siginfo_t details;
  while (waitid(P_PID, static_cast<id_t>(child.pid), &details, WEXITED | WNOWAIT) != 0 &&
         errno == EINTR) {
  }
}

NATIVE_CASE(children, finished_child_in_order,
            .claim = "For a child that has finished, the order is data, exit, check, end.",
            .rules = "CHILD-2 POLL-3 VER-5", .needs = "posix streams processes", .tier = quirk) {
  const Child child = shell(*this, "echo output; exit 3", noting_exit(*this));
  read(child.pipes[1], noting("read"));
  wait_until_finished(child);
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "read, exit 3, check, read EOF");
}

NATIVE_CASE(children, exit_is_last_in_batch,
            .claim = "A child's exit is reported in poll, after a wake-up that was sent later.",
            .rules = "POLL-3 CHILD-2", .needs = "posix wakeups processes") {
  Handle* waker = unref(wakeup(noting("wake-up")));
  immediate([&] {
    wait_until_finished(shell(*this, "exit 0", noting_exit(*this)));
    wake(waker);
    trace_turns(1);
  });
  run();
  EXPECT_EQ(trace, "wake-up, exit 0, check");
}

NATIVE_CASE(children, missing_program_has_no_exit,
            .claim = "A missing program is refused at once, and no exit is reported for it.",
            .rules = "CHILD-1", .needs = "posix streams processes", .tier = documented) {
  const char* const arguments[] = {"missing", nullptr};
  const Child child = spawn({.file = "./no such program",
                             .arguments = arguments,
                             .stdio = {LC_STDIO_IGNORE, LC_STDIO_PIPE, LC_STDIO_IGNORE}},
                            noting_exit(*this));
  EXPECT_EQ(child.status, LC_ENOENT);
  if (child.pipes[1] != nullptr) read(child.pipes[1], noting("read"));
  run();
  EXPECT_EQ(trace, child.pipes[1] != nullptr ? "read EOF" : "");
}

NATIVE_CASE(children, pipes_carry_both_ways,
            .claim = "A child reads its input to the end, and all of its output arrives.",
            .rules = "CHILD-2", .needs = "posix streams processes", .tier = documented) {
  const Child child = shell(*this, "cat", noting_exit(*this));
  const std::string sent(size_t{1} << 20, 'x');
  size_t received = 0;
  write(child.pipes[0], sent);
  shutdown(child.pipes[0]);
  read(child.pipes[1], [&](lc_status, std::string_view bytes) { received += bytes.size(); });
  run();
  EXPECT_EQ(trace, "exit 0");
  EXPECT_EQ(received, sent.size());
}

NATIVE_CASE(children, own_environment_and_folder,
            .claim = "A child is found in its own PATH, and gets its own environment and folder.",
            .rules = "CHILD-1", .needs = "posix processes", .tier = documented) {
  const char* const arguments[] = {"sh", "-c", "test \"$(pwd -P)\" = / && exit $CODE", nullptr};
  const char* const environment[] = {"PATH=/no such folder:/bin", "CODE=42", nullptr};
  const Child child =
      spawn({.file = "sh", .arguments = arguments, .environment = environment, .directory = "/"},
            noting_exit(*this));
  EXPECT_EQ(child.status, LC_OK);
  run();
  EXPECT_EQ(trace, "exit 42");
}

NATIVE_CASE(children, killed_by_default_action,
            .claim = "A child dies of a signal that its parent ignores, and the exit names it.",
            .rules = "CHILD-2", .needs = "posix processes", .tier = documented) {
  const Child child = shell(*this, "read line", noting_exit(*this));
  EXPECT_EQ(offered<lc_processes>().kill(child.process->raw, SIGPIPE), LC_OK);
  close(child.pipes[0]);
  run();
  EXPECT_EQ(trace, "signal " + std::to_string(SIGPIPE));
}

NATIVE_CASE(children, counts_until_exit,
            .claim = "A running child keeps the loop alive, unless it is unreferenced.",
            .rules = "LOOP-7", .needs = "posix processes", .tier = documented) {
  const Child child = shell(*this, "read line; exit 5", noting_exit(*this));
  EXPECT_TRUE(alive());
  unref(child.process);
  run();
  note("returned");
  ref(child.process);
  close(child.pipes[0]);
  run();
  EXPECT_EQ(trace, "returned, exit 5");
}

NATIVE_CASE(children, simultaneous_exits_all_reported,
            .claim = "Children that finished together are all reported in one turn, oldest first.",
            .rules = "CHILD-2 POLL-3", .needs = "posix processes") {
  for (const char* script : {"exit 1", "exit 2", "exit 3"}) {
    wait_until_finished(shell(*this, script, noting_exit(*this)));
  }
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "exit 1, exit 2, exit 3, check");
}

NATIVE_CASE(children, inner_loop_leaves_outer_children,
            .claim = "A loop that waits for its own child takes no exit from the loop around it.",
            .rules = "CHILD-3", .needs = "posix processes", .tier = documented) {
  immediate([&] {
    wait_until_finished(shell(*this, "exit 1", noting_exit(*this)));
    Loop inner(api);
    shell(inner, "exit 2", noting_exit(*this));
    inner.run();
  });
  run();
  EXPECT_EQ(trace, "exit 2, exit 1");
}

NATIVE_CASE(children, inherit_no_sockets, .claim = "A child holds none of the loop's sockets open.",
            .rules = "CLOSE-3", .needs = "posix streams processes") {
  const std::pair clients_side = tcp_pair();
  const std::pair servers_side = tcp_pair();
  const Child child = shell(*this, "read line");
  unref(child.process);
  close(clients_side.first);
  close(servers_side.second);
  read(clients_side.second, noting("read"));
  read(servers_side.first, noting("read"));
  run();
  EXPECT_EQ(trace, "read EOF, read EOF");
  ref(child.process);
  close(child.pipes[0]);
  run();
}

}  // namespace
}  // namespace native
