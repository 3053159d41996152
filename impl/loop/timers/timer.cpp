#include "timers/timer.hpp"

#include <algorithm>
#include <memory>

#include "core.hpp"

namespace refloop {

Timer& Timer::open(Loop& loop, Callback<> on_timeout) {
  return loop.core().timer_store.make(loop.core(), std::move(on_timeout));
}

void Timer::start(uint64_t timeout_ms) {
  if (closing()) return;
  auto& node = static_cast<detail::WheelTimer&>(*this);
  if (node.scheduled()) core_.timers.remove(node);
  core_.set_active(*this, true);
  timeout_ms = std::min(timeout_ms, detail::TimerWheel::max_timeout_ms);
  core_.timers.insert(node, core_.now_ms() + timeout_ms);
}

void Timer::stop() {
  auto& node = static_cast<detail::WheelTimer&>(*this);
  if (!node.scheduled()) return;
  core_.set_active(*this, false);
  core_.timers.remove(node);
}

namespace detail {

void WheelTimer::dispose() { core_.timer_store.recycle(*this); }

WheelTimer& TimerStore::make(Core& core, Callback<> on_timeout) {
  if (spare_.empty()) return timers_.emplace_back(core, std::move(on_timeout));
  WheelTimer* timer = spare_.back();
  spare_.pop_back();
  std::destroy_at(timer);
  return *std::construct_at(timer, core, std::move(on_timeout));
}

void TimerStore::recycle(WheelTimer& timer) {
  timer.on_timeout = {};
  spare_.push_back(&timer);
}

}  // namespace detail
}  // namespace refloop
