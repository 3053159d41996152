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
  int64_t count = 1000;            // Timers, connections, senders or jobs in flight.
  int64_t active = 100;            // Messages that are under way at once.
  int64_t span_ms = 10'000;        // The range of the timeouts.
  int64_t late = 0;                // All timers fall due in one pass.
  int64_t job_ns = 0;
  int64_t gap_ns = 300'000;  // Between one thread's wake-ups.
  int64_t bytes = 1;         // In a message.
  int64_t tcp = 0;           // Instead of Unix-domain sockets.
  int64_t remote = 0;        // The client is another process.
  int64_t timeouts = 0;      // Each request restarts its connection's timer.
  int64_t sample_ms = 40;    // For the workloads that run for a time, not for a count.
  int64_t one_core = 0;
  int64_t loaded = 0;  // Keep every core busy meanwhile.
  int64_t seed = 1;
};

// Throws std::invalid_argument.
Settings parse_settings(std::span<char*> arguments);

}  // namespace bench
