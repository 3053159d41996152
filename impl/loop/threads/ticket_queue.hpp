// An unbounded first-in first-out queue for any number of threads, from which an item can be
// withdrawn.
//
// Each item draws a ticket, which fixes its place and its slot in a ring. Pushing and popping are
// one atomic operation each. An item whose slot is still taken waits in a locked backlog, under the
// same ticket, until a consumer brings it in.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "threads/cpu.hpp"

namespace refloop::detail {

template <class Item, size_t Capacity>
class TicketQueue {
 public:
  TicketQueue() {
    for (uint64_t ticket = 0; ticket < Capacity; ++ticket) {
      slots_[ticket].state.store(vacant(ticket), std::memory_order_relaxed);
    }
  }

  // Returns the ticket. Drawing it is a sequentially consistent write, which empty() sees.
  uint64_t push(const Item& item) {
    const uint64_t ticket = tail_.fetch_add(1);
    prefetch_for_writing(&slot(ticket));
    prefetch_after(ticket);
    if (!try_place(ticket, item)) add_to_backlog(ticket, item);
    return ticket;
  }

  // It can find nothing although the queue is not empty(), while another thread is halfway through.
  bool try_pop(Item& item) {
    for (uint64_t ticket = head_.load(std::memory_order_acquire);;) {
      const uint64_t state = slot(ticket).state.load(std::memory_order_acquire);
      if (state < filled(ticket)) {
        if (state == vacant(ticket) && bring_in_backlog()) continue;
        if (ticket > head_.load(std::memory_order_relaxed)) set_head(ticket);
        return false;
      }
      if (state == filled(ticket) && try_take(ticket, item)) {
        set_head(ticket + 1);
        prefetch_after(ticket);
        return true;
      }
      ticket = std::max(ticket + 1, head_.load(std::memory_order_acquire));
    }
  }

  void prepare_to_push() { prefetch_for_writing(&tail_); }
  // Fetches what the next try_pop() will write, so that its misses overlap with other work.
  void prepare_to_pop() {
    prefetch_for_writing(&head_);
    prefetch_for_writing(&slot(head_.load(std::memory_order_relaxed)));
  }

  // Whether try_pop() may find something. It reads only what a consumer would read anyway.
  bool looks_ready() const {
    const uint64_t ticket = head_.load(std::memory_order_relaxed);
    return slots_[ticket % Capacity].state.load(std::memory_order_relaxed) >= filled(ticket) ||
           has_backlog_.load(std::memory_order_relaxed);
  }

  // False is possible for an empty queue, until the next try_pop().
  bool empty() const { return head_.load() == tail_.load(); }

  // Fails if the item has been popped or withdrawn.
  bool withdraw(uint64_t ticket) {
    const std::lock_guard lock(backlog_mutex_);
    const auto place = std::ranges::lower_bound(backlog_, ticket, {}, &Waiting::ticket);
    if (place != backlog_.end() && place->ticket == ticket) {
      return std::exchange(place->item, std::nullopt).has_value();
    }
    Item unused;
    return try_take(ticket, unused);
  }

  // For a queue with one consumer and no withdrawals: pops all that was pushed before this call,
  // and returns how many that was.
  template <class Visit>
  uint64_t drain(Visit visit) {
    const uint64_t first = head_.load(std::memory_order_relaxed);
    const uint64_t end = tail_.load();
    for (uint64_t ticket = first; ticket != end; ++ticket) {
      if (end - ticket > prefetch_distance) prefetch_after(ticket);
      for (int tries = 0; slot(ticket).state.load(std::memory_order_acquire) != filled(ticket);) {
        if (!bring_in_backlog()) wait_for_other_thread(++tries);
      }
      const Item item = slot(ticket).item;
      vacate(ticket);
      set_head(ticket + 1);
      visit(item);
    }
    return end - first;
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
  // A slot's state only grows: through these three, and on to its next ticket's.
  static constexpr uint64_t vacant(uint64_t ticket) { return ticket * 4; }
  static constexpr uint64_t filled(uint64_t ticket) { return ticket * 4 + 1; }
  static constexpr uint64_t taken(uint64_t ticket) { return ticket * 4 + 2; }

  struct Slot {
    std::atomic<uint64_t> state;
    Item item;
  };

  struct Waiting {
    uint64_t ticket;
    std::optional<Item> item;  // Nothing once it is withdrawn.
  };

  // A slot was last written by another core, and an atomic operation would wait for it.
  static constexpr uint64_t prefetch_distance = 512 / sizeof(Slot);
  void prefetch_after(uint64_t ticket) { prefetch_for_writing(&slot(ticket + prefetch_distance)); }

  Slot& slot(uint64_t ticket) { return slots_[ticket % Capacity]; }
  void set_head(uint64_t ticket) { head_.store(ticket, std::memory_order_release); }
  bool is_vacant(uint64_t ticket) {
    return slot(ticket).state.load(std::memory_order_acquire) == vacant(ticket);
  }
  void vacate(uint64_t ticket) {
    slot(ticket).state.store(vacant(ticket + Capacity), std::memory_order_release);
  }

  bool try_place(uint64_t ticket, const Item& item) {
    if (!is_vacant(ticket)) return false;
    slot(ticket).item = item;
    slot(ticket).state.store(filled(ticket), std::memory_order_release);
    return true;
  }

  bool try_take(uint64_t ticket, Item& item) {
    uint64_t expected = filled(ticket);
    if (!slot(ticket).state.compare_exchange_strong(expected, taken(ticket))) return false;
    item = slot(ticket).item;
    vacate(ticket);
    return true;
  }

  [[gnu::noinline]] void add_to_backlog(uint64_t ticket, const Item& item) {
    const std::lock_guard lock(backlog_mutex_);
    auto place = backlog_.end();
    while (place != backlog_.begin() && std::prev(place)->ticket > ticket) --place;
    backlog_.insert(place, {ticket, item});
    has_backlog_.store(true, std::memory_order_relaxed);
  }

  // Returns whether it moved anything.
  bool bring_in_backlog() {
    if (!has_backlog_.load(std::memory_order_relaxed)) return false;
    const std::lock_guard lock(backlog_mutex_);
    size_t moved = 0;
    for (; !backlog_.empty() && is_vacant(backlog_.front().ticket); ++moved) {
      if (const Waiting& first = backlog_.front(); first.item.has_value()) {
        try_place(first.ticket, *first.item);
      } else {
        vacate(first.ticket);
      }
      backlog_.pop_front();
    }
    has_backlog_.store(!backlog_.empty(), std::memory_order_relaxed);
    return moved > 0;
  }

  alignas(false_sharing_bytes) std::atomic<uint64_t> tail_ = 0;
  // Every earlier ticket is gone. A slow consumer can move it back, which only costs a scan.
  alignas(false_sharing_bytes) std::atomic<uint64_t> head_ = 0;
  alignas(false_sharing_bytes) std::atomic<bool> has_backlog_ = false;
  std::mutex backlog_mutex_;
  std::deque<Waiting> backlog_;  // By ticket.
  alignas(false_sharing_bytes) std::array<Slot, Capacity> slots_;
};

}  // namespace refloop::detail
