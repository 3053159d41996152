// libuv's adapter with the one flaw that $CHEAT names, to test the benchmarks and their comparison.
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <loopcheck/loader.hpp>

namespace {

const lc_adapter& inner() {
  static const lc_adapter table = loopcheck::load_adapter("libuv");
  return table;
}

void run_a_quarter_slower(lc_loop* loop) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  inner().run(loop);
  const Clock::time_point end = began + ((Clock::now() - began) * 5 / 4);
  while (Clock::now() < end) {
  }
}

void drop_some(lc_handle* timer, uint64_t timeout_ms) {
  if (timeout_ms % 100 != 7) inner().timer_start(timer, timeout_ms);
}

lc_status work_on_the_loop(lc_loop* loop, lc_callback work, lc_status_callback on_done,
                           void* user) {
  work(user);
  return inner().work_submit(loop, [](void*) {}, on_done, user);
}

void plant(std::string_view cheat, lc_adapter& table) {
  if (cheat == "slow") table.run = run_a_quarter_slower;
  if (cheat == "crashes") table.timer_stop = [](lc_handle*) { std::abort(); };
  if (cheat == "hangs") table.timer_stop = [](lc_handle*) { pause(); };
  if (cheat == "drops-timers") table.timer_start = drop_some;
  if (cheat == "fires-early") {
    table.timer_start = [](lc_handle* timer, uint64_t timeout_ms) {
      inner().timer_start(timer, timeout_ms / 2);
    };
  }
  if (cheat == "works-inline") table.work_submit = work_on_the_loop;
  if (cheat == "never-reads") {
    table.read_start = [](lc_handle*, lc_read_callback, void*) -> lc_status { return LC_OK; };
  }
  if (cheat == "no-pool") table.work_submit = nullptr;
}

}  // namespace

const lc_adapter* loopcheck_adapter() {
  static lc_adapter table = inner();
  table.name = "cheat";
  if (const char* cheat = std::getenv("CHEAT")) plant(cheat, table);
  return &table;
}
