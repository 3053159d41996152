#include <algorithm>
#include <csignal>

#include "witness.hpp"

namespace faults {

// A stop that is requested from a close callback is lost.
FAULT(stop_from_close_is_lost) {
  skip(Op::stop, [](Step& step) { return step.inside(Op::on_close); });
}
WITNESS(stop_from_close_is_lost) {
  Scene scene;
  scene.timer(500, "timer");
  close(scene.timer(0), [&] { scene.stop(); });
  scene.run();
}

// A run that finds the loop dead does not use up a stop request, which then ends the next run.
FAULT(dead_run_keeps_stop) {
  after(Op::stop, [](Step& step) { step.loop->mark = step.loop->running ? 0 : 1; });
  for (const Op run : {Op::run, Op::run_once, Op::run_nowait}) {
    around(run, [](Step& step) {
      const bool is_kept = step.loop->mark != 0 && sound().core.alive(step.loop->inner) == 0;
      step.loop->mark = is_kept ? 1 : 0;
      step.proceed();
      if (is_kept) sound().control.stop(step.loop->inner);
    });
  }
}
WITNESS(dead_run_keeps_stop) {
  Scene scene;
  scene.stop();
  scene.run();
  scene.timer(0, "timer");
  scene.run();
}

// Asked from a timer callback, alive does not count handles that are closing.
FAULT(alive_forgets_closing) {
  after(Op::alive, [](Step& step) {
    if (!step.inside(Op::on_timeout)) return;
    const auto& handles = step.loop->handles;
    const bool is_held =
        step.loop->requests > 0 || step.loop->last(Op::check_set) == LC_CHECK_BUSY ||
        std::ranges::any_of(handles, [](Handle* each) { return each->active && each->referenced; });
    if (!is_held && std::ranges::any_of(handles, &Handle::closing)) step.result = 0;
  });
}
WITNESS(alive_forgets_closing) {
  Scene scene;
  scene.timer(0, [&] {
    close(scene.timer(5));
    scene.note_alive();
  });
  scene.run();
}

// The loop's cached time is read from the clock again ahead of each finished job's callback.
FAULT(time_moves_between_jobs) {
  before(Op::on_done, [](Step& step) { sound().core.now(step.loop->inner); });
}
WITNESS(time_moves_between_jobs) {
  Scene scene;
  uint64_t first_ms = 0;
  scene.fill_pool();
  lc_job* first = scene.job([&] {
    first_ms = wrapped().control.cached_now(scene.loop);
    sleep_ms(20);
  });
  lc_job* second =
      scene.job([&] { note("moved", wrapped().control.cached_now(scene.loop) != first_ms); });
  for (lc_job* job : {first, second}) wrapped().jobs.cancel(job);
  scene.turns();
}

// Turning checking from busy to passive in an I/O callback leaves it busy until the check has run.
FAULT(busy_check_lingers) {
  before(Op::check_set, [](Step& step) {
    const bool in_poll =
        step.inside(Op::on_read) || step.inside(Op::on_wakeup) || step.inside(Op::on_done);
    step.loop->mark = in_poll && step.value == LC_CHECK_PASSIVE &&
                      step.loop->last(Op::check_set) == LC_CHECK_BUSY;
    if (step.loop->mark != 0) step.value = LC_CHECK_BUSY;
  });
  after(Op::on_check, [](Step& step) {
    if (step.loop->mark != 0)
      api().check_set(reinterpret_cast<lc_loop*>(step.loop), LC_CHECK_PASSIVE, step.loop->on_check,
                      step.loop->check_user);
  });
}
WITNESS(busy_check_lingers) {
  Scene scene;
  scene.check(LC_CHECK_BUSY, {});
  scene.job([&] {
    scene.check(LC_CHECK_PASSIVE, {});
    scene.note_alive();
  });
  scene.run();
}

// Destroying a loop that has had a child resets SIGCHLD, so another loop never sees its child exit.
FAULT(destroy_resets_sigchld) {
  after(Op::destroy, [](Step& step) {
    if (step.loop->count(Op::spawn) > 0) std::signal(SIGCHLD, SIG_DFL);
  });
}
WITNESS(destroy_resets_sigchld) {
  Scene scene;
  const Scene other;
  close(other.spawn("exit 0"));
  other.run();
  scene.spawn("sleep 0.2", [&] {
    note("exit");
    scene.stop();
  });
  api().destroy(other.loop);
  scene.timer(2'000, [&] { scene.stop(); });
  scene.run();
}

// Starting a started timer again with the same time-out does not move it.
FAULT(same_timeout_does_not_move) {
  skip(Op::timer_start, [](Step& step) {
    return step.handle->active && step.value == step.handle->last(Op::timer_start);
  });
}
WITNESS(same_timeout_does_not_move) {
  Scene scene;
  lc_handle* first = scene.timer(5, "first");
  scene.timer(5, "second");
  api().timer_start(first, 5);
  scene.run();
}

// A timer's time-out is cut to 32 bits.
FAULT(timeout_has_32_bits) {
  before(Op::timer_start, [](Step& step) { step.value = static_cast<uint32_t>(step.value); });
}
WITNESS(timeout_has_32_bits) {
  Scene scene;
  scene.timer(uint64_t{1} << 32, "timer");
  scene.turns();
}

// A timer that is started from a close callback counts from the clock, not from the loop's time.
FAULT(close_callback_timer_reads_clock) {
  before(Op::timer_start, [](Step& step) {
    if (step.inside(Op::on_close)) sound().core.now(step.loop->inner);
  });
}
WITNESS(close_callback_timer_reads_clock) {
  Scene scene;
  close(scene.timer(0), [&] {
    scene.timer(20, "first");
    sleep_ms(30);
    scene.timer(10, "second");
  });
  scene.run();
}

// An unreferenced timer that restarts itself from its own callback becomes referenced.
FAULT(self_restart_references) {
  after(Op::timer_start, [](Step& step) {
    if (step.inside_own(Op::on_timeout)) sound().core.set_ref(step.handle->inner, 1);
  });
}
WITNESS(self_restart_references) {
  Scene scene;
  lc_handle* timer = scene.timer(0, [&] { api().timer_start(timer, 9'000); });
  api().set_ref(timer, 0);
  scene.timer(1);
  scene.turns();
  scene.note_alive();
}

// Stopping a timer that has already fired stops a newer timer with the same time-out.
FAULT(stale_stop_hits_neighbour) {
  before(Op::timer_stop, [](Step& step) {
    if (step.handle->active || step.handle->count(Op::on_timeout) == 0) return;
    const Handle* other = other_handle(step, [&](Handle& each) {
      return each.kind == Kind::timer && each.active &&
             each.last(Op::timer_start) == step.handle->last(Op::timer_start);
    });
    if (other != nullptr) sound().core.timer_stop(other->inner);
  });
}
WITNESS(stale_stop_hits_neighbour) {
  Scene scene;
  lc_handle* first = scene.timer(1);
  scene.run();
  scene.timer(1, "second");
  api().timer_stop(first);
  scene.run();
}

// References are counted: a handle that is unreferenced twice needs to be referenced twice.
FAULT(unrefs_are_counted) {
  skip(Op::set_ref, [](Step& step) {
    if (step.is(Kind::timer)) return false;
    step.handle->mark =
        step.value == 0 ? step.handle->mark + 1 : std::max<int64_t>(step.handle->mark - 1, 0);
    return step.value != 0 && step.handle->mark > 0;
  });
}
WITNESS(unrefs_are_counted) {
  Scene scene;
  lc_handle* wakeup = scene.wakeup();
  for (const int referenced : {0, 0, 1}) api().set_ref(wakeup, referenced);
  scene.note_alive();
}

// Starting a started prepare handle moves it to the front of its phase.
FAULT(second_start_reorders) {
  before(Op::phase_start, [](Step& step) {
    if (step.is(Kind::prepare)) sound().phases.stop(step.handle->inner);
  });
}
WITNESS(second_start_reorders) {
  Scene scene;
  lc_handle* first = scene.phase(LC_PHASE_PREPARE, "first");
  scene.phase(LC_PHASE_PREPARE, "second");
  wrapped().phases.start(first);
  scene.turns(1);
}

// A check handle that is started from a prepare callback misses the check phase of that turn.
FAULT(check_from_prepare_waits) {
  before(Op::phase_start, [](Step& step) {
    if (!step.handle->active)
      step.handle->mark = step.is(Kind::check) && step.inside(Op::on_phase) &&
                          step.loop->callback->is(Kind::prepare);
  });
  skip(Op::on_phase, [](Step& step) { return step.handle->mark.exchange(0) != 0; });
}
WITNESS(check_from_prepare_waits) {
  Scene scene;
  scene.phase(LC_PHASE_PREPARE, [&] { scene.phase(LC_PHASE_CHECK, "check"); });
  scene.turns(1);
}

// The poll time-out ignores a timer that is unreferenced.
FAULT(timeout_ignores_unreferenced_timer) {
  after(Op::poll_timeout, [](Step& step) {
    const auto is_referenced_timer = [](Handle& each) {
      return each.kind == Kind::timer && each.active && each.referenced;
    };
    if (step.result > 0 && other_handle(step, is_referenced_timer) == nullptr) step.result = -1;
  });
}
WITNESS(timeout_ignores_unreferenced_timer) {
  Scene scene;
  scene.wakeup();
  api().set_ref(scene.timer(9'000), 0);
  scene.turns();
  note("unlimited", wrapped().phases.poll_timeout(scene.loop) < 0);
}

// After an idle handle stops itself from its own callback, the loop spins until it is closed.
FAULT(self_stopped_idle_spins) {
  after(Op::phase_stop, [](Step& step) {
    if (step.is(Kind::idle) && step.inside_own(Op::on_phase)) spin(*step.handle);
  });
}
WITNESS(self_stopped_idle_spins) {
  Scene scene;
  lc_handle* idle = scene.phase(LC_PHASE_IDLE, [&] { wrapped().phases.stop(idle); });
  scene.note_spinning();
}

// The close callback of a signal watcher comes a turn later than those of other handles.
FAULT(signal_closes_late) {
  delay(Op::on_close, Until::next_turn, [](Step& step) { return step.is(Kind::signal); });
}
WITNESS(signal_closes_late) {
  Scene scene;
  close(scene.timer(0), "timer");
  close(scene.signal(SIGUSR1), "signal");
  scene.run();
}

// Unreferencing a handle that is closing takes away the reference of another active handle.
FAULT(unref_after_close_hits_bystander) {
  after(Op::set_ref, [](Step& step) {
    if (!step.handle->closing || step.value != 0) return;
    const Handle* other =
        other_handle(step, [](Handle& each) { return each.active && each.referenced; });
    if (other != nullptr) sound().core.set_ref(other->inner, 0);
  });
}
WITNESS(unref_after_close_hits_bystander) {
  Scene scene;
  scene.timer(500, "timer");
  lc_handle* wakeup = scene.wakeup();
  close(wakeup);
  api().set_ref(wakeup, 0);
  scene.run();
}

// An embedder's time-out is not zero while a new watcher waits to be registered, so it sleeps on.
FAULT(embedder_misses_new_watcher) {
  after(Op::backend_timeout, [](Step& step) {
    const auto is_new = [](Handle& each) {
      return each.kind == Kind::watch && each.active && each.referenced &&
             each.count(Op::on_ready) == 0;
    };
    if (step.result == 0 && other_handle(step, is_new) != nullptr) step.result = -1;
  });
}
WITNESS(embedder_misses_new_watcher) {
  Scene scene;
  scene.watch(readable_pair().first, LC_READABLE);
  note("timeout", wrapped().embedding.timeout(scene.loop));
}

}  // namespace faults
