// The event loop.
#pragma once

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

// A loop and all that it owns belong to the thread that made it. Only run() calls back.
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

  // Returns alive(). Not for this loop's own callbacks. A callback that throws ends the process.
  bool run(RunMode mode = RunMode::until_done) noexcept;
  // Makes run() return when the current turn ends.
  void stop();
  // Whether a referenced active handle, a request or a closing handle remains.
  bool alive() const;

  // The loop's time, from which timers count. It moves after poll, before timers and on request.
  uint64_t now_ms() const;
  uint64_t update_time();
  // How long poll would block if it came next; nothing means without limit.
  std::optional<uint64_t> poll_timeout_ms() const;

  detail::Core& core() { return *core_; }

 private:
  std::unique_ptr<detail::Core> core_;
};

}  // namespace refloop
