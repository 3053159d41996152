// Any loop, through the adapter interface.
#include <loopcheck/loader.hpp>

#include "workloads/workloads.hpp"

namespace bench {
namespace {

using loopcheck::callback;

// A callback is a method, given as a template argument, and the object to call it on.
class AdapterLoop {
 public:
  using Timer = lc_handle*;
  using Stream = lc_handle*;
  using Wakeup = lc_handle*;
  struct Job {};  // Room for a request, in libraries where the caller provides it.

  static std::string introduce(const Settings& settings) {
    api = loopcheck::load_adapter(settings.loop);
    return api.version;
  }

  AdapterLoop() = default;
  AdapterLoop(const AdapterLoop&) = delete;
  AdapterLoop& operator=(const AdapterLoop&) = delete;
  // Closes the streams and wake-ups. A workload closes its own timers.
  ~AdapterLoop() {
    if (listener_ != nullptr) close(listener_);
    for (lc_handle* handle : handles_) close(handle);
    api.run(loop_);
    api.destroy(loop_);
  }

  // Returns once no timer or job is left and, if there are other handles, finish() was called.
  void run() {
    set_refs(1);
    api.run(loop_);
  }
  void finish() { set_refs(0); }
  uint64_t now_ms() { return api.now(loop_); }

  template <auto OnExpiry>
  Timer open_timer(void* owner) {
    return api.timer_open(loop_, callback<OnExpiry>, owner);
  }
  static void start(Timer timer, uint64_t timeout_ms) { api.timer_start(timer, timeout_ms); }
  static void stop(Timer timer) { api.timer_stop(timer); }
  static void close(Timer timer) { api.close(timer, nullptr, nullptr); }

  // Streams are opened before any of them reads.
  std::pair<Stream, Stream> open_pair(Transport transport) {
    if (transport == Transport::tcp) return open_tcp_pair();
    const auto* pairs = loopcheck::extension<lc_stream_pair>(api);
    if (pairs == nullptr) throw Unsupported("it has no stream pairs");
    std::pair<Stream, Stream> ends;
    check(pairs->open(loop_, &ends.first, &ends.second), "open a stream pair");
    handles_.insert(handles_.end(), {ends.first, ends.second});
    return ends;
  }
  Stream connect(const Listener& listener) {
    if (listener.path().empty()) return connect_to({"127.0.0.1", listener.port()});
    const auto* paths = loopcheck::extension<lc_unix_sockets>(api);
    if (paths == nullptr) throw Unsupported("it has no Unix-domain sockets");
    return connect_by(paths->connect, listener.path().c_str());
  }
  // The callback gets the count of bytes, which is not positive at the end or on an error.
  template <auto OnRead, class Owner>
  void read(Stream stream, Owner* owner) {
    check(api.read_start(stream, on_read<OnRead, Owner>, owner), "read");
  }
  // Returns whether the system took it all at once.
  static bool send(Stream stream, std::string_view bytes) {
    return api.try_write(stream, bytes.data(), bytes.size()) == std::ssize(bytes);
  }

  // Calls back once a turn and keeps poll from blocking.
  template <auto OnTurn>
  void start_turns(void* owner) {
    api.check_set(loop_, LC_CHECK_BUSY, callback<OnTurn>, owner);
  }
  void stop_turns() { api.check_set(loop_, LC_CHECK_OFF, nullptr, nullptr); }

  template <auto OnWakeup>
  Wakeup open_wakeup(void* owner) {
    if (api.wakeup_open == nullptr) throw Unsupported("it has no wake-ups");
    Wakeup wakeup = nullptr;
    check(api.wakeup_open(loop_, callback<OnWakeup>, owner, &wakeup), "open a wake-up");
    return handles_.emplace_back(wakeup);
  }
  static void wake(Wakeup wakeup) { api.wakeup_send(wakeup); }

  static bool has_pool() { return api.work_submit != nullptr; }
  // A refused job never completes, which the workloads notice.
  template <auto Run, auto OnDone, class Owner>
  void submit(Job& /*job*/, Owner* owner) {
    api.work_submit(loop_, work<Run>, on_done<OnDone, Owner>, owner);
  }

 private:
  template <auto OnRead, class Owner>
  static void LC_CALL on_read(void* owner, int64_t size, const char* /*bytes*/) {
    (static_cast<Owner*>(owner)->*OnRead)(size);
  }

  template <auto Run>
  static void LC_CALL work(void* /*owner*/) {
    Run();
  }

  template <auto OnDone, class Owner>
  static void LC_CALL on_done(void* owner, lc_status status) {
    if (status == LC_OK) (static_cast<Owner*>(owner)->*OnDone)();
  }

  static void check(lc_status status, const std::string& action) {
    if (status == LC_OK) return;
    throw std::runtime_error("it could not " + action + ": " +
                             std::string(loopcheck::status_name(status)));
  }

  template <class Connect, class Address>
  Stream connect_by(Connect start_connecting, Address address) {
    const auto on_connect = [](void* result, lc_status status) {
      *static_cast<lc_status*>(result) = status;
    };
    lc_status result = LC_UNKNOWN;
    Stream stream = nullptr;
    check(start_connecting(loop_, address, on_connect, &result, &stream), "connect");
    handles_.push_back(stream);
    api.run(loop_);
    check(result, "connect");
    return stream;
  }

  Stream connect_to(const lc_address& address) {
    require_tcp();
    Stream stream = connect_by(api.tcp_connect, &address);
    check(api.tcp_nodelay(stream, 1), "turn off Nagle's algorithm");
    return stream;
  }

  // The listener holds the loop until it has accepted.
  std::pair<Stream, Stream> open_tcp_pair() {
    require_tcp();
    lc_address address = {"127.0.0.1", 0};
    if (listener_ == nullptr) {
      const auto on_connection = [](void* user, lc_status /*status*/, lc_handle* stream) {
        auto& self = *static_cast<AdapterLoop*>(user);
        self.accepted_ = stream;
        api.set_ref(self.listener_, 0);
      };
      check(api.tcp_listen(loop_, &address, 1, on_connection, this, &listener_), "listen");
    }
    check(api.tcp_address(listener_, 0, &address), "find its port");
    api.set_ref(listener_, 1);
    Stream client = connect_to(address);
    require(accepted_ != nullptr, "it could not accept");
    handles_.push_back(accepted_);
    check(api.tcp_nodelay(accepted_, 1), "turn off Nagle's algorithm");
    return {std::exchange(accepted_, nullptr), client};
  }

  static void require_tcp() {
    if (api.tcp_connect == nullptr) throw Unsupported("it has no streams");
  }

  void set_refs(int referenced) {
    for (lc_handle* handle : handles_) api.set_ref(handle, referenced);
  }

  static inline lc_adapter api{};
  lc_loop* loop_ = loopcheck::create_loop(api);
  std::vector<lc_handle*> handles_;
  lc_handle* listener_ = nullptr;
  Stream accepted_ = nullptr;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::AdapterLoop>(argc, argv); }
