// libev, called directly. Beside its adapter, this shows what the interface costs.
#include <ev.h>

#include "subjects/direct.hpp"

namespace bench {
namespace {

class LibevLoop {
 public:
  struct Async {
    ev_async watcher;
    struct ev_loop* loop;
  };
  using Timer = ev_timer*;
  using Stream = ev_io*;
  using Wakeup = Async*;

  static std::string introduce(const Settings& /*settings*/) {
    return std::to_string(ev_version_major()) + "." + std::to_string(ev_version_minor());
  }

  LibevLoop() { require(loop_ != nullptr, "libev cannot start"); }
  LibevLoop(const LibevLoop&) = delete;
  LibevLoop& operator=(const LibevLoop&) = delete;
  ~LibevLoop() { ev_loop_destroy(loop_); }

  void run() { ev_run(loop_, 0); }
  void finish() { ev_break(loop_, EVBREAK_ONE); }
  // libev shows only the time of day, so this is the clock that its timers use.
  uint64_t now_ms() {
    ev_now_update(loop_);
    return subject_clock::now_ms();
  }

  template <auto OnExpiry, class Owner>
  Timer open_timer(Owner* owner) {
    return watch<OnExpiry>(arena_.make<ev_timer>(), owner);
  }
  // ev_timer_again() moves a started timer in place: the manual's advice for restarts.
  void start(Timer timer, uint64_t timeout_ms) {
    const double timeout_s = static_cast<double>(timeout_ms) * 1e-3;
    if (ev_is_active(timer) && timeout_ms > 0) {
      timer->repeat = timeout_s;
      ev_timer_again(loop_, timer);
      timer->repeat = 0;
      return;
    }
    if (ev_is_active(timer) || ev_is_pending(timer)) ev_timer_stop(loop_, timer);
    ev_timer_set(timer, timeout_s, 0);
    ev_timer_start(loop_, timer);
  }
  void stop(Timer timer) { ev_timer_stop(loop_, timer); }
  static void close(Timer /*timer*/) {}

  std::pair<Stream, Stream> open_pair(Transport transport) {
    const auto [first, second] = open_socket_pair(transport);
    return {adopt(first), adopt(second)};
  }
  Stream connect(const Listener& listener) { return adopt(listener.connect()); }
  template <auto OnRead, class Owner>
  void read(Stream stream, Owner* owner) {
    stream->data = owner;
    stream->cb = [](struct ev_loop*, Stream source, int) {
      Sockets::receive<OnRead, Owner>(source->fd, source->data);
    };
    ev_io_start(loop_, stream);
  }
  static bool send(Stream stream, std::string_view bytes) {
    return Sockets::send(stream->fd, bytes);
  }

  template <auto OnTurn, class Owner>
  void start_turns(Owner* owner) {
    ev_idle_start(loop_, watch<OnTurn>(&idle_, owner));
  }
  void stop_turns() { ev_idle_stop(loop_, &idle_); }

  template <auto OnWakeup, class Owner>
  Wakeup open_wakeup(Owner* owner) {
    Wakeup wakeup = arena_.make<Async>();
    wakeup->loop = loop_;
    ev_async_start(loop_, watch<OnWakeup>(&wakeup->watcher, owner));
    return wakeup;
  }
  static void wake(Wakeup wakeup) { ev_async_send(wakeup->loop, &wakeup->watcher); }

 private:
  // The watcher is zeroed, which is all else that ev_init() would do.
  template <auto Method, class Watcher, class Owner>
  static Watcher* watch(Watcher* watcher, Owner* owner) {
    watcher->data = owner;
    watcher->cb = [](struct ev_loop*, Watcher* self, int) { call_data<Method, Owner>(self); };
    return watcher;
  }

  Stream adopt(int socket) {
    Stream stream = arena_.make<ev_io>();
    ev_io_set(stream, sockets_.keep(socket), EV_READ);
    return stream;
  }

  Arena arena_;
  struct ev_loop* loop_ = ev_loop_new(EVFLAG_AUTO | EVFLAG_NOENV);
  ev_idle idle_{};
  Sockets sockets_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::LibevLoop>(argc, argv); }
