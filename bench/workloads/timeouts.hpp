#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "support/settings.hpp"

namespace bench {

// A seeded supply of timeouts in the settings' pattern, each longer than `lead_ms`.
class Timeouts {
 public:
  // Throws std::invalid_argument for an unknown pattern.
  Timeouts(const Settings& settings, int64_t lead_ms);

  // For the timer that is started `position`th in its pass over all timers.
  int64_t next_ms(int64_t position);
  // Every timeout that can come, if they are few; otherwise nothing.
  [[nodiscard]] const std::vector<int64_t>& fixed_ms() const { return fixed_ms_; }
  [[nodiscard]] int64_t longest_ms() const { return lead_ms_ + span_ms_; }
  std::mt19937_64& random() { return random_; }

 private:
  enum class Pattern { uniform, few, rising, skewed };

  Pattern pattern_ = Pattern::few;
  int64_t count_;
  int64_t lead_ms_;
  int64_t span_ms_;
  std::vector<int64_t> fixed_ms_;
  std::mt19937_64 random_;
};

}  // namespace bench
