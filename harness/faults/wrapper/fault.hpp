// What a fault is written with. The wrapper turns every call into a sound adapter, and every
// callback out of it, into a Step. A fault puts hooks around a few kinds of step.
#pragma once

#include <loopcheck/adapter.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <list>
#include <string>
#include <vector>

namespace faults {

// clang-format off
enum class Op {
  // Calls.
  destroy, run, run_once, run_nowait, stop, alive, now, cached_now, check_set, set_ref, close,
  timer_start, timer_stop, phase_start, phase_stop, poll_timeout, backend_timeout, submit, cancel,
  wakeup_send, listen, connect, address, read_start, read_stop, try_write, write, shutdown,
  udp_connect, receive_start, receive_stop, try_send, send, signal_open, spawn, kill, watch_open,
  watch_start, watch_stop, adopt, bind, reset,
  // Callbacks of handles.
  on_check, on_timeout, on_phase, on_wakeup, on_connection, on_read, on_datagram, on_signal,
  on_exit, on_ready, on_close,
  // Callbacks of requests.
  on_done, on_connect, on_written, on_shutdown, on_sent,
  count
};
// clang-format on

enum class Kind {
  timer,
  idle,
  prepare,
  check,
  wakeup,
  listener,
  stream,
  udp,
  signal,
  child,
  watch
};

// How many steps of each kind have gone ahead, and the value of the last.
class History {
 public:
  int64_t count(Op op) const { return counts_.at(static_cast<size_t>(op)); }
  int64_t last(Op op) const { return values_.at(static_cast<size_t>(op)); }
  void record(Op op, int64_t value) {
    ++counts_.at(static_cast<size_t>(op));
    values_.at(static_cast<size_t>(op)) = value;
  }

  std::atomic<int64_t> mark = 0;  // For the fault's own use.

 private:
  std::array<std::atomic<int64_t>, static_cast<size_t>(Op::count)> counts_{}, values_{};
};

struct Loop;

struct Handle : History {
  Loop* loop = nullptr;
  std::list<Handle*>::iterator place;  // Among its loop's handles.
  Kind kind = Kind::timer;
  lc_handle* inner = nullptr;
  bool active = false, referenced = true, closing = false;
  bool holds = false, spins = false;  // See hold() and spin().
  int requests = 0;                   // Accepted, and not yet called back.
  uint64_t due_ms = 0;                // Of a timer.
  std::string path;                   // Of a Unix-domain socket.
  void (*callback)() = nullptr;       // Of whichever type the handle's kind has.
  void* user = nullptr;
  lc_callback on_close = nullptr;
  void* close_user = nullptr;
};

struct Job : History {
  Loop* loop = nullptr;
  lc_job* inner = nullptr;  // Null once the sound adapter has finished with it.
  lc_callback work = nullptr;
  void* user = nullptr;
  std::atomic<bool> has_run = false;
};

struct Request;

struct Step {
  Op op;
  Loop* loop;
  Handle* handle = nullptr;
  // The main number: a time-out, size, status, mode, kind, backlog, signal, descriptor or events.
  int64_t value = 0;
  int64_t detail = 0;  // The signal that ended a child, or the status beside a watcher's events.
  int64_t result = 0;  // What the call returns.
  Request* request = nullptr;
  Job* job = nullptr;
  Handle* accepted = nullptr;
  lc_spawn_options* spawning = nullptr;
  std::function<int64_t(Step&)> action;

  // Makes the call or the callback, with the values as they are now.
  void proceed();
  // Whether the loop is in a callback of this kind, and whether that is this handle's.
  bool inside(Op callback) const;
  bool inside_own(Op callback) const;
  bool is(Kind kind) const { return handle != nullptr && handle->kind == kind; }
};

struct Loop : History {
  lc_loop* inner = nullptr;
  bool running = false;
  Step* callback = nullptr;  // The one in progress.
  std::list<Handle*> handles;
  int requests = 0;
  lc_callback on_check = nullptr;
  void* check_user = nullptr;
  // For defer(), hold() and spin(). These handles are hidden from the adapter's user.
  std::vector<Step> deferred;
  lc_handle *timer = nullptr, *idle = nullptr, *wakeup = nullptr;
};

struct Tables {
  lc_adapter core;
  lc_control control;
  lc_phases phases;
  lc_jobs jobs;
  lc_stream_pair stream_pair;
  lc_unix_sockets unix_sockets;
  lc_udp udp;
  lc_signals signals;
  lc_processes processes;
  lc_descriptors descriptors;
  lc_tcp_sockets tcp_sockets;
  lc_embedding embedding;
};

// The sound adapter, which takes the `inner` pointers.
const Tables& sound();
// The innermost loop that this thread is running, or null.
Loop* running_loop();

using Hook = std::function<void(Step&)>;
using Condition = std::function<bool(Step&)>;

// The hook takes the step's place, and decides whether it proceeds. Each Op has at most one.
void around(Op op, Hook hook);
void before(Op op, const Hook& hook);
void after(Op op, const Hook& hook);
// The step does not happen when the condition holds, and returns `result`.
void skip(Op op, const Condition& condition, int64_t result = 0);

enum class Until { timers, next_turn };
// The step happens later. A handle's close callback still comes last.
void defer(const Step& step, Until until);
void delay(Op op, Until until, const Condition& condition);
void run_deferred(Loop& loop);
// Accepts a request without passing it on, and calls it back with the status.
void answer(Step& call, lc_status status, Until until);

// Until the handle is closed, its loop stays alive, or never sleeps.
void hold(Handle& handle, bool holds = true);
void spin(Handle& handle, bool spins = true);
void leak_descriptor();
// The newest handle of the loop, other than the step's own, that is open and meets the condition.
// Call it only on a rare path: with many handles, a slow fault would be caught as a hang.
Handle* other_handle(const Step& step, const std::function<bool(Handle&)>& condition);

struct Registration {
  enum class Part { fault, witness };
  Registration(Part part, const char* name, void (*function)());
  // Calls that function, and returns whether there is one.
  static bool call(Part part, const std::string& name);
};

}  // namespace faults

#define FAULTS_DEFINE(part, name)                                                                \
  static void part##_##name();                                                                   \
  static const faults::Registration part##_registration_##name(faults::Registration::Part::part, \
                                                               #name, part##_##name);            \
  static void part##_##name()

// The comment above a FAULT describes it. Its WITNESS is a program that it makes print otherwise.
#define FAULT(name) FAULTS_DEFINE(fault, name)
#define WITNESS(name) FAULTS_DEFINE(witness, name)
