#include "loop.hpp"

#include <algorithm>
#include <chrono>
#include <loopcheck/loader.hpp>

#include "properties.hpp"
#include "watchdog.hpp"

namespace native {
namespace {

using loopcheck::callback;

// Far above any case's trace. It turns a loop that spins into a quick failure.
constexpr size_t trace_limit = 1 << 16;

// Beyond so many, callbacks are no sign of progress.
constexpr uint64_t endless_callbacks = 2'000'000;

void keep_promise(bool kept, const char* breach) {
  if (!kept) abandon(std::string("The adapter broke a promise of adapter.h: ") + breach);
}

}  // namespace

void must(lc_status status, const char* what) {
  if (status == LC_OK) return;
  abandon(std::string(what) + " failed with " + std::string(loopcheck::status_name(status)));
}

void block(uint64_t duration_ms) {
  using Clock = std::chrono::steady_clock;
  // A loop may round its clock to milliseconds, and read one that lags by a tick.
  const auto end = Clock::now() + std::chrono::milliseconds(duration_ms + 3);
  while (Clock::now() < end) std::this_thread::sleep_until(end);
}

void Noting::operator()(lc_status status, std::string_view /*bytes*/) const {
  loop->note(label, status);
}

void Handle::event() { loop->deliver_event(*this, on_event); }

void Handle::read(int64_t size, const char* bytes) {
  keep_promise(size != 0, "a read of no bytes was reported");
  datagram(size, bytes, nullptr);
}

void Handle::datagram(int64_t size, const char* bytes, const lc_address* from) {
  sender = from != nullptr ? *from : lc_address{};
  loop->deliver_event(*this, [&, reader = on_read] {
    if (!reader) return;
    if (size < 0) return reader(static_cast<lc_status>(size), {});
    reader(LC_OK, {bytes, static_cast<size_t>(size)});
  });
}

void Handle::connection(lc_status status, lc_handle* stream) {
  keep_promise((status == LC_OK) == (stream != nullptr), "a connection and its status disagree");
  if (stream == nullptr) return;
  Handle* accepted = loop->add_handle();
  accepted->raw = stream;
  loop->deliver_event(*this, [&] {
    if (on_connection) on_connection(accepted);
  });
}

void Handle::ready(lc_status status, int events) {
  loop->deliver_event(*this, [&] { on_ready(status, events); });
}

void Handle::exit(int32_t exit_code, int32_t signal) {
  if (closed_by_exit && !closed) return;  // adapter.h leaves open whether it is reported.
  loop->in_exit_ = true;
  loop->deliver_event(*this, [&] {
    if (on_exit) on_exit(exit_code, signal);
  });
  loop->in_exit_ = false;
}

void Handle::close_done() {
  keep_promise(!closed, "a close callback came twice");
  keep_promise(open_requests == 0, "a close callback came before the end of a request");
  closed = true;
  ++loop->callbacks;
  loop->deliver(on_close);
}

void Request::perform() {
  keep_promise(std::this_thread::get_id() != loop->thread_, "work ran on the loop's thread");
  if (work) work();
}

void Request::finish(lc_status status) {
  keep_promise(!ended, "a request called back twice, or after it was refused");
  ended = true;
  ++loop->callbacks;
  if (handle != nullptr) --handle->open_requests;
  loop->deliver([&] {
    if (on_done) on_done(status);
  });
}

Loop::Loop(const lc_adapter& adapter) : api(adapter), raw(loopcheck::create_loop(adapter)) {}

Loop::~Loop() {
  muted_ = true;
  check(LC_CHECK_PASSIVE);
  if (release_all()) expect_no_spin(*this);
  close_all();
  if (proves_pool) expect_whole_pool(*this);
  api.destroy(raw);
}

// Returns whether a run can now be ended at will.
bool Loop::release_all() {
  if (loopcheck::extension<lc_control>(api) != nullptr) return true;
  for (Handle& handle : handles_) {
    if (handle.raw != nullptr && !handle.closing) unref(&handle);
  }
  return std::ranges::all_of(requests_, &Request::ended);
}

void Loop::close_all() {
  Bystanders bystanders(*this);
  for (Handle& handle : handles_) {
    if (handle.raw != nullptr && !handle.closing) close(&handle);
  }
  bystanders.expect_served();
  for (const Handle& handle : handles_) {
    keep_promise(handle.raw == nullptr || handle.closed, "run() returned before a close callback");
  }
  for (const Request& request : requests_) {
    keep_promise(request.ended, "run() returned before the end of a request");
  }
}

void Loop::deliver(const Action& callback) {
  keep_promise(std::this_thread::get_id() == thread_, "a callback came on another thread");
  keep_promise(running_, "a callback came from outside the run functions");
  keep_promise(!in_callback_, "a callback came from inside another");
  if (callbacks + static_cast<uint64_t>(turns) < endless_callbacks) note_progress();
  in_callback_ = true;
  if (callback && !muted_) callback();
  in_callback_ = false;
}

void Loop::deliver_event(const Handle& handle, const Action& callback) {
  keep_promise(!handle.closing, "a handle reported an event after close()");
  ++callbacks;
  deliver(callback);
}

Handle* Loop::add_handle(Action on_event) {
  note_progress();
  return &handles_.emplace_back(Handle{.loop = this, .on_event = std::move(on_event)});
}

Request* Loop::add_request(Handle* handle, Completion on_done, std::string bytes) {
  note_progress();
  if (handle != nullptr) ++handle->open_requests;
  return &requests_.emplace_back(Request{
      .loop = this, .handle = handle, .on_done = std::move(on_done), .bytes = std::move(bytes)});
}

lc_status Loop::submitted(Request* request, lc_status status) {
  request->ended = status != LC_OK;
  if (request->ended) --request->handle->open_requests;
  return status;
}

void Loop::note(std::string_view label, lc_status status) {
  if (trace.size() > trace_limit) abandon("The loop runs on and on.");
  if (!trace.empty()) trace += ", ";
  trace += label;
  if (status != LC_OK) trace.append(" ").append(loopcheck::status_name(status));
}

void Loop::run_with(void(LC_CALL* run_function)(lc_loop*)) {
  running_ = true;
  run_function(raw);
  running_ = false;
}

void Loop::run() { run_with(api.run); }
void Loop::run_once() { run_with(offered<lc_control>().run_once); }
void Loop::run_nowait() { run_with(offered<lc_control>().run_nowait); }

void Loop::check(lc_check_mode mode, Action on_check) {
  on_check_ = std::move(on_check);
  api.check_set(raw, mode, callback<&Loop::check_phase>, this);
}

void Loop::check_phase() {
  ++turns;
  deliver(Action(on_check_));  // A copy, for it may replace itself.
}

void Loop::immediate(Action action) {
  check(LC_CHECK_BUSY, [this, action = std::move(action)] {
    check(LC_CHECK_OFF);
    action();
  });
}

void Loop::busy_for_turns(int count, Action on_check) {
  check(LC_CHECK_BUSY, [this, last = turns + count, on_check = std::move(on_check)] {
    if (on_check) on_check();
    if (turns == last) check(LC_CHECK_OFF);
  });
}

void Loop::settle() {
  busy_for_turns(1);
  run();
}

Handle* Loop::timer(Action on_timeout) {
  Handle* handle = add_handle(std::move(on_timeout));
  handle->raw = api.timer_open(raw, callback<&Handle::event>, handle);
  return handle;
}

Handle* Loop::after(uint64_t timeout_ms, Action on_timeout) {
  Handle* handle = timer(std::move(on_timeout));
  start(handle, timeout_ms);
  return handle;
}

Handle* Loop::ref(Handle* handle) {
  api.set_ref(handle->raw, 1);
  return handle;
}

Handle* Loop::unref(Handle* handle) {
  api.set_ref(handle->raw, 0);
  return handle;
}

void Loop::close(Handle* handle, Action on_close) {
  if (handle->closing) abandon("The case met an event too many.");
  handle->closing = true;
  handle->closed_by_exit = in_exit_;
  handle->on_close = std::move(on_close);
  api.close(handle->raw, callback<&Handle::close_done>, handle);
}

Handle* Loop::every_turn(lc_phase phase, Action on_phase) {
  Handle* handle = add_handle(std::move(on_phase));
  handle->raw = offered<lc_phases>().open(raw, phase, callback<&Handle::event>, handle);
  start_phase(handle);
  return handle;
}

Handle* Loop::next_turn(lc_phase phase, Action on_phase) {
  Handle* handle = every_turn(phase);
  handle->on_event = [this, handle, on_phase = std::move(on_phase)] {
    stop_phase(handle);
    on_phase();
  };
  return handle;
}

Handle* Loop::wakeup(Action on_wakeup) {
  Handle* handle = add_handle(std::move(on_wakeup));
  must(api.wakeup_open(raw, callback<&Handle::event>, handle, &handle->raw), "wakeup_open");
  return handle;
}

void Loop::in_poll(Action action) {
  Handle* handle = wakeup();
  handle->on_event = [this, handle, action = std::move(action)] {
    unref(handle);
    action();
  };
  wake(handle);
}

void Loop::work(Action job, Completion on_done) {
  Request* request = add_request(nullptr, std::move(on_done));
  request->work = std::move(job);
  must(api.work_submit(raw, callback<&Request::perform>, callback<&Request::finish>, request),
       "work_submit");
}

Request* Loop::submit(lc_job_kind kind, Action job, Completion on_done) {
  Request* request = add_request(nullptr, std::move(on_done));
  request->work = std::move(job);
  must(offered<lc_jobs>().submit(raw, kind, callback<&Request::perform>, callback<&Request::finish>,
                                 request, &request->job),
       "submitting a job");
  return request;
}

}  // namespace native
