// Signals, and the waits that they interrupt.
#include <pthread.h>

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
            .rules = "SIG-1 LOOP-9", .needs = "posix signals") {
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
    .rules = "SIG-1 SIG-2", .needs = "posix signals", .tier = contract) {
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

NATIVE_CASE(signals, fellow_watcher_outlives_a_close,
            .claim = "Wherever one watcher of a signal is closed, the other goes on hearing it.",
            .rules = "SIG-1 SIG-2", .needs = "posix signals", .tier = contract) {
  Action on_stayer;
  Action on_leaver;
  Handle* stayer = watch_signal(SIGUSR1, [&] { on_stayer(); });
  const std::function<void(Action)> places[] = {
      [](const Action& leave) { leave(); },
      [&](Action leave) { after(0, std::move(leave)); },
      [&](Action leave) { on_leaver = std::move(leave); },
      [&](Action leave) {
        on_stayer = [&, leave = std::move(leave)] {
          leave();
          unref(stayer);
        };
      },
  };
  for (const auto& place : places) {
    on_stayer = [&] { unref(stayer); };
    on_leaver = [] {};
    Handle* leaver = watch_signal(SIGUSR1, [&] { on_leaver(); });
    place([&] { close(leaver); });
    ref(stayer);
    raise(SIGUSR1);
    run();
    on_stayer = [&] {
      note("signal");
      unref(stayer);
    };
    ref(stayer);
    raise(SIGUSR1);
    run();
  }
  EXPECT_EQ(trace, "signal, signal, signal, signal");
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
    .rules = "LOOP-9 LOOP-10", .needs = "posix", .tier = documented,
    .cites = "libuv:timer#c.uv_timer_start") {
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

NATIVE_CASE(
    signals, watcher_outlives_its_twin,
    .claim = "A watcher goes on getting its signal after another for that signal was closed.",
    .rules = "SIG-1", .needs = "posix signals", .tier = documented,
    .cites = "libuv:signal#c.uv_signal_start") {
  Handle* kept = watch_signal(SIGUSR1, [&] { close(kept, noting("kept")); });
  close(watch_signal(SIGUSR1, noting("closed")), [] { raise(SIGUSR1); });
  run();
  EXPECT_EQ(trace, "kept");
}

NATIVE_CASE(signals, new_watcher_misses_earlier_signal,
            .claim = "A signal that waits for poll reaches only the watchers that it found open.",
            .rules = "SIG-1", .needs = "posix signals") {
  unref(watch_signal(SIGUSR1, noting("earlier")));
  raise(SIGUSR1);
  unref(watch_signal(SIGUSR1, noting("later")));
  busy_for_turns(10);
  run();
  EXPECT_EQ(trace, "earlier");
}

NATIVE_CASE(signals, batch_has_no_cap,
            .claim = "A hundred waiting signals are all served before the check phase.",
            .rules = "SIG-1 POLL-3", .needs = "posix signals") {
  int served = 0;
  unref(watch_signal(SIGUSR1, [&] { ++served; }));
  for (int i = 0; i < 100; ++i) raise(SIGUSR1);
  immediate([&] { note(std::to_string(served)); });
  run();
  EXPECT_EQ(trace, "100");
}

NATIVE_CASE(
    signals, uncatchable_is_refused,
    .claim = "A signal that cannot be caught, or does not exist, is refused and holds nothing.",
    .rules = "SIG-2", .needs = "posix signals", .shape = true) {
  Handle watcher = {.loop = this, .on_event = noting("signal")};
  for (const int number : {SIGKILL, SIGSTOP, 0, -1, 1000}) {
    EXPECT_EQ(offered<lc_signals>().open(raw, number, loopcheck::callback<&Handle::event>, &watcher,
                                         &watcher.raw),
              LC_EINVAL)
        << "The signal was " << number << '.';
  }
  run();
  EXPECT_FALSE(alive());
}

NATIVE_CASE(signals, watcher_counts_until_closed,
            .claim = "A referenced watcher keeps the loop alive, even after its signal has come.",
            .rules = "LOOP-7 SIG-1", .needs = "posix signals", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  Handle* watcher = watch_signal(SIGUSR1, [&] {
    note(alive() ? "alive" : "dead");
    close(watcher);
  });
  raise(SIGUSR1);
  run();
  EXPECT_EQ(trace, "alive");
}

NATIVE_CASE(signals, later_loop_watches_afresh,
            .claim = "Loops that watch a signal one after another each get their own, once.",
            .rules = "SIG-1", .needs = "posix signals", .tier = documented,
            .cites = "libuv:signal#c.uv_signal_start") {
  for (const char* label : {"first", "second", "third"}) {
    Loop other(api);
    other.unref(other.watch_signal(SIGUSR1, noting(label)));
    raise(SIGUSR1);
    other.busy_for_turns(10);
    other.run();
  }
  EXPECT_EQ(trace, "first, second, third");
}

}  // namespace
}  // namespace native
