#include "threads/pool.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <thread>

namespace refloop::detail {
namespace {

constexpr size_t default_size = 4;
constexpr long max_size = 1024;
constexpr uint64_t catch_up_pause_ns = 2'000;

std::mutex starting_mutex;
// Never freed: workers may still be running while the process exits.
std::atomic<Pool*> running_pool = nullptr;

}  // namespace

Result<Pool*> Pool::instance() {
  if (Pool* pool = running_pool.load(std::memory_order_acquire)) return pool;
  const std::lock_guard lock(starting_mutex);
  if (Pool* pool = running_pool.load()) return pool;
  std::unique_ptr<Pool> pool(new Pool);
  const Status status = pool->start(size_for(std::getenv("UV_THREADPOOL_SIZE")));
  if (status != Status::ok) return status;
  call_after_fork([] { running_pool = nullptr; });
  running_pool = pool.get();
  return pool.release();
}

size_t Pool::size_for(const char* setting) {
  if (setting == nullptr) return default_size;
  const long asked = std::strtol(setting, nullptr, 10);
  // libuv reads the number as unsigned.
  return static_cast<size_t>(asked < 0 ? max_size : std::clamp(asked, 1L, max_size));
}

// If the system runs out of threads, the pool makes do with those that it got.
Status Pool::start(size_t size) {
  Status status = Status::ok;
  sleepers_.reserve(size);
  while (workers_.size() < size && status == Status::ok) {
    const auto thread_main = [](void* context) {
      auto& worker = *static_cast<Worker*>(context);
      worker.parker.park();
      worker.pool.work(worker);
    };
    status = start_worker_thread(thread_main, &workers_.emplace_back(*this));
    if (status != Status::ok) workers_.pop_back();
  }
  for (Worker& worker : workers_) sleepers_.push_back(&worker);
  idle_ = static_cast<uint32_t>(workers_.size()) * one_sleeper;
  free_slow_places_ = (workers_.size() + 1) / 2;
  return workers_.empty() ? status : Status::ok;
}

// A worker that has been woken is already counted as searching.
void Pool::work(Worker& worker) {
  for (;;) {
    Task task = search(worker);
    // This task may take long, so the last searcher must leave another in its place.
    const auto idle = idle_ -= one_searcher;
    if (needs_searcher(idle) && !queue_.empty()) wake_one();
    size_t tasks_in_a_row = 1;
    while (run_and_replace(worker, task)) ++tasks_in_a_row;
    idle_ += one_searcher;
    worker.spinner.count_items(tasks_in_a_row);
    // It has caught up with a stream of tasks. Following close behind would slow their sender.
    if (tasks_in_a_row > 1 && worker.spinner.should_spin()) {
      Spinner::pause(monotonic_ns(), catch_up_pause_ns);
    }
  }
}

Task Pool::search(Worker& worker) {
  Task task{};
  for (int tries = 0; !queue_.try_pop(task);) {
    const bool is_only_searcher = idle_.load(std::memory_order_relaxed) < 2 * one_searcher;
    if (is_only_searcher && worker.spinner.should_spin() &&
        worker.spinner.spin([&] { return queue_.looks_ready(); })) {
      continue;
    }
    if (queue_.empty()) {
      sleep(worker);
      tries = 0;
    } else {
      queue_.wait_for_other_thread(++tries);
    }
  }
  return task;
}

void Pool::sleep(Worker& worker) {
  {
    const std::lock_guard lock(sleepers_mutex_);
    idle_ += one_sleeper - one_searcher;
    // A task that came just now saw this worker searching, and woke nobody.
    if (!queue_.empty()) {
      idle_ += one_searcher - one_sleeper;
      return;
    }
    sleepers_.push_back(&worker);
  }
  worker.parker.park();
  worker.spinner.count_handoff(monotonic_ns());
}

void Pool::wake_one() {
  Worker* worker = nullptr;
  {
    const std::lock_guard lock(sleepers_mutex_);
    if (!needs_searcher(idle_.load())) return;
    idle_ += one_searcher - one_sleeper;
    assert(!sleepers_.empty());
    worker = sleepers_.back();
    sleepers_.pop_back();
  }
  worker->parker.unpark();
}

// Returns whether there was another task to put in its place.
bool Pool::run_and_replace(Worker& worker, Task& task) {
  if (task.inbox == nullptr) {
    run_slow_lane(worker);
    return queue_.try_pop(task);
  }
  const Task done = task;
  done.run();
  // Posting comes last, because an atomic operation after it would wait for its slot's cache line.
  done.inbox->finished.prepare_to_push();
  queue_.prepare_to_pop();
  const bool has_next = queue_.try_pop(task);
  post(worker, done);
  return has_next;
}

void Pool::post(Worker& worker, const Task& task) {
  worker.posting_to.store(task.inbox, std::memory_order_release);
  task.inbox->post(task.job);
  worker.posting_to.store(nullptr, std::memory_order_release);
}

void Pool::wait_until_unused(const Inbox& inbox) const {
  for (const Worker& worker : workers_) {
    while (worker.posting_to.load(std::memory_order_acquire) == &inbox) std::this_thread::yield();
  }
}

uint64_t Pool::submit_slow(const Task& task) {
  std::unique_lock lock(slow_mutex_);
  const uint64_t ticket = next_slow_ticket_++;
  slow_tasks_.push_back({ticket, task});
  schedule_slow_lane(lock);
  return ticket;
}

bool Pool::withdraw_slow(uint64_t ticket) {
  const std::lock_guard lock(slow_mutex_);
  const auto place = std::ranges::lower_bound(slow_tasks_, ticket, {}, &SlowTask::ticket);
  if (place == slow_tasks_.end() || place->ticket != ticket) return false;
  slow_tasks_.erase(place);
  return true;
}

// Releases the lock.
void Pool::schedule_slow_lane(std::unique_lock<std::mutex>& lock) {
  const bool needed = !slow_tasks_.empty() && !std::exchange(slow_lane_is_queued_, true);
  lock.unlock();
  if (needed) submit(Task{});
}

// When the lane is full it leaves the queue, and the next slow task to end brings it back.
[[gnu::noinline]] void Pool::run_slow_lane(Worker& worker) {
  std::unique_lock lock(slow_mutex_);
  slow_lane_is_queued_ = false;
  if (slow_tasks_.empty() || free_slow_places_ == 0) return;
  const Task task = slow_tasks_.front().task;
  slow_tasks_.pop_front();
  --free_slow_places_;
  schedule_slow_lane(lock);

  task.run();
  post(worker, task);

  lock.lock();
  ++free_slow_places_;
  schedule_slow_lane(lock);
}

}  // namespace refloop::detail
