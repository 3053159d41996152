// Timer handles, their memory, and how starts and stops reach the wheel.
#pragma once

#include <refloop/handles.hpp>

#include <array>
#include <deque>
#include <vector>

#include "timers/wheel.hpp"

namespace refloop::detail {

class WheelTimer final : public Timer, public TimerNode {
 public:
  WheelTimer(Core& core, Callback<> callback) : Timer(core), on_timeout(std::move(callback)) {}
  ~WheelTimer() override = default;

  bool active() const override;

  Callback<> on_timeout;

 private:
  void detach() override;
  void dispose() override;
};

// Among many timers, the one being started or stopped is seldom in the cache. So a change is only
// noted while its timer is fetched, and changes are applied in order, a batch at a time or as soon
// as anything could tell. While all the timers fit in the cache, a change is applied at once.
class TimerSet {
 public:
  static constexpr uint64_t stopped = TimerWheel::never;

  TimerSet(Core& core, uint64_t now_ms) : core_(core), wheel_(now_ms) {}
  ~TimerSet();

  WheelTimer& make(Callback<> on_timeout);
  void recycle(WheelTimer& timer);
  // Found from the timer's address alone.
  static Core& core_of(const WheelTimer& timer) {
    return *reinterpret_cast<Block*>(reinterpret_cast<uintptr_t>(&timer) & ~(block_bytes - 1))
                ->core;
  }

  void change(WheelTimer& timer, uint64_t deadline_ms);

  // Brings the wheel, the timers' flags and the loop's count of live handles up to date.
  void settle() {
    if (change_count_ != 0) apply_changes();
    if (due_are_active_) deactivate_due();
  }

  TimerWheel& wheel() {
    if (change_count_ != 0) apply_changes();
    return wheel_;
  }

  // The timers phase.
  void run_due(uint64_t now_ms);

 private:
  static constexpr size_t batch_size = 128;
  // A page of a block takes memory only once a timer is put in it.
  static constexpr size_t block_bytes = size_t{1} << 18;
  static constexpr size_t cached_blocks = 2;  // A small level 2 cache.

  struct Block {
    static constexpr size_t capacity = block_bytes / sizeof(WheelTimer) - 1;

    WheelTimer* timers() { return reinterpret_cast<WheelTimer*>(this + 1); }

    Core* core;
    size_t used = 0;
  };

  struct Change {
    WheelTimer* timer;
    uint64_t deadline_ms;
  };

  void apply(WheelTimer& timer, uint64_t deadline_ms, uint32_t slot);
  void apply_changes();
  void deactivate_due();

  Core& core_;
  // All the timers of a pass stop being active when it begins (LOOP-11). Few callbacks can tell, so
  // their flags are cleared only for one that does.
  bool due_are_active_ = false;
  size_t change_count_ = 0;
  std::array<Change, batch_size> changes_{};
  TimerWheel wheel_;
  std::vector<Block*> blocks_;
  std::deque<WheelTimer*> spare_;
};

}  // namespace refloop::detail
