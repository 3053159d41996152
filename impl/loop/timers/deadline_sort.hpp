// A stable sort by deadline, in linear time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace refloop::detail {

struct TimerNode;

// The deadline is copied, so that sorting touches no timer.
struct DueTimer {
  uint64_t deadline_ms;
  TimerNode* node;
};

// `scratch` is only kept so that its memory can be used again.
void sort_by_deadline(std::span<DueTimer> timers, std::vector<DueTimer>& scratch);

}  // namespace refloop::detail
