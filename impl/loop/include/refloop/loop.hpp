// The event loop.
#pragma once

#include <refloop/status.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace refloop {
namespace detail {
class Core;
class Driver;
}  // namespace detail

// A way of waiting for I/O, such as epoll.
struct Backend {
  std::string_view name;
  std::unique_ptr<detail::Driver> (*start)();
};

// The backends of this build. The first is the default.
std::span<const Backend* const> backends();

enum class RunMode {
  until_done,  // Turn until nothing keeps the loop alive, or until stop().
  once,        // One turn, which may block.
  no_wait,     // One turn, which does not block.
};

struct Metrics {
  uint64_t turns = 0;   // Counted just before poll.
  uint64_t events = 0;  // Ready sockets, finished jobs, and polls that found wake-ups.
  // The events that were ready when their poll began. Counted after measure_idle_time().
  uint64_t events_waiting = 0;
};

// One thread at a time may use a loop and all that it owns. It need not be the thread that made
// the loop. Only run() calls back.
class Loop {
 public:
  // Each throws Error when the backend is unknown or cannot start. None falls back on another.
  Loop();
  explicit Loop(std::string_view backend_name);
  explicit Loop(const Backend& backend);
  // Closes what is still open and waits for jobs that have started, without calling back.
  ~Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  // Returns alive(). A callback that throws ends the process. A call from one of this loop's own
  // callbacks is safe, but no order of callbacks is promised then.
  bool run(RunMode mode = RunMode::until_done) noexcept;
  // Makes run() return when the current turn ends.
  void stop();
  // Whether a referenced active handle, a request or a closing handle remains.
  bool alive() const;

  // A child of fork() may go on with the loop, or destroy it, and the parent's is unharmed. Jobs
  // that were not yet reported end with Status::cancelled in the child. The loop replaces its
  // kernel objects when it first needs them, and ends the process if it cannot. This call does so
  // at once, and returns any failure.
  Status after_fork();

  // The loop's time, from which timers count. It moves after poll, before timers and on request.
  uint64_t now_ms() const;
  uint64_t update_time();
  // How long poll would block if it came next; nothing means without limit.
  std::optional<uint64_t> poll_timeout_ms() const;

  // For a program that waits in a loop of its own: it runs this one with RunMode::no_wait when the
  // descriptor is readable or the time-out has passed. The poll and iocp backends give -1.
  int descriptor();
  std::optional<uint64_t> embedder_timeout_ms() const;

  const Metrics& metrics() const;
  // Starts to measure how long poll waits. That costs a system call before each wait.
  void measure_idle_time();
  // The total, with the present wait. Any thread may ask, once measure_idle_time() has returned.
  uint64_t idle_time_ns() const;

  detail::Core& core() { return *core_; }

 private:
  std::unique_ptr<detail::Core> core_;
};

}  // namespace refloop
