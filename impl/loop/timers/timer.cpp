#include "timers/timer.hpp"

#include <algorithm>
#include <cassert>
#include <memory>
#include <new>

#include "core.hpp"

namespace refloop {
namespace detail {

inline void TimerSet::apply(WheelTimer& timer, uint64_t deadline_ms, uint32_t slot) {
  if (timer.scheduled()) wheel_.remove(timer);
  const bool starts = deadline_ms != stopped && !timer.closing();
  if (starts) wheel_.insert(timer, deadline_ms, slot);
  core_.set_active(timer, starts);
}

inline void TimerSet::change(WheelTimer& timer, uint64_t deadline_ms) {
  if (blocks_.size() <= cached_blocks) {
    return apply(timer, deadline_ms, deadline_ms != stopped ? wheel_.slot_for(deadline_ms) : 0);
  }
  __builtin_prefetch(&timer.entry, 1);
  __builtin_prefetch(reinterpret_cast<char*>(&timer) + 2 * sizeof(void*), 1);  // Its flags.
  changes_[change_count_] = {&timer, deadline_ms};
  if (++change_count_ == changes_.size()) apply_changes();
}

}  // namespace detail

using detail::TimerSet;

Timer& Timer::open(Loop& loop, Callback<> on_timeout) {
  return loop.core().timers.make(std::move(on_timeout));
}

void Timer::start(uint64_t timeout_ms) {
  auto& self = static_cast<detail::WheelTimer&>(*this);
  detail::Core& core = TimerSet::core_of(self);
  timeout_ms = std::min(timeout_ms, detail::TimerWheel::max_timeout_ms);
  core.timers.change(self, core.now_ms() + timeout_ms);
}

void Timer::stop() {
  auto& self = static_cast<detail::WheelTimer&>(*this);
  TimerSet::core_of(self).timers.change(self, TimerSet::stopped);
}

uint64_t Timer::due_in_ms() const {
  core_.timers.settle();
  const uint64_t deadline_ms = static_cast<const detail::WheelTimer&>(*this).deadline_ms;
  return deadline_ms - std::min(deadline_ms, core_.now_ms());
}

namespace detail {

bool WheelTimer::active() const {
  core_.timers.settle();
  return Handle::active();
}

void WheelTimer::detach() { stop(); }
void WheelTimer::dispose() { core_.timers.recycle(*this); }

TimerSet::~TimerSet() {
  for (Block* block : blocks_) {
    std::destroy_n(block->timers(), block->used);
    operator delete(block, std::align_val_t{block_bytes});
  }
}

WheelTimer& TimerSet::make(Callback<> on_timeout) {
  WheelTimer* place = nullptr;
  if (!spare_.empty()) {
    place = spare_.back();
    spare_.pop_back();
    std::destroy_at(place);
  } else {
    if (blocks_.empty() || blocks_.back()->used == Block::capacity) {
      blocks_.push_back(new (operator new(block_bytes, std::align_val_t{block_bytes}))
                            Block{&core_});
    }
    place = blocks_.back()->timers() + blocks_.back()->used++;
  }
  return *std::construct_at(place, core_, std::move(on_timeout));
}

void TimerSet::recycle(WheelTimer& timer) {
  apply_changes();
  assert(!timer.scheduled());
  timer.on_timeout = {};
  spare_.push_back(&timer);
}

// The due timers are collected first, so one that is started meanwhile waits (LOOP-11).
void TimerSet::run_due(uint64_t now_ms) {
  wheel().advance(now_ms);
  due_are_active_ = true;
  while (TimerNode* node = wheel().pop_due()) {
    auto& timer = static_cast<WheelTimer&>(*node);
    core_.set_active(timer, false);
    timer.on_timeout();
  }
  due_are_active_ = false;
}

void TimerSet::deactivate_due() {
  due_are_active_ = false;
  wheel_.for_each_due(
      [this](TimerNode& node) { core_.set_active(static_cast<WheelTimer&>(node), false); });
}

// The first loop's steps do not depend on each other, so the processor overlaps them.
void TimerSet::apply_changes() {
  const size_t count = std::exchange(change_count_, 0);
  std::array<uint32_t, batch_size> slots;
  for (size_t index = 0; index < count; ++index) {
    const auto [timer, deadline_ms] = changes_[index];
    TimerWheel::prefetch_removal(*timer);
    slots[index] = deadline_ms != stopped ? wheel_.slot_for(deadline_ms) : 0;
  }
  for (size_t index = 0; index < count; ++index) {
    const auto [timer, deadline_ms] = changes_[index];
    apply(*timer, deadline_ms, slots[index]);
  }
}

}  // namespace detail
}  // namespace refloop
