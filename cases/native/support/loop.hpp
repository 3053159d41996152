// A loop behind the adapter interface, with closures for callbacks and a trace of what ran.
// It checks the safety promises of adapter.h on every callback, and those of properties.hpp at its
// end, so every case tests them.
#pragma once

#include <loopcheck/adapter.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

namespace native {

class Loop;

using Action = std::function<void()>;
using Completion = std::function<void(lc_status)>;
// Gets LC_OK with some bytes, or the status that ended reading.
using Reader = std::function<void(lc_status, std::string_view)>;

// No case lasts this long: a loop that waits for such a timer is reported as hung.
inline constexpr uint64_t an_hour_ms = 3'600'000;
inline constexpr lc_address any_loopback_port = {.ip = "127.0.0.1", .port = 0};

struct Handle {
  Loop* loop;
  lc_handle* raw = nullptr;
  Action on_event;
  Action on_close;
  Reader on_read;
  std::function<void(Handle*)> on_connection;
  std::function<void(int, int)> on_exit;
  std::function<void(lc_status, int)> on_ready;
  lc_address sender{};  // Of the latest datagram.
  int open_requests = 0;
  bool closing = false;
  bool closed = false;
  bool closed_by_exit = false;  // From the exit callback of a child.

  void event();
  void read(int64_t size, const char* bytes);
  void datagram(int64_t size, const char* bytes, const lc_address* from);
  void connection(lc_status status, lc_handle* stream);
  void ready(lc_status status, int events);
  void exit(int32_t exit_code, int32_t signal);
  void close_done();
};

struct Request {
  Loop* loop;
  Handle* handle;  // Null for work.
  Completion on_done;
  Action work;
  std::string bytes;
  lc_job* job = nullptr;
  bool ended = false;

  void perform();
  void finish(lc_status status);
};

struct Child {
  lc_status status;
  int pid;
  Handle* process;
  Handle* pipes[3];
};

// A callback of any kind that adds its label to the trace, followed by its status if that is bad.
struct Noting {
  Loop* loop;
  std::string label;
  void operator()(lc_status status = LC_OK, std::string_view bytes = {}) const;
};

// Ends the process as a failure unless `status` is LC_OK: the case could not be set up.
void must(lc_status status, const char* what);

// Holds this thread, without telling the loop, until any clock has gained `duration_ms`.
void block(uint64_t duration_ms);

class Loop {
 public:
  explicit Loop(const lc_adapter& adapter);
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  // Checks the properties, closes what is open, and runs the loop dry without calling the case
  // back.
  ~Loop();

  const lc_adapter& api;
  lc_loop* const raw;
  std::string trace;         // Labels, separated by ", ".
  int turns = 0;             // Calls of the check callback, so it counts only while checking is on.
  uint64_t callbacks = 0;    // Of every other kind.
  bool proves_sleep = true;  // Whether to see the loop sleep even if it says that it would.
  bool proves_pool = false;  // Whether every thread of the pool must be free at the end.

  void note(std::string_view label, lc_status status = LC_OK);
  Noting noting(std::string label) { return {.loop = this, .label = std::move(label)}; }

  void run();
  void run_once();
  void run_nowait();
  void stop_loop() { offered<lc_control>().stop(raw); }
  bool alive() { return api.alive(raw) != 0; }
  uint64_t now() { return api.now(raw); }
  uint64_t cached_now() { return offered<lc_control>().cached_now(raw); }
  int64_t poll_timeout() { return offered<lc_phases>().poll_timeout(raw); }

  void check(lc_check_mode mode, Action on_check = {});
  // Busy until the next check phase, which calls `action` with checking already off.
  void immediate(Action action);
  void busy_for_turns(int count, Action on_check = {});
  // Makes one turn, so that the loop's own descriptors no longer hold poll_timeout() at zero.
  void settle();
  void trace_turns(int count) { busy_for_turns(count, noting("check")); }

  Handle* timer(Action on_timeout = {});
  Handle* after(uint64_t timeout_ms, Action on_timeout = {});
  void start(Handle* timer, uint64_t timeout_ms) { api.timer_start(timer->raw, timeout_ms); }
  void stop(Handle* timer) { api.timer_stop(timer->raw); }

  Handle* ref(Handle* handle);
  Handle* unref(Handle* handle);
  void close(Handle* handle, Action on_close = {});

  lc_status reset(Handle* stream, Action on_close = {});

  Handle* every_turn(lc_phase phase, Action on_phase = {});
  Handle* next_turn(lc_phase phase, Action on_phase);  // Stops itself before it calls.
  void start_phase(Handle* handle) { offered<lc_phases>().start(handle->raw); }
  void stop_phase(Handle* handle) { offered<lc_phases>().stop(handle->raw); }

  Handle* wakeup(Action on_wakeup = {});
  void wake(Handle* wakeup) { api.wakeup_send(wakeup->raw); }
  // Calls `action` from the next poll phase, through a wake-up that is then unreferenced.
  void in_poll(Action action);

  void work(Action job, Completion on_done = {});
  Request* submit(lc_job_kind kind, Action job, Completion on_done = {});
  lc_status cancel(Request* request) { return offered<lc_jobs>().cancel(request->job); }

  using Acceptor = std::function<void(Handle*)>;
  lc_status try_listen(const lc_address& address, Acceptor on_connection, Handle** listener);
  Handle* listen(Acceptor on_connection = {});
  Handle* listen_on_path(const std::string& path, Acceptor on_connection);
  lc_status try_connect(const lc_address& address, Completion on_connect, Handle** stream);
  Handle* connect(const lc_address& address, Completion on_connect = {});
  Handle* connect_to_path(const std::string& path, Completion on_connect);
  lc_address address_of(Handle* socket, bool of_peer = false);
  std::pair<Handle*, Handle*> stream_pair();
  std::pair<Handle*, Handle*> tcp_pair();  // Client and server. It runs the loop to connect them.

  void read(Handle* stream, Reader on_read = {});
  void stop_reading(Handle* stream) { api.read_stop(stream->raw); }
  int64_t try_write(Handle* stream, std::string_view bytes);
  void put(Handle* stream, std::string_view bytes);  // A try_write that must take everything.
  lc_status write(Handle* stream, std::string bytes, Completion on_written = {});
  // A write that cannot finish until the peer has read many megabytes.
  void write_stuck(Handle* stream, Completion on_written = {});
  lc_status shutdown(Handle* stream, Completion on_shutdown = {});

  Handle* udp_socket();
  lc_address udp_address(Handle* socket);
  void receive(Handle* socket, Reader on_datagram);
  lc_status send(Handle* socket, const lc_address* to, std::string bytes, Completion on_sent = {});

  // Its `raw` is null if it was refused.
  Handle* watch(int descriptor, std::function<void(lc_status, int)> on_ready);
  Handle* watch_signal(int number, Action on_signal = {});
  Child spawn(const lc_spawn_options& options, std::function<void(int, int)> on_exit = {});

  template <class Table>
  const Table& offered() {
    const auto* table = loopcheck::extension<Table>(api);
    must(table != nullptr ? LC_OK : LC_ENOSYS, loopcheck::extension_name<Table>);
    return *table;
  }

  // For calls that have no wrapper above.
  Handle* add_handle(Action on_event = {});
  Request* add_request(Handle* handle, Completion on_done, std::string bytes = {});
  static lc_status submitted(Request* request, lc_status status);

 private:
  friend Handle;
  friend Request;

  bool release_all();
  void close_all();
  void run_with(void(LC_CALL* run_function)(lc_loop*));
  void deliver(const Action& callback);
  void deliver_event(const Handle& handle, const Action& callback);
  void check_phase();

  std::deque<Handle> handles_;
  std::deque<Request> requests_;
  Action on_check_;
  const std::thread::id thread_ = std::this_thread::get_id();
  bool running_ = false;
  bool in_callback_ = false;
  bool in_exit_ = false;
  bool muted_ = false;
};

}  // namespace native
