// libuv, called directly. Beside its adapter, this shows what the interface costs.
#include <uv.h>

#include "subjects/direct.hpp"

namespace bench {
namespace {

class LibuvLoop {
 public:
  using Timer = uv_timer_t*;
  using Stream = uv_stream_t*;
  using Wakeup = uv_async_t*;
  using Job = uv_work_t;

  static std::string introduce(const Settings& /*settings*/) { return uv_version_string(); }

  LibuvLoop() {
    require(uv_loop_init(&loop_) == 0, "libuv cannot start");
    uv_idle_init(&loop_, &idle_);
  }
  LibuvLoop(const LibuvLoop&) = delete;
  LibuvLoop& operator=(const LibuvLoop&) = delete;
  ~LibuvLoop() {
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    run();
    uv_loop_close(&loop_);
  }

  void run() { uv_run(&loop_, UV_RUN_DEFAULT); }
  void finish() { uv_stop(&loop_); }
  uint64_t now_ms() {
    uv_update_time(&loop_);
    return uv_now(&loop_);
  }

  template <auto OnExpiry, class Owner>
  Timer open_timer(Owner* owner) {
    Timer timer = arena_.make<uv_timer_t>();
    uv_timer_init(&loop_, timer);
    timer->data = owner;
    timer->timer_cb = call_data<OnExpiry, Owner>;
    return timer;
  }
  static void start(Timer timer, uint64_t timeout_ms) {
    uv_timer_start(timer, timer->timer_cb, timeout_ms, 0);
  }
  static void stop(Timer timer) { uv_timer_stop(timer); }
  static void close(Timer /*timer*/) {}

  std::pair<Stream, Stream> open_pair(Transport transport) {
    const auto [first, second] = open_socket_pair(transport);
    return {adopt(first), adopt(second)};
  }
  Stream connect(const Listener& listener) { return adopt(listener.connect()); }
  template <auto OnRead, class Owner>
  void read(Stream stream, Owner* owner) {
    stream->data = owner;
    uv_read_start(stream, lend_buffer, [](Stream source, ssize_t size, const uv_buf_t*) {
      if (size != 0) (static_cast<Owner*>(source->data)->*OnRead)(size);
    });
  }
  static bool send(Stream stream, std::string_view bytes) {
    const uv_buf_t buffer = {.base = const_cast<char*>(bytes.data()), .len = bytes.size()};
    return uv_try_write(stream, &buffer, 1) == std::ssize(bytes);
  }

  template <auto OnTurn, class Owner>
  void start_turns(Owner* owner) {
    idle_.data = owner;
    uv_idle_start(&idle_, call_data<OnTurn, Owner>);
  }
  void stop_turns() { uv_idle_stop(&idle_); }

  template <auto OnWakeup, class Owner>
  Wakeup open_wakeup(Owner* owner) {
    Wakeup wakeup = arena_.make<uv_async_t>();
    wakeup->data = owner;
    require(uv_async_init(&loop_, wakeup, call_data<OnWakeup, Owner>) == 0,
            "it could not open a wake-up");
    return wakeup;
  }
  static void wake(Wakeup wakeup) { uv_async_send(wakeup); }

  static bool has_pool() { return true; }
  template <auto Run, auto OnDone, class Owner>
  void submit(Job& job, Owner* owner) {
    job.data = owner;
    uv_queue_work(&loop_, &job, [](Job*) { Run(); }, call_data<OnDone, Owner>);
  }

 private:
  Stream adopt(int socket) {
    auto* pipe = arena_.make<uv_pipe_t>();
    uv_pipe_init(&loop_, pipe, 0);
    uv_pipe_open(pipe, socket);
    return reinterpret_cast<Stream>(pipe);
  }

  static void lend_buffer(uv_handle_t* /*stream*/, size_t /*suggested*/, uv_buf_t* buffer) {
    static std::array<char, 65536> bytes;
    *buffer = {.base = bytes.data(), .len = bytes.size()};
  }

  Arena arena_;
  uv_loop_t loop_{};
  uv_idle_t idle_{};
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::LibuvLoop>(argc, argv); }
