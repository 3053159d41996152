#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <string>

#include "support/settings.hpp"

namespace bench {

struct Workload {
  void (*run)(benchmark::State&, const Settings&);
  int64_t iterations = 0;  // Zero lets Google Benchmark choose.
};

using Workloads = std::map<std::string, Workload>;

// Readies the subject and returns its library's version.
using Introduce = std::string (*)(const Settings&);

// Runs the one workload that the arguments name, and returns the exit status.
int run_program(int argc, char** argv, const Workloads& workloads, Introduce introduce);

}  // namespace bench
