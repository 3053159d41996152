// The process's thread pool (POOL-1, POOL-2). It is started on first use and never stopped.
//
// A queued task normally wakes a worker. But while short tasks come in quick succession and every
// core has a thread, that would only take a core from one of them. One sleeping worker then goes on
// standby: nobody is woken, and it looks at the queue from time to time in case a task is held up.
#pragma once

#include <refloop/status.hpp>

#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "threads/inbox.hpp"
#include "threads/platform.hpp"
#include "threads/spinner.hpp"
#include "threads/ticket_queue.hpp"

namespace refloop::detail {

// All that a worker needs, so that it never touches memory that the loop is working on.
struct Task {
  void run() const {
    if (work != nullptr) work(context);
  }

  void (*work)(void* context);
  void* context;
  TrackedJob* job;
  Inbox* inbox;  // Null for a turn of the slow lane.
};

class Pool {
 public:
  static Result<Pool*> instance();
  // Returns at once if there is no pool, or on one of its threads.
  static void wait_until_idle();
  // The number of threads for a value of UV_THREADPOOL_SIZE, which may be null.
  static size_t size_for(const char* setting);

  // Each returns a ticket with which the task can be withdrawn until it starts.
  uint64_t submit(const Task& task) {
    const uint64_t ticket = queue_.push(task);
    if (needs_searcher(idle_.load())) wake_one();
    return ticket;
  }
  uint64_t submit_slow(const Task& task);
  bool withdraw(uint64_t ticket) { return queue_.withdraw(ticket); }
  bool withdraw_slow(uint64_t ticket);

  size_t size() const { return workers_.size(); }
  bool tasks_are_short() const { return task_ns() < Spinner::window_ns; }
  // Whether a loop that awaits this many tasks can spin without holding them up.
  bool can_spare_a_core(uint64_t tasks) const;
  // For a loop that is about to sleep, and so leaves its core to the workers.
  void use_every_worker() {
    if (standby_.load() != nullptr && !queue_.empty()) end_standby();
  }

  // Returns when no worker is still inside a post() that the caller has seen the effect of.
  void wait_until_unused(const Inbox& inbox) const;

 private:
  struct alignas(false_sharing_bytes) Worker {
    explicit Worker(Pool& owner) : pool(owner) {}

    Pool& pool;
    std::atomic<const Inbox*> posting_to = nullptr;
    Parker parker;
    int wakers_core = unknown_core;  // Of the loop that woke it.
  };

  struct SlowTask {
    uint64_t ticket;
    Task task;
  };

  // idle_ counts the workers that sleep, and those that are awake and looking for a task. While a
  // task is queued and a worker sleeps, one is always searching or on standby.
  static constexpr uint32_t one_sleeper = 1;
  static constexpr uint32_t one_searcher = 1 << 16;
  static constexpr uint32_t on_standby = 1U << 31;
  static bool needs_searcher(uint32_t idle) { return idle != 0 && idle < one_searcher; }

  size_t awake(uint32_t idle) const { return size() - idle % one_searcher; }
  uint64_t task_ns() const { return task_ns_.load(std::memory_order_relaxed); }

  Pool() = default;
  Status start(size_t size);
  [[noreturn]] void work(Worker& worker);
  Task search(Worker& worker);
  bool has_own_core(Worker& worker);
  void sleep(Worker& worker);
  void stand_by(Worker& worker);
  void set_standby(Worker* worker);
  void end_standby();
  void wake_one();
  void run_tasks(Worker& worker, Task task);
  void count_task(uint64_t duration_ns);
  bool run_and_replace(Worker& worker, Task& task);
  bool take_or_search(Task& task);
  static void post(Worker& worker, const Task& task);
  void run_slow_lane(Worker& worker);
  void schedule_slow_lane(std::unique_lock<std::mutex>& lock);

  TicketQueue<Task, 2048> queue_;
  alignas(false_sharing_bytes) std::atomic<uint32_t> idle_ = 0;
  alignas(false_sharing_bytes) Spinner spinner_;
  std::atomic<uint64_t> idle_since_ns_ = 0;  // When a worker last ran out of tasks.

  // These are seldom written.
  alignas(false_sharing_bytes) std::atomic<uint64_t> task_ns_ = Spinner::window_ns;  // A median.
  std::atomic<Worker*> standby_ = nullptr;
  const unsigned cores_ = available_cores();
  std::deque<Worker> workers_;

  alignas(false_sharing_bytes) std::mutex sleepers_mutex_;  // Also for writing standby_.
  std::vector<Worker*> sleepers_;  // The last to fall asleep is woken first: its caches are warm.

  // Slow tasks wait here, and share one place at a time in the main queue.
  std::mutex slow_mutex_;
  std::deque<SlowTask> slow_tasks_;
  uint64_t next_slow_ticket_ = 0;
  size_t free_slow_places_ = 0;
  bool slow_lane_is_queued_ = false;
};

}  // namespace refloop::detail
