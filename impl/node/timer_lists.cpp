// Putting timers in their lists and taking them out.
#include <loopcheck/adapter.hpp>
#include <loopcheck/node/timers.hpp>

#include <utility>

namespace loopcheck::node {

Timers::Timers(const lc_adapter& adapter, lc_loop* loop, Engine& engine, Tasks& tasks)
    : adapter_(adapter),
      loop_(loop),
      engine_(engine),
      tasks_(tasks),
      handle_(adapter.timer_open(loop, callback<&Timers::on_timeout>, this)),
      origin_ms_(adapter.now(loop)) {
  adapter_.set_ref(handle_, 0);
}

void Timers::close() { adapter_.close(handle_, nullptr, nullptr); }

Milliseconds Timers::read_clock() {
  last_read_ms_ = static_cast<Milliseconds>(adapter_.now(loop_) - origin_ms_);
  return last_read_ms_;
}

void Timers::start(Timer& timer) {
  const auto delay_ms = timer.delay();
  if (!delay_ms) return;
  append(timer, *delay_ms, read_clock());  // TIMER-3
  if (timer.live_) return;
  timer.live_ = true;
  if (timer.referenced_) count_reference(true);
}

void Timers::clear(Timer& timer) {
  if (!timer.live_) return;
  const Held<Timer> held(timer);
  // The list's stored expiry stays as it is (TIMER-6).
  unlink(timer);
  // An unreferenced timer leaves even an empty list behind (TIMER-7).
  if (timer.referenced_) {
    const auto found = by_duration_.find(timer.delay().value_or(never));
    if (found != by_duration_.end() && found->second->timers.empty()) drop(*found->second);
    count_reference(false);
  }
  timer.live_ = false;
  timer.on_ended();
}

// Unlike clear(), this leaves the loop timer's reference for the end of the pass.
void Timers::end(Timer& timer) {
  if (!timer.live_) return;
  timer.live_ = false;
  if (timer.referenced_) --referenced_count_;
  timer.on_ended();
}

void Timers::set_referenced(Timer& timer, bool referenced) {
  if (timer.referenced_ == referenced) return;
  timer.referenced_ = referenced;
  if (timer.live_) count_reference(referenced);
}

// TIMER-15
void Timers::count_reference(bool added) {
  if (added && referenced_count_++ == 0) adapter_.set_ref(handle_, 1);
  if (!added && --referenced_count_ == 0) adapter_.set_ref(handle_, 0);
}

void Timers::append(Timer& timer, Milliseconds duration_ms, Milliseconds start_ms) {
  std::shared_ptr<List>& list = by_duration_[duration_ms];
  if (!list) {
    const Milliseconds expiry_ms = start_ms + duration_ms;
    list = std::make_shared<List>(List{duration_ms, {expiry_ms, next_sequence_++}, {}});
    by_rank_.emplace(list->rank, list);
    if (expiry_ms < armed_for_ms_) {
      adapter_.timer_start(handle_, static_cast<uint64_t>(duration_ms));
      armed_for_ms_ = expiry_ms;
    }
  }
  const auto place = list->timers.emplace(list->timers.end(), timer);
  unlink(timer);
  timer.queue_ = &list->timers;
  timer.place_ = place;
  timer.start_ms_ = start_ms;
  timer.on_started(start_ms);
}

void Timers::unlink(Timer& timer) {
  if (timer.queue_ != nullptr) std::exchange(timer.queue_, nullptr)->erase(timer.place_);
}

// The new sequence number makes the list lose ties (TIMER-5).
void Timers::postpone(List& list, Milliseconds expiry_ms) {
  auto entry = by_rank_.extract(list.rank);
  list.rank = {expiry_ms, next_sequence_++};
  entry.key() = list.rank;
  by_rank_.insert(std::move(entry));
}

void Timers::drop(const List& list) {
  // A list that was dropped while it ran may have a successor with its duration by now.
  const auto entry = by_rank_.extract(list.rank);
  if (entry) by_duration_.erase(list.duration_ms);
}

}  // namespace loopcheck::node
