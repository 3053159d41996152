// The timers of one loop, in exact order of deadline and then of insertion. Time is handed in.
//
// It is a hierarchical wheel. A slot of level 0 holds one millisecond, and a slot of each further
// level is 32 times as wide. Three things set it apart from the textbook's:
//
// - A slot is a list of small arrays of pointers, not a list of timers. Removal leaves a hole and
//   touches no other timer, and a walk can fetch many timers from memory at once.
// - A level spans two slots of the level above: the current one and the next. So the next can
//   cascade to the level below a few timers at a time, and no turn moves a whole slot.
// - A timer that is already due does not cascade. All that fall due together are sorted instead.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "list.hpp"
#include "timers/deadline_sort.hpp"

namespace refloop::detail {

struct TimerNode {
  // In a slot, or due and not yet popped.
  bool scheduled() const { return entry != nullptr; }

  uint64_t deadline_ms = 0;
  TimerNode** entry = nullptr;  // Where the wheel points at this node.
};

class TimerWheel {
 public:
  static constexpr uint64_t never = UINT64_MAX;
  // Over four thousand years. A later deadline is taken to be this far off.
  static constexpr uint64_t max_timeout_ms = uint64_t{1} << 47;

  explicit TimerWheel(uint64_t now_ms);

  // The deadline is not before the time last given to advance(), nor over max_timeout_ms after it.
  // The answer holds until the next advance().
  uint32_t slot_for(uint64_t deadline_ms) const {
    assert(deadline_ms >= cursor_ms_);
    return slot_index(level_for(deadline_ms, level_count), deadline_ms);
  }

  void insert(TimerNode& node, uint64_t deadline_ms, uint32_t index) {
    assert(!node.scheduled());
    node.deadline_ms = deadline_ms;
    append(node, index);
  }
  void insert(TimerNode& node, uint64_t deadline_ms) {
    insert(node, deadline_ms, slot_for(deadline_ms));
  }

  // The node's memory must last until pop_due() has next returned null.
  void remove(TimerNode& node) {
    TimerNode** const entry = node.entry;
    node.entry = nullptr;
    if (entry == &due_entry_) return;
    assert(entry != nullptr && *entry == &node);
    Chunk& chunk = *Chunk::around(entry);
    chunk.live &= ~(1U << (entry - chunk.entries.data()));
    if (chunk.live == 0) retire(chunk);
  }

  // Fetches what remove() will touch. Fetching null, for a node that is not scheduled, is harmless.
  static void prefetch_removal(const TimerNode& node) {
    __builtin_prefetch(Chunk::around(node.entry), 1);
  }

  // Makes every timer whose deadline has come due. One that is inserted later is not due until the
  // next call, whatever its deadline. Also does a bounded amount of cascading.
  void advance(uint64_t now_ms) {
    if (now_ms > cursor_ms_ || cascading_ != 0 || slot(0, cursor_ms_).linked()) turn_to(now_ms);
  }

  // Removes the first due timer, if there is one.
  TimerNode* pop_due() {
    constexpr size_t prefetch_distance = 16;
    while (next_due_ < due_.size()) {
      if (next_due_ + prefetch_distance < due_.size()) {
        prefetch_node(*due_[next_due_ + prefetch_distance].node);
      }
      TimerNode* node = due_[next_due_++].node;
      if (node->entry != &due_entry_) continue;
      node->entry = nullptr;
      return node;
    }
    due_.clear();
    next_due_ = 0;
    return nullptr;
  }

  template <class Visit>
  void for_each_due(Visit visit) const {
    for (const DueTimer& timer : std::span(due_).subspan(next_due_)) {
      if (timer.node->entry == &due_entry_) visit(*timer.node);
    }
  }

  // The rest leave out the timers that advance() has made due.
  bool empty() const { return occupied_levels_ == 0; }
  // The earliest deadline if it is no later than `limit_ms`, and otherwise `never`. It may look at
  // every timer of a slot that begins by then.
  uint64_t next_deadline_ms(uint64_t limit_ms = never) const;
  bool has_deadline_by(uint64_t time_ms) const { return next_deadline_ms(time_ms) != never; }
  // When advance() should next be called: no later than the earliest deadline. It is quick.
  uint64_t next_advance_ms() const;

 private:
  static constexpr unsigned level_bits = 5;
  static constexpr unsigned level_count = 10;
  static constexpr size_t slots_per_level = size_t{2} << level_bits;
  static_assert(slots_per_level == 64, "A word tells which of a level's slots are occupied.");
  static constexpr size_t chunk_bytes = 32 * sizeof(void*);

  struct alignas(chunk_bytes) Chunk : Link {
    static constexpr size_t capacity =
        (chunk_bytes - sizeof(Link) - 2 * sizeof(uint32_t)) / sizeof(void*);

    static Chunk* around(TimerNode** entry) {
      return reinterpret_cast<Chunk*>(reinterpret_cast<uintptr_t>(entry) & ~(chunk_bytes - 1));
    }

    uint32_t live = 0;  // A bit for each entry that still counts.
    uint32_t slot = 0;
    // They end where the chunk does, whatever the size of a pointer.
    std::array<TimerNode*, capacity> entries;
  };
  static_assert(sizeof(Chunk) == chunk_bytes);

  static uint64_t slot_width_ms(unsigned level) { return uint64_t{1} << (level * level_bits); }
  static uint64_t slot_number(unsigned level, uint64_t time_ms) {
    return time_ms >> (level * level_bits);
  }
  static uint32_t slot_index(unsigned level, uint64_t time_ms) {
    return static_cast<uint32_t>(level * slots_per_level +
                                 slot_number(level, time_ms) % slots_per_level);
  }
  Link& slot(unsigned level, uint64_t time_ms) { return slots_[slot_index(level, time_ms)]; }
  const Link& slot(unsigned level, uint64_t time_ms) const {
    return slots_[slot_index(level, time_ms)];
  }

  // The lowest level that spans the deadline; but a timer must queue behind older ones that have
  // yet to cascade, in the levels below `ceiling`.
  unsigned level_for(uint64_t deadline_ms, unsigned ceiling) const {
    // The distance gives the level or the one above it, with no branch to mispredict.
    auto level = static_cast<unsigned>(std::bit_width((deadline_ms - cursor_ms_) | 1) - 1);
    level /= level_bits;
    level -= deadline_ms < level_start_ms_[level] ? 1 : 0;
    if (cascading_ == 0) return level;
    for (unsigned above = ceiling - 1; above > level; --above) {
      if ((cascading_ >> above & 1) != 0 && slot(above, deadline_ms).linked()) return above;
    }
    return level;
  }

  void append(TimerNode& node, uint32_t index) {
    TimerNode** entry = next_entries_[index];
    if (reinterpret_cast<uintptr_t>(entry) % chunk_bytes == 0) entry = extend(index);
    next_entries_[index] = entry + 1;
    *entry = &node;
    node.entry = entry;
    Chunk& chunk = *Chunk::around(entry);
    chunk.live |= 1U << (entry - chunk.entries.data());
  }

  void cascade(TimerNode& node, unsigned from_level) {
    append(node, slot_index(level_for(node.deadline_ms, from_level), node.deadline_ms));
  }

  static void prefetch_node(const TimerNode& node) {
    __builtin_prefetch(&node.deadline_ms, 1);
    __builtin_prefetch(&node + 1, 1);  // What its owner keeps next to it.
  }

  template <class Visit>
  static void for_each_node(const Chunk& chunk, Visit visit);
  template <class Visit>
  size_t take_from(Link& list, size_t quota, Visit visit);
  TimerNode** extend(uint32_t index);
  void retire(Chunk& chunk);
  void turn_to(uint64_t now_ms);
  void empty_reached_slots(unsigned level, uint64_t from_ms);
  void cascade_early();
  void set_level_starts();
  uint64_t occupied_from(unsigned level, uint64_t time_ms) const;
  uint64_t first_slot_start_ms(unsigned level) const;
  static uint64_t earliest_in(const Link& list);

  // Above level 0, the slot that holds the cursor is always empty.
  uint64_t cursor_ms_;
  std::array<uint64_t, level_count> level_start_ms_{};  // Where the span of the level below ends.
  unsigned cascading_ = 0;  // A bit for each level whose next slot may hold timers.
  unsigned occupied_levels_ = 0;
  std::array<uint64_t, level_count> occupied_slots_{};
  Link* spare_chunks_ = nullptr;
  std::vector<DueTimer> due_;  // Those that have been removed since stay, and are skipped.
  size_t next_due_ = 0;
  TimerNode* due_entry_ = nullptr;  // Its address is the `entry` of every due timer.
  std::array<Link, level_count * slots_per_level> slots_;
  // For each slot, the next entry of its last chunk. It is null or past the end if there is none.
  std::array<TimerNode**, level_count * slots_per_level> next_entries_{};
  std::vector<DueTimer> sorting_space_;
  std::vector<std::unique_ptr<Chunk[]>> blocks_;
};

}  // namespace refloop::detail
