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

  std::pair<Stream, Stream> open_pair() {
    const auto* pairs = loopcheck::extension<lc_stream_pair>(api);
    if (pairs == nullptr) throw Unsupported("it has no stream pairs");
    std::pair<Stream, Stream> ends;
    check(pairs->open(loop_, &ends.first, &ends.second), "open a stream pair");
    handles_.insert(handles_.end(), {ends.first, ends.second});
    return ends;
  }
  // The callback gets the count of bytes, which is not positive at the end or on an error.
  template <auto OnRead, class Owner>
  void read(Stream stream, Owner* owner) {
    check(api.read_start(stream, on_read<OnRead, Owner>, owner), "read");
  }
  static bool send_byte(Stream stream) { return api.try_write(stream, "x", 1) == 1; }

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

  void set_refs(int referenced) {
    for (lc_handle* handle : handles_) api.set_ref(handle, referenced);
  }

  static inline lc_adapter api{};
  lc_loop* loop_ = loopcheck::create_loop(api);
  std::vector<lc_handle*> handles_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::AdapterLoop>(argc, argv); }
