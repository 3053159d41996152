// Asio. Timers, its thread pool, posting, sockets and signals are its own; it has no turns, so no
// run modes are offered. This is the adapter's one source file because Asio is slow to compile.
#include <algorithm>
#include <asio/basic_signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <asio/version.hpp>
#include <atomic>
#include <string>

#include "common/pool_size.hpp"
#include "common/table.hpp"
#include "loop.hpp"
#include "streams.hpp"
#include "udp.hpp"

namespace adapters {
namespace {

class Timer final : public lc_handle {
 public:
  Timer(Loop* owner, lc_callback on_timeout, void* callback_user)
      : lc_handle(owner, callback_user), on_timeout_(on_timeout), timer_(owner->io) {}

  void start(uint64_t timeout_ms) {
    timer_.expires_after(std::chrono::milliseconds(std::min(timeout_ms, longest_timeout_ms)));
    // A handler that is already queued cannot be cancelled, so it checks that it is the latest.
    timer_.async_wait([this, own_start = ++starts_](const asio::error_code& error) {
      if (error || own_start != starts_ || !active) return;
      set_active(false);
      on_timeout_(user);
      loop_of(this).after_callback();
    });
    set_active(true);
  }

  void stop() {
    set_active(false);
    halt();
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): cancelling a timer does not fail.
  void halt() noexcept override { timer_.cancel(); }

 private:
  using Clock = std::chrono::steady_clock;

  uint32_t starts_ = 0;
  const lc_callback on_timeout_;
  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> timer_;
};

class Wakeup final : public lc_handle {
 public:
  Wakeup(Loop* owner, lc_callback on_wakeup, void* callback_user)
      : lc_handle(owner, callback_user), on_wakeup_(on_wakeup) {
    set_active(true);
  }

  void send() {
    if (posted_.exchange(true)) return;
    asio::post(loop_of(this).io, [this] {
      posted_.exchange(false);  // A read as well, to see what the merged senders wrote.
      if (closing) return;
      on_wakeup_(user);
      loop_of(this).after_callback();
    });
  }

  void halt() noexcept override {}

 private:
  const lc_callback on_wakeup_;
  std::atomic<bool> posted_ = false;
};

class Signal final : public lc_handle {
 public:
  Signal(Loop* owner, int number, lc_callback on_signal, void* callback_user)
      : lc_handle(owner, callback_user), on_signal_(on_signal), signals_(owner->io, number) {
    set_active(true);
    wait();
  }

  void halt() noexcept override {
    asio::error_code ignored;
    signals_.cancel(ignored);
    signals_.clear(ignored);
  }

 private:
  void wait() {
    signals_.async_wait([this](const asio::error_code& /*error*/, int /*number*/) {
      if (closing) return;
      wait();
      on_signal_(user);
      loop_of(this).after_callback();
    });
  }

  const lc_callback on_signal_;
  asio::basic_signal_set<Executor> signals_;
};

lc_status work_submit(lc_loop* opaque, lc_callback work, lc_status_callback on_done,
                      void* user) noexcept {
  // It is never destroyed, or leaving the process would wait for jobs that still run.
  static auto* const pool = make<asio::thread_pool>(pool_size());
  auto* loop = static_cast<Loop*>(opaque);
  ++loop->holds;
  asio::post(*pool, [loop, work, request = Request{on_done, user}] {
    work(request.user);
    asio::post(loop->io, [loop, request] {
      request.finish(loop, LC_OK);
      loop->after_callback();
    });
  });
  return LC_OK;
}

lc_status create(lc_loop** result) {
  *result = make<Loop>();
  return LC_OK;
}

}  // namespace
}  // namespace adapters

const lc_adapter* loopcheck_adapter() {
  using namespace adapters;
  static const std::string version = std::to_string(ASIO_VERSION / 100000) + '.' +
                                     std::to_string(ASIO_VERSION / 100 % 1000) + '.' +
                                     std::to_string(ASIO_VERSION % 100);
  static const lc_adapter table = complete_table<Loop, Timer, Wakeup, Signal, AsioStreams, udp>({
      .name = "asio",
      .version = version.c_str(),
      .emulated = "check close ref",
      .create = create,
      .work_submit = work_submit,
  });
  return &table;
}
