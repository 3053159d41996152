#include "timers/wheel.hpp"

#include <algorithm>
#include <utility>

namespace refloop::detail {
namespace {

// Timers cascaded early by one advance(): some tens of microseconds of work.
constexpr size_t early_quota = 4096;

constexpr uint64_t bit(size_t index) { return uint64_t{1} << index; }
size_t lowest_bit(uint64_t bits) { return static_cast<size_t>(std::countr_zero(bits)); }

// Both of its cache lines. It may be null.
void prefetch_chunk(const Link* chunk) {
  __builtin_prefetch(chunk, 1);
  __builtin_prefetch(reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(chunk) + 64), 1);
}

}  // namespace

TimerWheel::Chunk& TimerWheel::extend(size_t index) {
  if (spare_chunks_ == nullptr) {
    const size_t count = size_t{16} << std::min<size_t>(blocks_.size(), 6);
    Chunk* block = blocks_.emplace_back(std::make_unique<Chunk[]>(count)).get();
    for (size_t i = count; i-- > 0;) block[i].next = std::exchange(spare_chunks_, &block[i]);
  }
  auto& chunk = static_cast<Chunk&>(*std::exchange(spare_chunks_, spare_chunks_->next));
  prefetch_chunk(spare_chunks_);
  ++chunks_in_use_;
  chunk.used = 0;
  chunk.next = &chunk;
  chunk.link_before(slots_[index]);
  occupied_slots_[index / 64] |= bit(index % 64);
  occupied_words_[index / slots_per_level] |= bit(index / 64 % words_per_level);
  return chunk;
}

void TimerWheel::retire(Chunk& chunk) {
  assert(chunk.live == 0 && chunks_in_use_ > 0);
  const bool was_alone = chunk.previous == chunk.next;
  const Link* neighbour = chunk.next;
  chunk.unlink();
  --chunks_in_use_;
  chunk.next = std::exchange(spare_chunks_, &chunk);
  if (was_alone && neighbour != &due_) mark_empty(static_cast<size_t>(neighbour - slots_.data()));
}

void TimerWheel::mark_empty(size_t index) {
  const uint64_t word = occupied_slots_[index / 64] &= ~bit(index % 64);
  occupied_words_[index / slots_per_level] &= ~(word == 0 ? bit(index / 64 % words_per_level) : 0);
}

// Asks for the timers of the second chunk and for the third chunk, while the first is worked on.
void TimerWheel::prefetch_ahead(const Link& list) {
  const Link* second = list.next->next;
  if (second == &list) return;
  prefetch_chunk(second->next);
  for_each_node(static_cast<const Chunk&>(*second),
                [](const TimerNode& node) { __builtin_prefetch(&node.entry, 1); });
}

std::array<uint64_t, TimerWheel::level_count> TimerWheel::span_ends(uint64_t cursor_ms) {
  std::array<uint64_t, level_count> ends{};
  for (unsigned level = 0; level < level_count; ++level) {
    ends[level] = (slot_number(level + 1, cursor_ms) + 2) << ((level + 1) * level_bits);
  }
  return ends;
}

// The start of the level's earliest slot that holds a timer, or `never`.
uint64_t TimerWheel::first_slot_start_ms(unsigned level) const {
  const uint64_t words = occupied_words_[level];
  if (words == 0) return never;
  const uint64_t* slots = &occupied_slots_[level * words_per_level];
  const uint64_t current = slot_number(level, cursor_ms_);
  const size_t from = current % slots_per_level;
  size_t word = from / 64;
  uint64_t candidates = slots[word] & ~(bit(from % 64) - 1);
  if (candidates == 0) {
    const uint64_t later_words = words & ~(bit(word + 1) - 1);
    word = lowest_bit(later_words != 0 ? later_words : words);
    candidates = slots[word];
  }
  const size_t distance = (word * 64 + lowest_bit(candidates) - from) % slots_per_level;
  return (current + distance) << (level * level_bits);
}

void TimerWheel::turn_to(uint64_t now_ms) {
  now_ms = std::max(now_ms, cursor_ms_);
  while (slot_number(1, now_ms) != slot_number(1, cursor_ms_)) {
    // Go no further than the first upper slot, whose timers may precede those of level 0.
    uint64_t stop_ms = now_ms;
    for (unsigned level = 1; level < level_count; ++level) {
      stop_ms = std::min(stop_ms, first_slot_start_ms(level));
    }
    collect_until(stop_ms - 1);
    move_cursor(stop_ms);
  }
  collect_until(now_ms);
  cursor_ms_ = now_ms;

  size_t quota = early_quota;
  while (cascading_ != 0 && quota > 0) {
    const auto level = static_cast<unsigned>(std::countr_zero(cascading_));
    const uint64_t next_slot_ms = cursor_ms_ + bit(size_t{level} * level_bits);
    quota = cascade(level, next_slot_ms, quota);
    if (!slot(level, next_slot_ms).linked()) cascading_ &= cascading_ - 1;
  }
}

void TimerWheel::collect_until(uint64_t time_ms) {
  for (uint64_t first_ms; (first_ms = first_slot_start_ms(0)) <= time_ms;) {
    due_.splice_back(slot(0, first_ms));
    mark_empty(slot_index(0, first_ms));
  }
}

// No timer is earlier than `time_ms`.
void TimerWheel::move_cursor(uint64_t time_ms) {
  assert(time_ms >= cursor_ms_);
  cursor_ms_ = time_ms;
  span_end_ms_ = span_ends(time_ms);
  cascading_ = 0;
  // Lower levels hold the older timers of any one deadline, so they go first.
  for (unsigned level = 1; level < level_count; ++level) {
    if (occupied_words_[level] == 0) continue;
    cascade(level, time_ms, SIZE_MAX);
    if (slot(level, time_ms + bit(size_t{level} * level_bits)).linked()) {
      cascading_ |= 1U << level;
    }
  }
}

// Moves about `quota` timers out of a slot, oldest first, and returns what is left of the quota.
size_t TimerWheel::cascade(unsigned level, uint64_t time_ms, size_t quota) {
  Link& list = slot(level, time_ms);
  while (list.linked() && quota > 0) {
    auto& chunk = static_cast<Chunk&>(*list.next);
    prefetch_ahead(list);
    for_each_node(chunk,
                  [&](TimerNode& node) { append(node, level_for(node.deadline_ms, level)); });
    quota -= std::min<size_t>(quota, chunk.used);
    chunk.live = 0;
    retire(chunk);
  }
  return quota;
}

uint64_t TimerWheel::earliest_in(const Link& list) {
  uint64_t earliest_ms = never;
  for_each_node(
      list, [&](const TimerNode& node) { earliest_ms = std::min(earliest_ms, node.deadline_ms); });
  return earliest_ms;
}

uint64_t TimerWheel::next_deadline_ms() const {
  uint64_t earliest_ms = first_slot_start_ms(0);
  for (unsigned level = 1; level < level_count; ++level) {
    const uint64_t start_ms = first_slot_start_ms(level);
    if (start_ms >= earliest_ms) continue;
    earliest_ms = std::min(earliest_ms, earliest_in(slots_[slot_index(level, start_ms)]));
  }
  return earliest_ms;
}

uint64_t TimerWheel::next_advance_ms() const {
  if (empty()) return never;
  if (has_due() || cascading_ != 0) return cursor_ms_;
  uint64_t earliest_ms = first_slot_start_ms(0);
  for (unsigned level = 1; level < level_count; ++level) {
    if (occupied_words_[level] == 0) continue;
    const uint64_t start_ms = first_slot_start_ms(level);
    if (start_ms >= earliest_ms) continue;
    // A few timers are not worth a wake-up of their own, but many should cascade early.
    const Link& list = slots_[slot_index(level, start_ms)];
    const bool few = list.next == list.previous;
    const uint64_t becomes_next_ms = start_ms - bit(size_t{level} * level_bits);
    earliest_ms = std::min(earliest_ms, few ? earliest_in(list) : becomes_next_ms);
  }
  return earliest_ms;
}

}  // namespace refloop::detail
