// The timers of one loop, in exact order of deadline and then of insertion. Time is handed in.
//
// It is a hierarchical wheel. A slot of level 0 holds one millisecond, and a slot of each further
// level is 256 times as wide. Two things set it apart from the textbook's:
//
// - A slot is a list of small arrays of pointers, not a list of timers. Removal leaves a hole and
//   touches no other timer, and a walk can fetch many timers from memory at once.
// - A level spans two slots of the level above: the current one and the next. So the next can
//   cascade to the level below a few timers at a time before it is needed, and no turn pays for a
//   whole slot.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "list.hpp"

namespace refloop::detail {

struct TimerNode {
  bool scheduled() const { return entry != nullptr; }

  uint64_t deadline_ms = 0;
  TimerNode** entry = nullptr;  // Where the wheel points at this node.
};

class TimerWheel {
 public:
  static constexpr uint64_t never = UINT64_MAX;
  // Over four thousand years. A later deadline is taken to be this far off.
  static constexpr uint64_t max_timeout_ms = uint64_t{1} << 47;

  explicit TimerWheel(uint64_t now_ms) : cursor_ms_(now_ms) {}

  // The deadline is not before the time last given to advance(), nor over max_timeout_ms after it.
  void insert(TimerNode& node, uint64_t deadline_ms) {
    assert(!node.scheduled() && deadline_ms >= cursor_ms_);
    node.deadline_ms = deadline_ms;
    append(node, level_for(deadline_ms, level_count));
  }

  void remove(TimerNode& node) {
    assert(node.scheduled() && *node.entry == &node);
    Chunk& chunk = *Chunk::around(node.entry);
    chunk.live &= ~(1U << (node.entry - chunk.entries.data()));
    node.entry = nullptr;
    if (chunk.live == 0) retire(chunk);
  }

  // Fetches what remove() will touch. Fetching null, for a node that is not scheduled, is harmless.
  static void prefetch_removal(const TimerNode& node) {
    __builtin_prefetch(Chunk::around(node.entry), 1);
  }

  // Makes every timer whose deadline has come due. One that is inserted later is not due until the
  // next call, whatever its deadline. Also does a bounded amount of cascading.
  void advance(uint64_t now_ms) {
    if (now_ms > cursor_ms_ || cascading_ != 0 || slot(0, cursor_ms_).linked()) {
      turn_to(now_ms);
    }
  }

  bool empty() const { return chunks_in_use_ == 0; }
  bool has_due() const { return due_.linked(); }
  // Removes the first due timer. There must be one.
  TimerNode& pop_due() { return pop(due_); }
  template <class Visit>
  void for_each_due(Visit visit) const {
    for_each_node(due_, visit);
  }

  // The earliest deadline of a timer that is not yet due, or `never`. It may look at every timer of
  // a slot.
  uint64_t next_deadline_ms() const;
  // When advance() should next be called: no later than the earliest deadline. It is quick.
  uint64_t next_advance_ms() const;

 private:
  static constexpr unsigned level_bits = 8;
  static constexpr unsigned level_count = 6;
  static constexpr size_t slots_per_level = size_t{2} << level_bits;
  static constexpr size_t words_per_level = slots_per_level / 64;
  static constexpr size_t chunk_bytes = 128;

  struct alignas(chunk_bytes) Chunk : Link {
    static constexpr uint32_t capacity = 13;

    static Chunk* around(TimerNode** entry) {
      return reinterpret_cast<Chunk*>(reinterpret_cast<uintptr_t>(entry) & ~(chunk_bytes - 1));
    }

    uint32_t live = 0;  // A bit for each entry that still counts.
    uint32_t used = 0;
    std::array<TimerNode*, capacity> entries;
  };
  static_assert(sizeof(Chunk) == chunk_bytes);

  static uint64_t slot_number(unsigned level, uint64_t time_ms) {
    return time_ms >> (level * level_bits);
  }
  static size_t slot_index(unsigned level, uint64_t time_ms) {
    return level * slots_per_level + slot_number(level, time_ms) % slots_per_level;
  }
  Link& slot(unsigned level, uint64_t time_ms) { return slots_[slot_index(level, time_ms)]; }

  // The lowest level that spans the deadline; but a timer must queue behind older ones that have
  // yet to cascade, in the levels below `ceiling`.
  unsigned level_for(uint64_t deadline_ms, unsigned ceiling) const {
    unsigned level = deadline_ms >= span_end_ms_[0] ? 1 : 0;
    while (deadline_ms >= span_end_ms_[level]) ++level;
    if ((cascading_ & ((1U << ceiling) - 1)) >> (level + 1) == 0) return level;
    for (unsigned above = ceiling - 1; above > level; --above) {
      if ((cascading_ >> above & 1) != 0 && slots_[slot_index(above, deadline_ms)].linked()) {
        return above;
      }
    }
    return level;
  }

  void append(TimerNode& node, unsigned level) {
    const size_t index = slot_index(level, node.deadline_ms);
    Link* last = slots_[index].previous;
    if (last == &slots_[index] || static_cast<Chunk*>(last)->used == Chunk::capacity) {
      last = &extend(index);
    }
    auto& chunk = static_cast<Chunk&>(*last);
    chunk.live |= 1U << chunk.used;
    node.entry = &chunk.entries[chunk.used++];
    *node.entry = &node;
  }

  TimerNode& pop(Link& list) {
    assert(list.linked());
    auto& chunk = static_cast<Chunk&>(*list.next);
    TimerNode& node = *chunk.entries[static_cast<size_t>(__builtin_ctz(chunk.live))];
    node.entry = nullptr;
    chunk.live &= chunk.live - 1;
    if (chunk.live == 0) {
      retire(chunk);
      prefetch_ahead(list);
    }
    return node;
  }

  template <class Visit>
  static void for_each_node(const Chunk& chunk, Visit visit) {
    for (uint32_t live = chunk.live; live != 0; live &= live - 1) {
      visit(*chunk.entries[static_cast<size_t>(std::countr_zero(live))]);
    }
  }

  template <class Visit>
  static void for_each_node(const Link& list, Visit visit) {
    for (const Link* link = list.next; link != &list; link = link->next) {
      for_each_node(static_cast<const Chunk&>(*link), visit);
    }
  }

  Chunk& extend(size_t index);
  void retire(Chunk& chunk);
  void mark_empty(size_t index);
  static void prefetch_ahead(const Link& list);
  void turn_to(uint64_t now_ms);
  void move_cursor(uint64_t time_ms);
  void collect_until(uint64_t time_ms);
  size_t cascade(unsigned level, uint64_t time_ms, size_t quota);
  uint64_t first_slot_start_ms(unsigned level) const;
  static uint64_t earliest_in(const Link& list);
  static std::array<uint64_t, level_count> span_ends(uint64_t cursor_ms);

  // Above level 0, the slot that holds the cursor is always empty.
  uint64_t cursor_ms_;
  std::array<uint64_t, level_count> span_end_ms_ = span_ends(cursor_ms_);
  unsigned cascading_ = 0;  // A bit for each level whose next slot may hold timers.
  Link due_;
  Link* spare_chunks_ = nullptr;
  size_t chunks_in_use_ = 0;
  std::array<uint64_t, level_count> occupied_words_{};
  std::array<uint64_t, level_count * words_per_level> occupied_slots_{};
  std::array<Link, level_count * slots_per_level> slots_;
  std::vector<std::unique_ptr<Chunk[]>> blocks_;
};

}  // namespace refloop::detail
