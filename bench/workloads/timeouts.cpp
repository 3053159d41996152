#include "workloads/timeouts.hpp"

#include <cmath>
#include <stdexcept>

namespace bench {

Timeouts::Timeouts(const Settings& settings, int64_t lead_ms)
    : count_(settings.count),
      lead_ms_(lead_ms),
      span_ms_(settings.span_ms),
      random_(settings.seed) {
  if (settings.pattern == "random") {
    pattern_ = Pattern::uniform;
  } else if (settings.pattern == "rising") {
    pattern_ = Pattern::rising;
  } else if (settings.pattern == "skewed") {
    pattern_ = Pattern::skewed;
  } else if (settings.pattern == "fixed") {
    for (const int64_t quarters : {1, 2, 3, 4}) {
      fixed_ms_.push_back(lead_ms + (span_ms_ * quarters / 4));
    }
  } else if (settings.pattern == "same") {
    fixed_ms_ = {longest_ms()};
  } else {
    throw std::invalid_argument("unknown pattern: " + settings.pattern);
  }
}

int64_t Timeouts::next_ms(int64_t position) {
  switch (pattern_) {
    case Pattern::uniform:
      return lead_ms_ + std::uniform_int_distribution<int64_t>(1, span_ms_)(random_);
    case Pattern::rising:
      return lead_ms_ + 1 + (position * span_ms_ / count_);
    case Pattern::skewed:
      return lead_ms_ + std::llround(std::pow(span_ms_, std::uniform_real_distribution()(random_)));
    case Pattern::few:
      break;
  }
  return fixed_ms_[random_() % fixed_ms_.size()];
}

}  // namespace bench
