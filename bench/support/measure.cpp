#include "support/measure.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

namespace bench {

void Latencies::report(benchmark::State& state) {
  require(full(), "the loop ended before every event had come");
  for (const size_t percent : {50, 90, 99}) {
    const auto rank = values_ns_.begin() + static_cast<ptrdiff_t>(size_ * percent / 100);
    std::ranges::nth_element(values_ns_, rank);
    state.counters["p" + std::to_string(percent)] = static_cast<double>(*rank);
  }
}

int64_t resident_bytes() {
  int64_t mapped_pages = 0;
  int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

}  // namespace bench
