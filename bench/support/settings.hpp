#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace bench {

// What one process measures, from arguments such as `workload=timers count=1000`.
struct Settings {
  std::string workload;
  std::string loop;                // An adapter's name or path.
  std::string pattern = "random";  // Of timeouts: random, fixed, same, rising or skewed.
  int64_t count = 1000;            // Timers, socket pairs or jobs in flight.
  int64_t active = 100;            // Bytes that travel along a chain of socket pairs.
  int64_t span_ms = 10'000;        // The range of the timeouts.
  int64_t job_ns = 0;
  int64_t gap_us = 300;  // Between paced events.
  int64_t one_core = 0;
  int64_t loaded = 0;  // Keep every core busy meanwhile.
  int64_t seed = 1;
};

// Throws std::invalid_argument.
Settings parse_settings(std::span<char*> arguments);

}  // namespace bench
