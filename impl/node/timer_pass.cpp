// What happens when the loop timer fires.
#include <loopcheck/node/timers.hpp>

#include <algorithm>

namespace loopcheck::node {

void Timers::on_timeout() {
  engine_.phase_began(Phase::timers);
  tasks_.in_scope([this] {
    // One time for the whole pass, even when it resumes after a throw (TIMER-4, TIMER-17).
    const Milliseconds now_ms = read_clock();
    while (run_due_lists(now_ms) == Completion::threw) engine_.report_exception();
    rearm();
    return Completion::normal;
  });
}

Completion Timers::run_due_lists(Milliseconds now_ms) {
  armed_for_ms_ = never;
  for (bool first = true; !by_rank_.empty(); first = false) {
    const std::shared_ptr<List> list = by_rank_.begin()->second;
    if (list->rank.first > now_ms) break;
    if (!first && tasks_.drain() == Completion::threw) return Completion::threw;
    if (run_list(*list, now_ms) == Completion::threw) return Completion::threw;
  }
  return Completion::normal;
}

// Runs all the due timers of one list, and looks only at its head (TIMER-2, TIMER-12).
Completion Timers::run_list(List& list, Milliseconds now_ms) {
  for (bool first = true; !list.timers.empty(); first = false) {
    const Held<Timer> timer = list.timers.front();
    const Milliseconds deadline_ms = timer->start_ms_ + list.duration_ms;
    if (deadline_ms > now_ms) {
      postpone(list, deadline_ms);
      return Completion::normal;
    }
    // The timer was chosen before this drain, so refreshing it there does not save it (TIMER-14).
    if (!first && tasks_.drain() == Completion::threw) return Completion::threw;
    unlink(*timer);
    if (run_timer(*timer) == Completion::threw) return Completion::threw;
  }
  drop(list);
  return Completion::normal;
}

Completion Timers::run_timer(Timer& timer) {
  if (!timer.has_callback()) {
    end(timer);
    return Completion::normal;
  }
  // A period counts from the start of the callback (TIMER-10).
  const auto began_ms = timer.repeats() ? std::optional(read_clock()) : std::nullopt;
  const Completion outcome = timer.fire();
  // An interval rejoins its list even after a throw, and before any drain (TIMER-11).
  if (timer.repeats() && timer.delay()) {
    timer.take_period();
    append(timer, timer.delay().value_or(1), began_ms ? *began_ms : read_clock());
  } else if (timer.queue_ == nullptr) {
    end(timer);
  }
  return outcome;
}

// TIMER-18
void Timers::rearm() {
  if (!by_rank_.empty()) {
    armed_for_ms_ = by_rank_.begin()->first.first;
    const Milliseconds wait_ms = std::max<Milliseconds>(armed_for_ms_ - last_read_ms_, 1);
    adapter_.timer_start(handle_, static_cast<uint64_t>(wait_ms));
  }
  adapter_.set_ref(handle_, !by_rank_.empty() && referenced_count_ > 0 ? 1 : 0);
}

}  // namespace loopcheck::node
