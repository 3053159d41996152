// Timer handles and their memory.
#pragma once

#include <refloop/handles.hpp>

#include <deque>

#include "timers/wheel.hpp"

namespace refloop::detail {

class WheelTimer final : public Timer, public TimerNode {
 public:
  WheelTimer(Core& core, Callback<> callback) : Timer(core), on_timeout(std::move(callback)) {}
  ~WheelTimer() override = default;

  Callback<> on_timeout;

 private:
  void detach() override { stop(); }
  void dispose() override;
};

// Packs timers side by side, since a program may have millions.
class TimerStore {
 public:
  WheelTimer& make(Core& core, Callback<> on_timeout);
  void recycle(WheelTimer& timer);

 private:
  std::deque<WheelTimer> timers_;
  std::deque<WheelTimer*> spare_;
};

}  // namespace refloop::detail
