#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "witness.hpp"

namespace faults {

// Adopting a descriptor that a watcher has is refused, and closes the caller's descriptor.
FAULT(refused_adopt_closes_descriptor) {
  after(Op::adopt, [](Step& step) {
    if (step.result == LC_EEXIST) ::close(static_cast<int>(step.value));
  });
}
WITNESS(refused_adopt_closes_descriptor) {
  Scene scene;
  const int descriptor = readable_pair().first;
  lc_handle* stream = nullptr;
  scene.watch(descriptor, LC_READABLE);
  note("adopt", wrapped().descriptors.adopt(scene.loop, descriptor, &stream));
  note("flags", fcntl(descriptor, F_GETFD));
}

// The poll time-out is not zero after a stop request, while a timer is started.
FAULT(timeout_ignores_stop) {
  after(Op::stop, [](Step& step) { step.loop->mark = 1; });
  for (const Op run : {Op::run, Op::run_once, Op::run_nowait})
    after(run, [](Step& step) { step.loop->mark = 0; });
  after(Op::poll_timeout, [](Step& step) {
    const Handle* timer =
        other_handle(step, [](Handle& each) { return each.kind == Kind::timer && each.active; });
    if (step.loop->mark != 0 && timer != nullptr)
      step.result = std::max<int64_t>(
          static_cast<int64_t>(timer->due_ms - sound().control.cached_now(step.loop->inner)), 0);
  });
}
WITNESS(timeout_ignores_stop) {
  Scene scene;
  scene.timer(9'000);
  scene.stop();
  note("timeout", wrapped().phases.poll_timeout(scene.loop));
}

// Starting a started watcher adds the new events to the old set, instead of replacing it.
FAULT(watch_events_accumulate) {
  before(Op::watch_start, [](Step& step) {
    if (step.handle->active && step.value != 0) step.value |= step.handle->last(Op::watch_start);
  });
}
WITNESS(watch_events_accumulate) {
  Scene scene;
  wrapped().descriptors.watch_start(scene.watch(readable_pair().first, LC_WRITABLE, "ready"),
                                    LC_READABLE);
  scene.turns(1);
}

// A watcher that is restarted by another's callback still gets what the present poll had found.
FAULT(restart_keeps_found_events) {
  skip(Op::watch_start, [](Step& step) {
    return step.handle->active && step.value == step.handle->last(Op::watch_start);
  });
}
WITNESS(restart_keeps_found_events) {
  Scene scene;
  std::array<lc_handle*, 2> watchers{};
  for (lc_handle*& watcher : watchers) {
    watcher = scene.watch(readable_pair().first, LC_READABLE, [&] {
      note("ready");
      for (lc_handle* each : watchers) wrapped().descriptors.watch_start(each, LC_READABLE);
    });
  }
  scene.turns(1);
}

// A watcher does not report a disconnect while the descriptor is readable too.
FAULT(readable_hides_disconnect) {
  before(Op::on_ready, [](Step& step) {
    if ((step.value & LC_READABLE) != 0) step.value &= ~LC_DISCONNECT;
  });
}
WITNESS(readable_hides_disconnect) {
  Scene scene;
  const auto [near, far] = readable_pair();
  ::close(far);
  scene.watch(near, LC_READABLE | LC_DISCONNECT, "ready");
  scene.turns(1);
}

// A watcher that is started with an empty set of events still holds the loop.
FAULT(empty_watch_holds_loop) {
  after(Op::watch_start, [](Step& step) {
    hold(*step.handle, step.value == 0 && step.result == LC_OK && step.handle->referenced);
  });
  for (const Op op : {Op::watch_stop, Op::set_ref})
    after(op, [](Step& step) { hold(*step.handle, false); });
}
WITNESS(empty_watch_holds_loop) {
  Scene scene;
  scene.watch(readable_pair().first, 0);
  scene.note_alive();
}

// A signal watcher that closes itself in its callback turns the signal off for its fellow watchers.
FAULT(self_close_disarms_signal) {
  after(Op::close, [](Step& step) {
    const int64_t number = step.handle->last(Op::signal_open);
    if (step.inside_own(Op::on_signal) && other_handle(step, [&](Handle& each) {
                                            return each.last(Op::signal_open) == number;
                                          }) != nullptr)
      std::signal(static_cast<int>(number), SIG_IGN);
  });
}
WITNESS(self_close_disarms_signal) {
  Scene scene;
  lc_handle* once = scene.signal(SIGUSR1, [&] { close(once); });
  scene.signal(SIGUSR1, "signal");
  for (int count = 0; count < 2; ++count) {
    std::raise(SIGUSR1);
    scene.turns();
  }
}

// An unreferenced signal watcher is called after the check phase, not in poll.
FAULT(unreferenced_signal_is_late) {
  delay(Op::on_signal, Until::timers, [](Step& step) { return !step.handle->referenced; });
}
WITNESS(unreferenced_signal_is_late) {
  Scene scene;
  scene.check(LC_CHECK_BUSY, "check");
  api().set_ref(scene.signal(SIGUSR1, "signal"), 0);
  std::raise(SIGUSR1);
  scene.turns(1);
}

// Watching a signal that cannot be caught is refused, and leaks a descriptor.
FAULT(refused_signal_leaks) {
  after(Op::signal_open, [](Step& step) {
    if (step.result != LC_OK) leak_descriptor();
  });
}
WITNESS(refused_signal_leaks) {
  Scene scene;
  scene.signal(SIGKILL);
  scene.turns();
  note_open_descriptors();
}

// Killing a child from its own exit callback reports success instead of ESRCH.
FAULT(kill_in_exit_callback_succeeds) {
  skip(Op::kill, [](Step& step) { return step.inside_own(Op::on_exit); });
}
WITNESS(kill_in_exit_callback_succeeds) {
  Scene scene;
  lc_handle* child =
      scene.spawn("exit 0", [&] { note("kill", wrapped().processes.kill(child, 0)); });
  scene.run();
}

// A child's exit code above 128 is reported as a death by signal.
FAULT(high_exit_code_is_signal) {
  before(Op::on_exit, [](Step& step) {
    if (step.value > 128 && step.value < 160) step.detail = std::exchange(step.value, 0) - 128;
  });
}
WITNESS(high_exit_code_is_signal) {
  Scene scene;
  scene.spawn("exit 130", "exit");
  scene.run();
}

// A child that is given an empty environment inherits the parent's.
FAULT(empty_environment_is_inherited) {
  before(Op::spawn, [](Step& step) {
    if (step.spawning->environment != nullptr && *step.spawning->environment == nullptr)
      step.spawning->environment = nullptr;
  });
}
WITNESS(empty_environment_is_inherited) {
  Scene scene;
  const char* nothing = nullptr;
  setenv("CODE", "7", 1);
  scene.spawn("exit ${CODE:-0}", "exit", {.environment = &nothing});
  scene.run();
}

// Closing a child's handle before it exits hides the exit of the loop's other child.
FAULT(closed_child_hides_sibling) {
  before(Op::close, [](Step& step) {
    if (!step.is(Kind::child) || !step.handle->active) return;
    Handle* sibling =
        other_handle(step, [](Handle& each) { return each.kind == Kind::child && each.active; });
    if (sibling != nullptr) sibling->mark = 1;
  });
  skip(Op::on_exit, [](Step& step) { return step.handle->mark != 0; });
}
WITNESS(closed_child_hides_sibling) {
  Scene scene;
  scene.spawn("exit 3", "exit");
  close(scene.spawn("exit 0"));
  scene.run();
}

}  // namespace faults
