// Each workload is written once, over a `Loop` class from subjects/. That class may leave out whole
// groups; subjects/adapter.cpp has them all and says what each call means.
#pragma once

#include "support/program.hpp"
#include "workloads/echo.hpp"
#include "workloads/pool.hpp"
#include "workloads/senders.hpp"
#include "workloads/sockets.hpp"
#include "workloads/timer_accuracy.hpp"
#include "workloads/timers.hpp"
#include "workloads/wakeups.hpp"

namespace bench {

// For the workloads that do everything in their constructor.
template <class Test>
void construct(benchmark::State& state, const Settings& settings) {
  const Test test(state, settings);
}

template <class Loop>
Workloads workloads_for() {
  constexpr bool has_timers = requires { typename Loop::Timer; };
  constexpr bool has_streams = requires { typename Loop::Stream; };
  constexpr bool has_wakeups = requires { typename Loop::Wakeup; };
  constexpr bool has_jobs = requires { typename Loop::Job; };
  Workloads all;
  if constexpr (has_timers) {
    all["timers"] = {.run = timer_cycles<Loop, false>, .iterations = 1};
    all["timer-stall"] = {.run = timer_cycles<Loop, true>, .iterations = 1};
    all["timer-order"] = {.run = timer_order<Loop>, .iterations = 1};
    all["lateness"] = {.run = construct<Lateness<Loop>>, .iterations = 100};
  }
  if constexpr (has_streams) {
    all["ping-pong"] = {.run = construct<PingPong<Loop>>};
    all["chain"] = {.run = construct<Chain<Loop>>};
    all["echo"] = {.run = construct<Echo<Loop>>, .iterations = 1};
    all["empty-turn"] = {.run = construct<EmptyTurn<Loop>>};
  }
  if constexpr (has_wakeups) {
    all["wake"] = {.run = construct<WakeRoundTrip<Loop>>};
    all["senders"] = {.run = construct<Senders<Loop>>, .iterations = 1};
  }
  if constexpr (has_jobs) {
    all["pool"] = {.run = construct<PoolThroughput<Loop>>};
    all["pool-round-trip"] = {.run = construct<PoolRoundTrip<Loop>>};
  }
  if constexpr (has_timers && has_wakeups && has_jobs) {
    all["paced-wake"] = {.run = construct<Paced<Loop, false>>, .iterations = 500};
    all["paced-job"] = {.run = construct<Paced<Loop, true>>, .iterations = 500};
    all["idle"] = {.run = construct<Idle<Loop>>, .iterations = 1};
  }
  return all;
}

template <class Loop>
int run_subject(int argc, char** argv) {
  return run_program(argc, argv, workloads_for<Loop>(), &Loop::introduce);
}

}  // namespace bench
