// An io_context that runs until nothing holds it. Checking and deferred tasks are posted handlers.
//
// Handlers run in the order they were queued, and closing a handle queues its aborted operations
// ahead of its deletion, so a handler may always look at its handle.
#pragma once

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>

#include "common/handles.hpp"
#include "common/posix.hpp"

namespace adapters {

// Naming it spares every operation the cost of Asio's polymorphic executor.
using Executor = asio::io_context::executor_type;

inline lc_status status_of(const asio::error_code& error) {
  return error == asio::error::eof ? LC_EOF : status_of_errno(error.value());
}

class Loop final : public lc_loop {
 public:
  void run() {
    if (holds == 0) return;
    io.restart();
    io.run();
  }

  // Asio caches no time: a timer counts from the moment it is started.
  uint64_t now() { return whole_ms(std::chrono::steady_clock::now()); }

  void defer(std::function<void()> task) noexcept override {
    ++holds;
    asio::post(io, [this, task = std::move(task)] {
      --holds;
      task();
      after_callback();
    });
  }

  void check_mode_changed() noexcept override {
    if (check_mode == LC_CHECK_BUSY) post_check();
  }

  // Each handler that has called the adapter's user ends with this.
  void after_callback() {
    check_is_owed_ = check_mode != LC_CHECK_OFF;
    if (check_is_owed_) post_check();
    stop_if_dead();
  }

  // Other threads may post, but only this one does I/O, so the reactor needs no locks.
  asio::io_context io{ASIO_CONCURRENCY_HINT_UNSAFE_IO};

 private:
  void stop_if_dead() {
    if (holds == 0 && !check_is_posted_) io.stop();
  }

  void post_check() {
    if (std::exchange(check_is_posted_, true)) return;
    asio::post(io, [this] {
      check_is_posted_ = false;
      // Checking that was busy only for a moment earns no call, or the loop would spin.
      const bool is_due = std::exchange(check_is_owed_, false) || check_mode == LC_CHECK_BUSY;
      if (is_due && check_mode != LC_CHECK_OFF) on_check(check_user);
      check_mode_changed();
      stop_if_dead();
    });
  }

  asio::executor_work_guard<Executor> wait_for_other_threads_{io.get_executor()};
  bool check_is_posted_ = false;
  bool check_is_owed_ = false;  // A callback has run since the last check.
};

inline Loop& loop_of(const lc_handle* handle) { return *static_cast<Loop*>(handle->loop); }

}  // namespace adapters
