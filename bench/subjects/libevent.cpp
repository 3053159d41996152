// libevent, called directly, with what its adapter cannot have: no locks, the cheap coarse clock,
// and queues instead of the heap for timeouts that are known to be common.
#include <event2/event.h>
#include <event2/event_struct.h>

#include <loopcheck/adapter.hpp>

#include "subjects/direct.hpp"

namespace bench {
namespace {

class LibeventLoop {
 public:
  using Timer = event*;
  using Stream = int;

  static std::string introduce(const Settings& /*settings*/) { return event_get_version(); }

  LibeventLoop() {
    event_config* config = event_config_new();
    event_config_set_flag(config, EVENT_BASE_FLAG_NOLOCK | EVENT_BASE_FLAG_IGNORE_ENV);
    base_ = event_base_new_with_config(config);
    event_config_free(config);
    require(base_ != nullptr, "libevent cannot start");
  }
  LibeventLoop(const LibeventLoop&) = delete;
  LibeventLoop& operator=(const LibeventLoop&) = delete;
  ~LibeventLoop() { event_base_free(base_); }

  // Version 2.1 has no idle watcher, so busy turns are taken one by one.
  void run() {
    if (on_turn_ == nullptr) event_base_dispatch(base_);
    while (on_turn_ != nullptr) {
      event_base_loop(base_, EVLOOP_ONCE | EVLOOP_NONBLOCK);
      on_turn_(turn_owner_);
    }
  }
  void finish() { event_base_loopbreak(base_); }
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

  std::pair<Stream, Stream> open_pair(Transport transport) {
    const auto [first, second] = open_socket_pair(transport);
    return {sockets_.keep(first), sockets_.keep(second)};
  }
  Stream connect(const Listener& listener) { return sockets_.keep(listener.connect()); }
  template <auto OnRead, class Owner>
  void read(Stream stream, Owner* owner) {
    auto* readable = arena_.make<event>();
    const auto on_ready = [](evutil_socket_t socket, short, void* user) {
      Sockets::receive<OnRead, Owner>(socket, user);
    };
    event_assign(readable, base_, stream, EV_READ | EV_PERSIST, on_ready, owner);
    event_add(readable, nullptr);
  }
  static bool send(Stream stream, std::string_view bytes) { return Sockets::send(stream, bytes); }

  template <auto OnTurn>
  void start_turns(void* owner) {
    on_turn_ = loopcheck::callback<OnTurn>;
    turn_owner_ = owner;
  }
  void stop_turns() { on_turn_ = nullptr; }

 private:
  static timeval to_timeval(uint64_t duration_ms) {
    return {.tv_sec = static_cast<time_t>(duration_ms / 1000),
            .tv_usec = static_cast<suseconds_t>(duration_ms % 1000 * 1000)};
  }

  Arena arena_;
  Sockets sockets_;
  event_base* base_;
  lc_callback on_turn_ = nullptr;
  void* turn_owner_ = nullptr;
  std::vector<std::pair<uint64_t, const timeval*>> common_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::LibeventLoop>(argc, argv); }
