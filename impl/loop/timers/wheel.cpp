#include "timers/wheel.hpp"

#include <algorithm>
#include <utility>

namespace refloop::detail {
namespace {

// Timers cascaded early by one advance(): some tens of microseconds of work.
constexpr size_t early_quota = 4096;

constexpr uint64_t bit(size_t index) { return uint64_t{1} << index; }
unsigned lowest_bit(uint64_t bits) { return static_cast<unsigned>(std::countr_zero(bits)); }

// It may be null.
void prefetch(const void* start, size_t bytes) {
  for (size_t offset = 0; offset < bytes; offset += 64) {
    __builtin_prefetch(reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(start) + offset), 1);
  }
}

}  // namespace

TimerWheel::TimerWheel(uint64_t now_ms) : cursor_ms_(now_ms) { set_level_starts(); }

void TimerWheel::set_level_starts() {
  for (unsigned level = 1; level < level_count; ++level) {
    level_start_ms_[level] = (slot_number(level, cursor_ms_) + 2) * slot_width_ms(level);
  }
}

template <class Visit>
void TimerWheel::for_each_node(const Chunk& chunk, Visit visit) {
  for (uint32_t live = chunk.live; live != 0; live &= live - 1)
    visit(*chunk.entries[lowest_bit(live)]);
}

TimerNode** TimerWheel::extend(uint32_t index) {
  if (spare_chunks_ == nullptr) {
    const size_t count = size_t{8} << std::min<size_t>(blocks_.size(), 6);
    Chunk* block = blocks_.emplace_back(std::make_unique<Chunk[]>(count)).get();
    for (size_t i = count; i-- > 0;) block[i].next = std::exchange(spare_chunks_, &block[i]);
  }
  auto& chunk = static_cast<Chunk&>(*std::exchange(spare_chunks_, spare_chunks_->next));
  prefetch(spare_chunks_, chunk_bytes);
  chunk.slot = index;
  chunk.next = &chunk;
  chunk.link_before(slots_[index]);
  occupied_slots_[index / slots_per_level] |= bit(index % slots_per_level);
  occupied_levels_ |= 1U << (index / slots_per_level);
  return chunk.entries.data();
}

void TimerWheel::retire(Chunk& chunk) {
  assert(chunk.live == 0);
  const uint32_t index = chunk.slot;
  if (chunk.next == &slots_[index]) next_entries_[index] = nullptr;
  chunk.unlink();
  chunk.next = std::exchange(spare_chunks_, &chunk);
  if (slots_[index].linked()) return;
  const size_t level = index / slots_per_level;
  occupied_slots_[level] &= ~bit(index % slots_per_level);
  if (occupied_slots_[level] == 0) occupied_levels_ &= ~(1U << level);
}

// Visits about `quota` timers, oldest first, as they leave a slot. Returns the rest of the quota.
template <class Visit>
size_t TimerWheel::take_from(Link& list, size_t quota, Visit visit) {
  while (list.linked() && quota > 0) {
    auto& chunk = static_cast<Chunk&>(*list.next);
    if (chunk.next != &list) {
      prefetch(chunk.next->next, chunk_bytes);
      for_each_node(static_cast<const Chunk&>(*chunk.next),
                    [](const TimerNode& node) { __builtin_prefetch(&node, 1); });
    }
    for_each_node(chunk, visit);
    quota -= std::min<size_t>(quota, Chunk::capacity);
    chunk.live = 0;
    retire(chunk);
  }
  return quota;
}

// A bit for each occupied slot of the level, counted from the slot that holds `time_ms`.
uint64_t TimerWheel::occupied_from(unsigned level, uint64_t time_ms) const {
  const auto first = static_cast<int>(slot_number(level, time_ms) % slots_per_level);
  return std::rotr(occupied_slots_[level], first);
}

uint64_t TimerWheel::first_slot_start_ms(unsigned level) const {
  assert(occupied_slots_[level] != 0);
  const unsigned distance = lowest_bit(occupied_from(level, cursor_ms_));
  return (slot_number(level, cursor_ms_) + distance) * slot_width_ms(level);
}

void TimerWheel::turn_to(uint64_t now_ms) {
  const uint64_t from_ms = std::exchange(cursor_ms_, std::max(now_ms, cursor_ms_));
  const size_t first_due = due_.size();
  empty_reached_slots(0, from_ms);
  if (slot_number(1, from_ms) != slot_number(1, cursor_ms_)) {
    set_level_starts();
    cascading_ = 0;
    // Lower levels hold the older timers of any one deadline, so they go first.
    for (unsigned levels = occupied_levels_ & ~1U; levels != 0; levels &= levels - 1) {
      const unsigned level = lowest_bit(levels);
      empty_reached_slots(level, from_ms);
      if (slot(level, cursor_ms_ + slot_width_ms(level)).linked()) cascading_ |= 1U << level;
    }
    sort_by_deadline(std::span(due_).subspan(first_due), sorting_space_);
  }
  cascade_early();
}

// Of the slots that the cursor has passed or entered, each timer falls due or cascades.
void TimerWheel::empty_reached_slots(unsigned level, uint64_t from_ms) {
  const uint64_t distance = slot_number(level, cursor_ms_) - slot_number(level, from_ms);
  uint64_t reached = occupied_from(level, from_ms);
  if (distance + 1 < slots_per_level) reached &= bit(distance + 1) - 1;
  for (; reached != 0; reached &= reached - 1) {
    Link& list = slot(level, from_ms + lowest_bit(reached) * slot_width_ms(level));
    take_from(list, SIZE_MAX, [&](TimerNode& node) {
      if (node.deadline_ms > cursor_ms_) return cascade(node, level);
      node.entry = &due_entry_;
      due_.push_back({node.deadline_ms, &node});
    });
  }
}

void TimerWheel::cascade_early() {
  for (size_t quota = early_quota; cascading_ != 0 && quota > 0;) {
    const unsigned level = lowest_bit(cascading_);
    Link& list = slot(level, cursor_ms_ + slot_width_ms(level));
    quota = take_from(list, quota, [&](TimerNode& node) { cascade(node, level); });
    if (!list.linked()) cascading_ &= cascading_ - 1;
  }
}

uint64_t TimerWheel::earliest_in(const Link& list) {
  uint64_t earliest_ms = never;
  for (const Link* link = list.next; link != &list; link = link->next) {
    for_each_node(static_cast<const Chunk&>(*link), [&](const TimerNode& node) {
      earliest_ms = std::min(earliest_ms, node.deadline_ms);
    });
  }
  return earliest_ms;
}

uint64_t TimerWheel::next_deadline_ms(uint64_t limit_ms) const {
  uint64_t earliest_ms = never;
  for (unsigned levels = occupied_levels_; levels != 0; levels &= levels - 1) {
    const unsigned level = lowest_bit(levels);
    const uint64_t start_ms = first_slot_start_ms(level);
    if (start_ms >= earliest_ms || start_ms > limit_ms) continue;
    earliest_ms = level == 0 ? start_ms : std::min(earliest_ms, earliest_in(slot(level, start_ms)));
  }
  return earliest_ms <= limit_ms ? earliest_ms : never;
}

uint64_t TimerWheel::next_advance_ms() const {
  if (cascading_ != 0) return cursor_ms_;
  uint64_t earliest_ms = never;
  for (unsigned levels = occupied_levels_; levels != 0; levels &= levels - 1) {
    const unsigned level = lowest_bit(levels);
    const uint64_t start_ms = first_slot_start_ms(level);
    if (start_ms >= earliest_ms) continue;
    // A few timers are not worth a wake-up of their own, but many should cascade early.
    const Link& list = slot(level, start_ms);
    const bool few = list.next == list.previous;
    const uint64_t becomes_next_ms = start_ms - slot_width_ms(level);
    earliest_ms =
        level == 0 ? start_ms : std::min(earliest_ms, few ? earliest_in(list) : becomes_next_ms);
  }
  return earliest_ms;
}

}  // namespace refloop::detail
