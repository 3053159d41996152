// Where a loop's jobs go when they end, in the order in which they do.
#pragma once

#include <atomic>
#include <cstdint>

#include "threads/notifier.hpp"
#include "threads/ticket_queue.hpp"

namespace refloop::detail {

struct TrackedJob;

class Inbox {
 public:
  static constexpr size_t capacity = 2048;  // Any more wait in a slower list.

  explicit Inbox(Notifier& notifier) : notifier_(notifier) {}

  // From any thread.
  void post(TrackedJob* job) {
    if (finished.push(job) >= first_to_notify_.load()) notifier_.notify(Notifier::jobs);
  }

  // Until stop_gathering(), the loop hears of no job while fewer than `count` have finished.
  void gather(uint64_t count) {
    first_to_notify_.store(finished.popped() + count - 1);
    notifier_.clear(Notifier::jobs);
    if (finished.size() >= count) notifier_.hold(Notifier::jobs);
  }

  void stop_gathering() {
    first_to_notify_.store(0);
    if (!finished.empty()) notifier_.hold(Notifier::jobs);
  }

  TicketQueue<TrackedJob*, capacity> finished;

 private:
  Notifier& notifier_;
  std::atomic<uint64_t> first_to_notify_ = 0;  // A ticket.
};

}  // namespace refloop::detail
