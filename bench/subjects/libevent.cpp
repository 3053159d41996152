// libevent's timers, called directly. Only so can it be told which timeouts are common, and keep
// those in queues instead of its heap.
#include <event2/event.h>
#include <event2/event_struct.h>

#include <loopcheck/adapter.hpp>

#include "subjects/direct.hpp"

namespace bench {
namespace {

class LibeventLoop {
 public:
  using Timer = event*;

  static std::string introduce(const Settings& /*settings*/) { return event_get_version(); }

  LibeventLoop() {
    event_config* config = event_config_new();
    // Without the precise timer it reads a clock that ticks only every few milliseconds.
    event_config_set_flag(config, EVENT_BASE_FLAG_NOLOCK | EVENT_BASE_FLAG_IGNORE_ENV |
                                      EVENT_BASE_FLAG_PRECISE_TIMER);
    base_ = event_base_new_with_config(config);
    event_config_free(config);
    require(base_ != nullptr, "libevent cannot start");
  }
  LibeventLoop(const LibeventLoop&) = delete;
  LibeventLoop& operator=(const LibeventLoop&) = delete;
  ~LibeventLoop() { event_base_free(base_); }

  void run() { event_base_dispatch(base_); }
  uint64_t now_ms() {
    event_base_update_cache_time(base_);
    return subject_clock::now_ms();
  }

  void expect_timeouts(const std::vector<int64_t>& timeouts_ms) {
    for (const uint64_t timeout_ms : timeouts_ms) {
      const timeval plain = to_timeval(timeout_ms);
      common_.emplace_back(timeout_ms, event_base_init_common_timeout(base_, &plain));
    }
  }

  template <auto OnExpiry>
  Timer open_timer(void* owner) {
    Timer timer = arena_.make<event>();
    const auto on_expiry = [](evutil_socket_t, short, void* user) {
      loopcheck::callback<OnExpiry>(user);
    };
    evtimer_assign(timer, base_, on_expiry, owner);
    return timer;
  }
  void start(Timer timer, uint64_t timeout_ms) {
    const timeval plain = to_timeval(timeout_ms);
    const timeval* timeout = &plain;
    for (const auto& [common_ms, token] : common_)
      timeout = common_ms == timeout_ms ? token : timeout;
    evtimer_add(timer, timeout);
  }
  static void stop(Timer timer) { evtimer_del(timer); }
  static void close(Timer /*timer*/) {}

 private:
  static timeval to_timeval(uint64_t duration_ms) {
    return {.tv_sec = static_cast<time_t>(duration_ms / 1000),
            .tv_usec = static_cast<suseconds_t>(duration_ms % 1000 * 1000)};
  }

  Arena arena_;
  event_base* base_;
  std::vector<std::pair<uint64_t, const timeval*>> common_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::LibeventLoop>(argc, argv); }
