// The record that `loopcheck explain` reads: one JSON object a line, written as things happen so
// that a killed process leaves it whole. With no trace open, each call here tests one flag.
#pragma once

#include <loopcheck/node/engine.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace loopcheck::host::trace {

inline bool enabled = false;

// Throws std::system_error.
void open(const std::string& path);
void close(int exit_status);

// The calling script's frames, as text.
std::string call_stack();

namespace record {
uint32_t scheduled(const char* queue, std::string_view label);
void armed(uint32_t id, int64_t start_ms, int64_t delay_ms);
void referenced(uint32_t id, bool is_referenced);
void ended(uint32_t id) noexcept;
void phase(node::Phase began);
void printed(int descriptor, std::string_view text);
void begin(uint32_t id, const char* event);
void end();
void before_job();
void after_job();
void job_origin(std::string_view label, std::string_view stack);
void from_script(std::string_view json);
}  // namespace record

// Something that will call back, with the line that made it. Returns its id, or zero.
inline uint32_t scheduled(const char* queue, std::string_view label = {}) {
  return enabled ? record::scheduled(queue, label) : 0;
}
inline void referenced(uint32_t id, bool is_referenced) {
  if (enabled) record::referenced(id, is_referenced);
}
// It will not call back again.
inline void ended(uint32_t id) {
  if (enabled) record::ended(id);
}
inline void phase(node::Phase began) {
  if (enabled) record::phase(began);
}

// Spans one callback. An id of zero is a callback that nothing scheduled.
struct Running {
  explicit Running(uint32_t id, const char* event = "") {
    if (enabled) record::begin(id, event);
  }
  Running(const Running&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory can throw here.
  ~Running() {
    if (enabled) record::end();
  }
};

// Spans one job of the engine's queue.
struct RunningJob {
  RunningJob() {
    if (enabled) record::before_job();
  }
  RunningJob(const RunningJob&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory can throw here.
  ~RunningJob() {
    if (enabled) record::after_job();
  }
};

}  // namespace loopcheck::host::trace
