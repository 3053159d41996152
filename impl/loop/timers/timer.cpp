#include "timers/timer.hpp"

#include <algorithm>
#include <memory>
#include <new>
#include <span>

#include "core.hpp"

namespace refloop {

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

namespace detail {

bool WheelTimer::active() const {
  core_.timers.settle();
  return scheduled();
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
  settle();
  timer.on_timeout = {};
  spare_.push_back(&timer);
}

void TimerSet::apply_changes() {
  const auto changes = std::span(changes_).first(std::exchange(change_count_, 0));
  for (const Change& each : changes) TimerWheel::prefetch_removal(*each.timer);
  for (const auto [timer, deadline_ms] : changes) {
    if (timer->scheduled()) wheel_.remove(*timer);
    const bool starts = deadline_ms != stopped && !timer->closing();
    if (starts) wheel_.insert(*timer, deadline_ms);
    core_.set_active(*timer, starts);
  }
}

}  // namespace detail
}  // namespace refloop
