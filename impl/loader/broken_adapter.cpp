// An adapter for the loader's tests. The environment says what is wrong with its table.
#include <loopcheck/adapter.h>

#include <cstdlib>
#include <string_view>

namespace {

template <class Result, class... Arguments>
void fill(Result (*&function)(Arguments...)) {
  function = [](Arguments...) { return Result(); };
}

lc_adapter complete_table() {
  lc_adapter table = {.abi_version = LC_ABI_VERSION, .name = "broken", .version = "1"};
  const auto fill_all = [](auto&... functions) { (fill(functions), ...); };
  fill_all(table.destroy, table.run, table.alive, table.now, table.check_set, table.timer_open,
           table.timer_start, table.timer_stop, table.set_ref, table.close);
  table.create = [](lc_loop**) -> lc_status { return LC_ENOSYS; };
  return table;
}

const void* half_of_jobs(const char* name) {
  static lc_jobs jobs;
  fill(jobs.submit);
  return std::string_view(name) == LC_EXTENSION_JOBS ? &jobs : nullptr;
}

}  // namespace

const lc_adapter* loopcheck_adapter() {
  static lc_adapter table;
  table = complete_table();
  const char* setting = std::getenv("ADAPTER_FAULT");
  const std::string_view fault = setting != nullptr ? setting : "";
  if (fault == "no table") return nullptr;
  if (fault == "newer") table = {.abi_version = LC_ABI_VERSION + 1};
  if (fault == "no timer_stop") table.timer_stop = nullptr;
  if (fault == "half of wake-ups") fill(table.wakeup_open);
  if (fault == "half of streams") fill(table.tcp_listen);
  if (fault == "half of jobs") table.extension = half_of_jobs;
  if (fault == "emulated") table.emulated = "ref close timers-too work";
  return &table;
}
