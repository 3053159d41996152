#include "support/program.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>
#include <thread>
#include <vector>

#include "support/measure.hpp"

namespace bench {
namespace {

cpu_set_t allowed_cores() {
  cpu_set_t cores;
  require(sched_getaffinity(0, sizeof cores, &cores) == 0, "cannot read the CPU affinity");
  return cores;
}

// Threads that start later inherit it.
void keep_to_one_core() {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(sched_getcpu(), &cores);
  require(sched_setaffinity(0, sizeof cores, &cores) == 0, "cannot set the CPU affinity");
}

std::vector<std::jthread> load_every_core() {
  const cpu_set_t cores = allowed_cores();
  std::vector<std::jthread> threads(CPU_COUNT(&cores));
  for (std::jthread& thread : threads) {
    thread = std::jthread([](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
      }
    });
  }
  return threads;
}

void allow_many_sockets() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

void register_workload(const Workloads& workloads, const Settings& settings) {
  const auto found = workloads.find(settings.workload);
  const Workload workload = found != workloads.end() ? found->second : Workload{};
  auto* registered = benchmark::RegisterBenchmark(settings.workload, [=](benchmark::State& state) {
    try {
      if (workload.run == nullptr) throw Unsupported("it has no such workload");
      workload.run(state, settings);
    } catch (const Unsupported& lack) {
      state.SkipWithMessage(lack.what());
    } catch (const std::exception& failure) {
      state.SkipWithError(failure.what());
    }
  });
  registered->MeasureProcessCPUTime()->UseRealTime();
  if (workload.iterations > 0) registered->Iterations(workload.iterations);
}

}  // namespace

int run_program(int argc, char** argv, const Workloads& workloads, Introduce introduce) {
  try {
    benchmark::Initialize(&argc, argv);
    const Settings settings = parse_settings({argv + 1, argv + argc});
    std::signal(SIGPIPE, SIG_IGN);
    allow_many_sockets();
    if (settings.one_core != 0) keep_to_one_core();
    benchmark::AddCustomContext("subject_version", introduce(settings));
    benchmark::AddCustomContext("build", BENCH_BUILD);
    register_workload(workloads, settings);
    const auto load = settings.loaded != 0 ? load_every_core() : std::vector<std::jthread>();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

}  // namespace bench
