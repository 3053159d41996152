// How far ahead of a deadline a sleep should aim: half of the usual delay in waking. It grows by
// steps and shrinks at once, because a sleep that ends early is paid for in waits that do not
// block.
#pragma once

#include <algorithm>
#include <cstdint>

namespace refloop::detail {

class HeadStart {
 public:
  // The time-out for a sleep that should be over in `duration_ns`, which may be negative.
  int64_t shorten(int64_t duration_ns) const {
    return std::max<int64_t>(0, duration_ns - lead_ns_);
  }

  // A sleep with that time-out ran its course, and took `slept_ns`.
  void learn(int64_t timeout_ns, int64_t slept_ns) {
    const int64_t half_ns = std::clamp<int64_t>((slept_ns - timeout_ns) / 2, 0, longest_ns);
    lead_ns_ = std::min(half_ns, lead_ns_ + step_ns);
  }

 private:
  static constexpr int64_t longest_ns = 10'000;
  static constexpr int64_t step_ns = 1'000;

  int64_t lead_ns_ = 0;
};

}  // namespace refloop::detail
