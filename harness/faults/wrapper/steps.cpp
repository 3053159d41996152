// Hooks, the state that they can ask about, and the ways in which they can misbehave.
#include "steps.hpp"

#include <fcntl.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace faults {
namespace {

// Written only before the table is handed out, so any thread may read them.
std::array<Hook, static_cast<size_t>(Op::count)> hooks;
thread_local Loop* innermost = nullptr;

bool is_callback(Op op) { return op >= Op::on_check; }
bool ends_request(Op op) { return op >= Op::on_done; }
bool is_run(Op op) { return op == Op::run || op == Op::run_once || op == Op::run_nowait; }

void count_request(const Step& step, int change) {
  step.loop->requests += change;
  if (step.handle != nullptr) step.handle->requests += change;
}

void call_back(Step& step) {
  if (ends_request(step.op)) count_request(step, -1);
  Step* const outer = std::exchange(step.loop->callback, &step);
  step.action(step);
  step.loop->callback = outer;
}

void run(Step& step) {
  Loop* const outer = std::exchange(innermost, step.loop);
  step.loop->running = true;
  step.action(step);
  step.loop->running = false;
  innermost = outer;
}

void update_wakeup(void* user) {
  Loop& loop = *static_cast<Loop*>(user);
  const auto any = [&](bool Handle::* flag) { return std::ranges::any_of(loop.handles, flag); };
  if (loop.wakeup == nullptr)
    sound().core.wakeup_open(loop.inner, update_wakeup, &loop, &loop.wakeup);
  sound().core.set_ref(loop.wakeup, any(&Handle::holds) ? 1 : 0);
  if (any(&Handle::spins)) sound().core.wakeup_send(loop.wakeup);
}

void set_flag(Handle& handle, bool Handle::* flag, bool wanted) {
  const bool value = wanted && !handle.closing;
  if (std::exchange(handle.*flag, value) != value) update_wakeup(handle.loop);
}

auto& registered() {
  static std::map<std::pair<Registration::Part, std::string>, void (*)()> functions;
  return functions;
}

}  // namespace

void Step::proceed() {
  loop->record(op, value);
  if (handle != nullptr) handle->record(op, value);
  if (job != nullptr) job->record(op, value);
  if (is_callback(op)) {
    call_back(*this);
  } else if (is_run(op)) {
    run(*this);
  } else {
    result = action(*this);
  }
}

bool Step::inside(Op callback) const {
  return running_loop() == loop && loop->callback != nullptr && loop->callback->op == callback;
}

bool Step::inside_own(Op callback) const {
  return inside(callback) && loop->callback->handle == handle;
}

Loop* running_loop() { return innermost; }

int64_t dispatch(Step step) {
  if (const Hook& hook = hooks.at(static_cast<size_t>(step.op))) {
    hook(step);
  } else {
    step.proceed();
  }
  return step.result;
}

lc_status dispatch_request(Step call, Op reply, lc_status_callback on_done, void* user) {
  auto* request =
      new Request{{.op = reply, .loop = call.loop, .handle = call.handle, .job = call.job}};
  request->reply.action = [on_done, user](Step& step) {
    const std::unique_ptr<Job> ended(std::exchange(step.job, nullptr));
    on_done(user, static_cast<lc_status>(step.value));
    return 0;
  };
  call.request = request;
  const auto status = static_cast<lc_status>(dispatch(std::move(call)));
  if (status == LC_OK) {
    count_request(request->reply, 1);
  } else {
    delete request;
  }
  return status;
}

void finish(void* request, lc_status status) {
  const std::unique_ptr<Request> ended(static_cast<Request*>(request));
  ended->reply.value = status;
  if (ended->reply.job != nullptr) ended->reply.job->inner = nullptr;
  dispatch(ended->reply);
}

void around(Op op, Hook hook) { hooks.at(static_cast<size_t>(op)) = std::move(hook); }

void before(Op op, const Hook& hook) {
  around(op, [hook](Step& step) {
    hook(step);
    step.proceed();
  });
}

void after(Op op, const Hook& hook) {
  around(op, [hook](Step& step) {
    step.proceed();
    hook(step);
  });
}

void skip(Op op, const Condition& condition, int64_t result) {
  around(op, [condition, result](Step& step) {
    step.result = result;
    if (!condition(step)) step.proceed();
  });
}

void defer(const Step& step, Until until) {
  Loop& loop = *step.loop;
  const auto on_due = [](void* user) { run_deferred(*static_cast<Loop*>(user)); };
  if (loop.timer == nullptr) {
    loop.timer = sound().core.timer_open(loop.inner, on_due, &loop);
    loop.idle = sound().phases.open(loop.inner, LC_PHASE_IDLE, on_due, &loop);
  }
  loop.deferred.push_back(step);
  if (until == Until::timers) sound().core.timer_start(loop.timer, 0);
  if (until == Until::next_turn) sound().phases.start(loop.idle);
}

void delay(Op op, Until until, const Condition& condition) {
  around(op,
         [until, condition](Step& step) { condition(step) ? defer(step, until) : step.proceed(); });
}

void run_deferred(Loop& loop) {
  if (loop.deferred.empty()) return;
  sound().core.timer_stop(loop.timer);
  sound().phases.stop(loop.idle);
  for (Step& step : std::exchange(loop.deferred, {})) {
    const bool is_owed = ends_request(step.op) || step.op == Op::on_close;
    if (is_owed || step.handle == nullptr || !step.handle->closing) step.proceed();
  }
}

void answer(Step& call, lc_status status, Until until) {
  call.result = LC_OK;
  call.request->reply.value = status;
  Step ending = call.request->reply;
  ending.action = [action = ending.action, request = call.request](Step& step) {
    delete request;
    return action(step);
  };
  defer(ending, until);
}

void hold(Handle& handle, bool holds) { set_flag(handle, &Handle::holds, holds); }

void spin(Handle& handle, bool spins) { set_flag(handle, &Handle::spins, spins); }

void close_hidden_handles(Loop& loop) {
  if (loop.timer == nullptr && loop.wakeup == nullptr) return;
  sound().core.check_set(loop.inner, LC_CHECK_OFF, nullptr, nullptr);
  for (lc_handle* hidden : {loop.timer, loop.idle, loop.wakeup}) {
    if (hidden != nullptr) sound().core.close(hidden, nullptr, nullptr);
  }
  // A stop request that no run has seen uses up the first of these.
  sound().control.run_nowait(loop.inner);
  sound().control.run_nowait(loop.inner);
}

void leak_descriptor() { ::open("/dev/null", O_RDONLY | O_CLOEXEC); }

Handle* other_handle(const Step& step, const std::function<bool(Handle&)>& condition) {
  const auto& handles = step.loop->handles;
  const auto found = std::find_if(handles.rbegin(), handles.rend(), [&](Handle* other) {
    return other != step.handle && !other->closing && condition(*other);
  });
  return found == handles.rend() ? nullptr : *found;
}

Registration::Registration(Part part, const char* name, void (*function)()) {
  registered()[{part, name}] = function;
}

bool Registration::call(Part part, const std::string& name) {
  const auto found = registered().find({part, name});
  if (found != registered().end()) found->second();
  return found != registered().end();
}

}  // namespace faults
