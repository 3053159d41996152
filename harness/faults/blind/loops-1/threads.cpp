#include <unistd.h>

#include <utility>

#include "witness.hpp"

namespace faults {

// Cancelling a job a second time, before its callback, gives EBUSY.
FAULT(second_cancel_is_busy) {
  skip(Op::cancel, [](Step& step) { return step.job->count(Op::cancel) > 0; }, LC_EBUSY);
}
WITNESS(second_cancel_is_busy) {
  Scene scene;
  scene.fill_pool();
  lc_job* job = scene.job();
  note("first", wrapped().jobs.cancel(job));
  note("second", wrapped().jobs.cancel(job));
}

// A cancelled job is called back after the check phase, not in poll.
FAULT(cancelled_job_is_late) {
  delay(Op::on_done, Until::timers, [](Step& step) { return step.value == LC_ECANCELED; });
}
WITNESS(cancelled_job_is_late) {
  Scene scene;
  scene.fill_pool();
  scene.check(LC_CHECK_PASSIVE, "check");
  wrapped().jobs.cancel(scene.job("job"));
  scene.turns(1);
}

// Once a slow job has been cancelled, slow jobs may fill the whole pool.
FAULT(cancel_lifts_slow_limit) {
  after(Op::cancel, [](Step& step) {
    if (step.result == LC_OK && step.job->last(Op::submit) == LC_JOB_SLOW) step.loop->mark = 1;
  });
  before(Op::submit, [](Step& step) {
    if (step.loop->mark != 0) step.value = LC_JOB_ORDINARY;
  });
}
WITNESS(cancel_lifts_slow_limit) {
  Scene scene;
  const auto slow = [&] { return scene.job({}, [] { sleep_ms(900); }, LC_JOB_SLOW); };
  slow();
  slow();
  wrapped().jobs.cancel(slow());
  slow();
  slow();
  sleep_ms(100);
  scene.job("ordinary");
  sleep_ms(200);
  scene.turns();
}

// Work that is submitted from a close callback runs at once, on the loop's thread.
FAULT(work_from_close_runs_inline) {
  before(Op::submit, [](Step& step) {
    if (step.inside(Op::on_close)) std::exchange(step.job->work, nullptr)(step.job->user);
  });
}
WITNESS(work_from_close_runs_inline) {
  Scene scene;
  close(scene.timer(0), [&] {
    scene.job({}, [] {
      sleep_ms(200);
      note("work");
    });
    note("submitted");
  });
  scene.run();
}

// Once a job's callback submits more work, the other finished jobs wait until after the check.
FAULT(resubmit_defers_batch) {
  after(Op::submit, [](Step& step) {
    if (!step.inside(Op::on_done) || step.loop->requests == 0 || step.loop->mark.exchange(1) != 0)
      return;
    defer(
        {.op = Op::now, .loop = step.loop, .action = [](Step& end) { return end.loop->mark = 0; }},
        Until::timers);
  });
  delay(Op::on_done, Until::timers, [](Step& step) { return step.loop->mark != 0; });
}
WITNESS(resubmit_defers_batch) {
  Scene scene;
  scene.fill_pool();
  scene.check(LC_CHECK_PASSIVE, "check");
  wrapped().jobs.cancel(scene.job([&] { scene.job(); }));
  wrapped().jobs.cancel(scene.job("second"));
  scene.turns(1);
}

// A wake-up that is sent from its own callback is lost.
FAULT(send_from_own_callback_is_lost) {
  skip(Op::wakeup_send, [](Step& step) { return step.inside_own(Op::on_wakeup); });
}
WITNESS(send_from_own_callback_is_lost) {
  Scene scene;
  lc_handle* wakeup = scene.wakeup([&] {
    note("woken");
    api().wakeup_send(wakeup);
  });
  api().wakeup_send(wakeup);
  scene.turns(2);
}

// A wake-up that is sent from a callback of another loop is delivered only after the check phase.
FAULT(send_from_other_loop_is_late) {
  before(Op::wakeup_send, [](Step& step) {
    if (running_loop() != nullptr && running_loop() != step.loop) step.handle->mark = 1;
  });
  delay(Op::on_wakeup, Until::timers,
        [](Step& step) { return step.handle->mark.exchange(0) != 0; });
}
WITNESS(send_from_other_loop_is_late) {
  Scene scene;
  const Scene other;
  lc_handle* wakeup = scene.wakeup("woken");
  scene.check(LC_CHECK_PASSIVE, "check");
  other.timer(0, [&] { api().wakeup_send(wakeup); });
  other.run();
  scene.turns(1);
}

// Closing a wake-up handle with an undelivered send passes that send on to another handle.
FAULT(closed_wakeup_wakes_neighbour) {
  before(Op::wakeup_send, [](Step& step) { step.handle->mark = 1; });
  before(Op::on_wakeup, [](Step& step) { step.handle->mark = 0; });
  before(Op::close, [](Step& step) {
    if (step.handle->mark == 0) return;
    const Handle* other =
        other_handle(step, [](Handle& each) { return each.kind == Kind::wakeup; });
    if (other != nullptr) sound().core.wakeup_send(other->inner);
  });
}
WITNESS(closed_wakeup_wakes_neighbour) {
  Scene scene;
  scene.wakeup("bystander");
  lc_handle* wakeup = scene.wakeup();
  api().wakeup_send(wakeup);
  close(wakeup);
  scene.turns();
}

}  // namespace faults
