#include "threads/pool.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstdlib>
#include <thread>

namespace refloop::detail {
namespace {

constexpr size_t default_size = 4;
constexpr long max_size = 1024;
// A task that is held up behind a long one waits for two of these at most.
constexpr int64_t standby_period_ns = 500'000;
// A second worker would lose more on the queue's cache lines than it gained on shorter tasks.
constexpr uint64_t shortest_shared_task_ns = 400;
// What a loop loses by sleeping while another worker is woken in its place.
constexpr uint64_t core_handover_ns = 50'000;
constexpr uint64_t tasks_per_timing = 16;

thread_local bool is_worker = false;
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

void Pool::wait_until_idle() {
  const Pool* pool = running_pool.load(std::memory_order_acquire);
  if (pool == nullptr || is_worker) return;
  // A worker that has just taken a task still counts as searching, so each must be asleep.
  while (!pool->queue_.empty() || pool->awake(pool->idle_.load()) > 0) {
    std::this_thread::sleep_for(std::chrono::nanoseconds(Spinner::window_ns));
  }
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
      is_worker = true;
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

bool Pool::can_spare_a_core(uint64_t tasks) const {
  const size_t workers = awake(idle_.load(std::memory_order_relaxed));
  if (std::max<size_t>(workers, 1) >= cores_) return false;
  if (workers + 1 < cores_ || workers == size() || tasks <= workers) return true;
  // The loop has the last core, which the tasks that wait could use.
  return task_ns() < shortest_shared_task_ns || (tasks - workers) * task_ns() < core_handover_ns;
}

// A worker that has been woken is already counted as searching.
void Pool::work(Worker& worker) {
  for (;;) {
    const Task task = search(worker);
    // This task may take long, so the last searcher must leave another in its place.
    const auto idle = idle_ -= one_searcher;
    if (needs_searcher(idle) && !queue_.empty()) wake_one();
    run_tasks(worker, task);
  }
}

// Runs this task, and then others until the queue is empty.
void Pool::run_tasks(Worker& worker, Task task) {
  const uint64_t idle_since_ns = idle_since_ns_.load(std::memory_order_relaxed);
  uint64_t timed_at_ns = monotonic_ns();
  spinner_.count_wait(idle_since_ns, timed_at_ns, true);
  for (bool has_task = true; has_task;) {
    uint64_t count = 0;
    for (; has_task && count < tasks_per_timing; ++count) has_task = run_and_replace(worker, task);
    const uint64_t began_ns = std::exchange(timed_at_ns, monotonic_ns());
    count_task((timed_at_ns - began_ns) / count);
  }
  idle_since_ns_.store(timed_at_ns, std::memory_order_relaxed);
}

// Steps toward the median, so that one preempted task changes little.
void Pool::count_task(uint64_t duration_ns) {
  const uint64_t usual_ns = task_ns();
  const uint64_t step_ns = (usual_ns + shortest_shared_task_ns) / 4;
  if (duration_ns > usual_ns + step_ns)
    task_ns_.store(usual_ns + step_ns, std::memory_order_relaxed);
  if (duration_ns + step_ns < usual_ns)
    task_ns_.store(usual_ns - step_ns, std::memory_order_relaxed);
}

Task Pool::search(Worker& worker) {
  Task task{};
  for (int tries = 0; !queue_.try_pop(task);) {
    const uint32_t idle = idle_.load(std::memory_order_relaxed);
    const bool is_only_searcher = (idle & ~on_standby) < 2 * one_searcher;
    if (tries == 0 && is_only_searcher && awake(idle) < cores_ && spinner_.should_spin() &&
        has_own_core(worker) &&
        Spinner::spin(monotonic_ns(), Spinner::window_ns, [&] { return queue_.looks_ready(); })) {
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

// The kernel often runs a woken thread on its waker's core, where spinning would hold the waker up.
bool Pool::has_own_core(Worker& worker) {
  const int wakers_core = std::exchange(worker.wakers_core, unknown_core);
  if (wakers_core == unknown_core || wakers_core != current_core()) return true;
  if (!cores_are_overbooked() && leave_core()) return true;
  spinner_.back_off(monotonic_ns(), Spinner::window_ns);
  return false;
}

void Pool::sleep(Worker& worker) {
  std::unique_lock lock(sleepers_mutex_);
  const size_t others = awake(idle_ += one_sleeper - one_searcher);
  // The loop is taken to need one core.
  const bool cores_are_taken = others > 0 && others + 1 >= cores_;
  if (!cores_are_taken) set_standby(nullptr);
  // A task that came just now saw this worker searching or another on standby, and woke nobody.
  if (!queue_.empty()) {
    idle_ += one_searcher - one_sleeper;
    return;
  }
  sleepers_.push_back(&worker);
  if (cores_are_taken && standby_.load() == nullptr && spinner_.should_spin() &&
      tasks_are_short()) {
    set_standby(&worker);
  }
  lock.unlock();
  stand_by(worker);
}

// Sleeps until it is woken. Standby ends when a task has waited for a whole period, or none came.
void Pool::stand_by(Worker& worker) {
  while (standby_.load() == &worker) {
    const uint64_t pushed = queue_.pushed();
    if (worker.parker.park_for(standby_period_ns)) return;
    if (queue_.popped() < pushed || queue_.pushed() == pushed) end_standby();
  }
  worker.parker.park();
}

// Under the sleepers' lock.
void Pool::set_standby(Worker* worker) {
  if (standby_.load() == worker) return;
  assert(worker == nullptr || standby_.load() == nullptr);
  standby_.store(worker);
  idle_ ^= on_standby;
}

void Pool::end_standby() {
  {
    const std::lock_guard lock(sleepers_mutex_);
    set_standby(nullptr);
  }
  if (!queue_.empty()) wake_one();
}

void Pool::wake_one() {
  Worker* worker = nullptr;
  {
    const std::lock_guard lock(sleepers_mutex_);
    if (!needs_searcher(idle_.load())) return;
    idle_ += one_searcher - one_sleeper;
    assert(!sleepers_.empty() && standby_.load() == nullptr);
    worker = sleepers_.back();
    sleepers_.pop_back();
  }
  worker->wakers_core = is_worker ? unknown_core : current_core();
  worker->parker.unpark();
}

// Returns whether there was another task to put in its place.
bool Pool::run_and_replace(Worker& worker, Task& task) {
  if (task.inbox == nullptr) {
    run_slow_lane(worker);
    return take_or_search(task);
  }
  const Task done = task;
  done.run();
  // Posting comes last, because an atomic operation after it would wait for its slot's cache line.
  done.inbox->finished.prepare_to_push();
  queue_.prepare_to_pop();
  const bool has_next = take_or_search(task);
  post(worker, done);
  return has_next;
}

// A worker counts as searching before it posts, or the loop's next task would wake a second one.
bool Pool::take_or_search(Task& task) {
  if (queue_.try_pop(task)) return true;
  idle_ += one_searcher;
  return false;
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
