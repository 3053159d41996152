// An unbounded first-in first-out queue for any number of threads, from which an item can be
// withdrawn.
//
// Each item draws a ticket, which fixes its place and its slot in a ring. Pushing and popping are
// one atomic operation each, on a counter. Consumers only read the slots and producers only write
// them, so that counter is the one cache line for which either has to wait. An item whose slot is
// still taken waits in a locked backlog, under the same ticket, until a consumer brings it in.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "threads/cpu.hpp"

namespace refloop::detail {

// An Item is trivially copyable, and a whole number of words.
template <class Item, size_t Capacity>
class TicketQueue {
 public:
  // Returns the ticket. Drawing it is a sequentially consistent write, which empty() sees.
  uint64_t push(const Item& item) {
    const uint64_t ticket = tail_.fetch_add(1);
    prefetch_for_writing(&slot(ticket + prefetch_distance));
    if (has_room_for(ticket)) {
      slot(ticket).write(item, filled(ticket));
    } else {
      add_to_backlog(ticket, item);
    }
    return ticket;
  }

  // It can find nothing although the queue is not empty(), while another thread is halfway through.
  bool try_pop(Item& item) {
    for (;;) {
      uint64_t ticket = head_.load();
      const uint64_t state = slot(ticket).state.load();
      if (state == filled(ticket)) {
        item = slot(ticket).read();
        if (!head_.compare_exchange_strong(ticket, ticket + 1)) continue;
        __builtin_prefetch(&slot(ticket + prefetch_distance));
        return true;
      }
      if (state == withdrawn(ticket)) skip_withdrawn(ticket);
      if (state < filled(ticket) && !bring_in_backlog()) return false;
    }
  }

  // Each fetches the counter that the call will write, so that two such misses can overlap.
  void prepare_to_push() { prefetch_for_writing(&tail_); }
  void prepare_to_pop() { prefetch_for_writing(&head_); }

  // Whether try_pop() may find something. It reads only what a consumer would read anyway.
  bool looks_ready() const {
    const uint64_t ticket = head_.load(std::memory_order_relaxed);
    return slots_[ticket % Capacity].state.load(std::memory_order_relaxed) >= filled(ticket) ||
           has_backlog_.load(std::memory_order_relaxed);
  }

  // The tickets that have been drawn, and those that have left. One that was withdrawn may count as
  // present until the next try_pop().
  uint64_t pushed() const { return tail_.load(); }
  uint64_t popped() const { return head_.load(); }
  uint64_t size() const {
    const uint64_t head = popped();
    return pushed() - head;
  }
  bool empty() const { return size() == 0; }

  // Fails if the item has been popped or withdrawn.
  bool withdraw(uint64_t ticket) {
    const std::lock_guard lock(mutex_);
    const auto place = std::ranges::lower_bound(backlog_, ticket, {}, &Waiting::ticket);
    if (place != backlog_.end() && place->ticket == ticket) {
      return !std::exchange(place->is_withdrawn, true);
    }
    uint64_t expected = filled(ticket);
    if (!slot(ticket).state.compare_exchange_strong(expected, withdrawn(ticket))) return false;
    // At the head, a consumer may have read the slot before the mark. Whoever moves the head wins.
    uint64_t head = ticket;
    return head_.compare_exchange_strong(head, ticket + 1) || head < ticket;
  }

  // For a queue with one consumer and no withdrawals: pops all that was pushed before this call,
  // and returns how many it visited. A visit may drain the queue too.
  template <class Visit>
  uint64_t drain(Visit visit) {
    uint64_t visited = 0;
    const uint64_t end = tail_.load();
    for (uint64_t ticket; (ticket = head_.load(std::memory_order_relaxed)) < end; ++visited) {
      if (end - ticket > prefetch_distance) __builtin_prefetch(&slot(ticket + prefetch_distance));
      for (int tries = 0; slot(ticket).state.load(std::memory_order_acquire) != filled(ticket);) {
        if (!bring_in_backlog()) wait_for_other_thread(++tries);
      }
      const Item item = slot(ticket).read();
      head_.store(ticket + 1, std::memory_order_release);
      visit(item);
    }
    return visited;
  }

  // For a thread that needs another to finish a few instructions, and has looked `tries` times.
  static void wait_for_other_thread(int tries) {
    constexpr int tries_before_yielding = 64;
    if (tries < tries_before_yielding) {
      relax_cpu();
    } else {
      std::this_thread::yield();
    }
  }

 private:
  // A slot's state only grows: through these two, and on to its next ticket's.
  static constexpr uint64_t filled(uint64_t ticket) { return ticket * 2 + 1; }
  static constexpr uint64_t withdrawn(uint64_t ticket) { return ticket * 2 + 2; }

  // A consumer that has lost its ticket may still be reading while the slot is filled again. It
  // discards what it read, but the words have to be atomic.
  struct Slot {
    using Words = std::array<uintptr_t, sizeof(Item) / sizeof(uintptr_t)>;

    // Unrolled, both keep the item in registers.
    void write(const Item& item, uint64_t new_state) {
      const auto plain = std::bit_cast<Words>(item);
#pragma GCC unroll 8
      for (size_t i = 0; i < plain.size(); ++i) words[i].store(plain[i], std::memory_order_relaxed);
      state.store(new_state, std::memory_order_release);
    }

    Item read() const {
      Words plain;
#pragma GCC unroll 8
      for (size_t i = 0; i < plain.size(); ++i) plain[i] = words[i].load(std::memory_order_relaxed);
      return std::bit_cast<Item>(plain);
    }

    std::atomic<uint64_t> state = 0;
    std::array<std::atomic<uintptr_t>, std::tuple_size_v<Words>> words{};
  };

  struct Waiting {
    uint64_t ticket;
    Item item;
    bool is_withdrawn = false;
  };

  static constexpr uint64_t prefetch_distance = 512 / sizeof(Slot);

  Slot& slot(uint64_t ticket) { return slots_[ticket % Capacity]; }

  // The head is the consumers' line, so it is read only when the room last seen has run out.
  bool has_room_for(uint64_t ticket) {
    if (ticket < room_ends_.load(std::memory_order_acquire)) return true;
    if (has_backlog_.load(std::memory_order_relaxed)) return false;
    const uint64_t end = head_.load(std::memory_order_acquire) + Capacity;
    room_ends_.store(end, std::memory_order_release);
    return ticket < end;
  }

  // Under the lock, so that withdraw() can take any other move of the head for a pop.
  [[gnu::noinline]] void skip_withdrawn(uint64_t ticket) {
    const std::lock_guard lock(mutex_);
    head_.compare_exchange_strong(ticket, ticket + 1);
  }

  [[gnu::noinline]] void add_to_backlog(uint64_t ticket, const Item& item) {
    const std::lock_guard lock(mutex_);
    auto place = backlog_.end();
    while (place != backlog_.begin() && std::prev(place)->ticket > ticket) --place;
    backlog_.insert(place, {ticket, item});
    has_backlog_.store(true, std::memory_order_relaxed);
  }

  // Returns whether it moved anything.
  bool bring_in_backlog() {
    if (!has_backlog_.load(std::memory_order_relaxed)) return false;
    const std::lock_guard lock(mutex_);
    const uint64_t end = head_.load(std::memory_order_acquire) + Capacity;
    size_t moved = 0;
    for (; !backlog_.empty() && backlog_.front().ticket < end; ++moved) {
      const auto& [ticket, item, is_withdrawn] = backlog_.front();
      slot(ticket).write(item, is_withdrawn ? withdrawn(ticket) : filled(ticket));
      backlog_.pop_front();
    }
    has_backlog_.store(!backlog_.empty(), std::memory_order_relaxed);
    return moved > 0;
  }

  alignas(false_sharing_bytes) std::atomic<uint64_t> tail_ = 0;
  std::atomic<uint64_t> room_ends_ = Capacity;  // Every earlier ticket's slot is free for it.
  alignas(false_sharing_bytes) std::atomic<uint64_t> head_ = 0;
  alignas(false_sharing_bytes) std::atomic<bool> has_backlog_ = false;
  std::mutex mutex_;             // For the backlog, and for withdrawals.
  std::deque<Waiting> backlog_;  // By ticket.
  alignas(false_sharing_bytes) std::array<Slot, Capacity> slots_;
};

}  // namespace refloop::detail
