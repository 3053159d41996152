#include "frozen_clock.hpp"

#include <atomic>

namespace native {
namespace {

std::atomic<uint64_t> time_us = 0;

}  // namespace

void freeze_clock(uint64_t time_ms) { time_us = time_ms * us_per_ms; }
void advance_clock(uint64_t span_us) { time_us += span_us; }
void thaw_clock() { time_us = 0; }
uint64_t frozen_time_us() { return time_us; }

}  // namespace native
