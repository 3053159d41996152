// The loop, its timers and phases, and what crosses threads.
#include <new>

#include "tables.hpp"

namespace adapters::reference {
namespace {

// The interface depends on nothing, so it repeats the values that it has names for.
#define SAME_NAME(name, value) static_assert(name_of(static_cast<Status>(value)) == #name);
LC_STATUS_LIST(SAME_NAME)
#undef SAME_NAME

void check_set(lc_loop* self, lc_check_mode mode, lc_callback on_check, void* user) {
  if (self->check == nullptr) {
    self->check = &PhaseHandle::open(self->loop, Phase::check, [self] { self->on_check(); });
    self->check->set_referenced(false);
    self->idle = &PhaseHandle::open(self->loop, Phase::idle, {});
  }
  self->on_check = {on_check, user};
  mode == LC_CHECK_OFF ? self->check->stop() : self->check->start();
  mode == LC_CHECK_BUSY ? self->idle->start() : self->idle->stop();
}

lc_status submit(lc_loop* self, lc_job_kind kind, lc_callback work, lc_status_callback on_done,
                 void* user, lc_job** result) {
  const Result<Job*> job = Job::submit(self->loop, {work, user}, {on_done, user},
                                       kind == LC_JOB_SLOW ? JobKind::slow : JobKind::ordinary);
  if (result != nullptr) *result = reinterpret_cast<lc_job*>(*job);
  return to_c(job.status());
}

lc_status work_submit(lc_loop* self, lc_callback work, lc_status_callback on_done, void* user) {
  return submit(self, LC_JOB_ORDINARY, work, on_done, user, nullptr);
}

lc_status wakeup_open(lc_loop* self, lc_callback on_wakeup, void* user, lc_handle** result) {
  *result = opaque(&Wakeup::open(self->loop, {on_wakeup, user}));
  return LC_OK;
}

lc_handle* timer_open(lc_loop* self, lc_callback on_timeout, void* user) {
  return opaque(&Timer::open(self->loop, {on_timeout, user}));
}

lc_handle* phase_open(lc_loop* self, lc_phase phase, lc_callback on_phase, void* user) {
  const Phase which = phase == LC_PHASE_IDLE      ? Phase::idle
                      : phase == LC_PHASE_PREPARE ? Phase::prepare
                                                  : Phase::check;
  return opaque(&PhaseHandle::open(self->loop, which, {on_phase, user}));
}

int64_t timeout_to_c(std::optional<uint64_t> timeout_ms) {
  return timeout_ms.has_value() ? static_cast<int64_t>(*timeout_ms) : -1;
}

const lc_control control = {
    .run_once = [](lc_loop* self) { self->loop.run(RunMode::once); },
    .run_nowait = [](lc_loop* self) { self->loop.run(RunMode::no_wait); },
    .stop = [](lc_loop* self) { self->loop.stop(); },
    .cached_now = [](lc_loop* self) { return self->loop.now_ms(); },
};

const lc_phases phases = {
    .open = phase_open,
    .start = [](lc_handle* handle) { as<PhaseHandle>(handle).start(); },
    .stop = [](lc_handle* handle) { as<PhaseHandle>(handle).stop(); },
    .poll_timeout = [](lc_loop* self) { return timeout_to_c(self->loop.poll_timeout_ms()); },
};

const lc_embedding embedding = {
    .descriptor = [](lc_loop* self) { return self->loop.descriptor(); },
    .timeout = [](lc_loop* self) { return timeout_to_c(self->loop.embedder_timeout_ms()); },
};

const lc_jobs jobs = {
    .submit = submit,
    .cancel = [](lc_job* job) { return to_c(reinterpret_cast<Job*>(job)->cancel()); },
};

const void* extension(const char* wanted) {
  const std::string_view name = wanted;
  if (name == LC_EXTENSION_CONTROL) return &control;
  if (name == LC_EXTENSION_PHASES) return &phases;
  if (name == LC_EXTENSION_JOBS) return &jobs;
  if (name == LC_EXTENSION_STREAM_PAIR) return &stream_pair;
  if (name == LC_EXTENSION_EMBEDDING) return &embedding;
  if (name == LC_EXTENSION_TCP_SOCKETS) return &tcp_sockets;
  if (name == LC_EXTENSION_UNIX_SOCKETS) return &unix_sockets;
  if (name == LC_EXTENSION_UDP) return &udp;
  if (name == LC_EXTENSION_PROCESSES) return &processes;
  return platform_extension(name);
}

}  // namespace

lc_status create_loop(const Backend& backend, lc_loop** result) {
  try {
    *result = new lc_loop(backend);
    return LC_OK;
  } catch (const Error& error) {
    return to_c(error.status());
  } catch (const std::bad_alloc&) {
    return LC_ENOMEM;
  }
}

lc_adapter make_table(const char* name, decltype(lc_adapter::create) create) {
  lc_adapter table = {
      .abi_version = LC_ABI_VERSION,
      .name = name,
      .version = REFLOOP_VERSION,
      .create = create,
      .destroy = [](lc_loop* self) { delete self; },
      .run = [](lc_loop* self) { self->loop.run(); },
      .alive = [](lc_loop* self) { return self->loop.alive() ? 1 : 0; },
      .now = [](lc_loop* self) { return self->loop.update_time(); },
      .check_set = check_set,
      .timer_open = timer_open,
      .timer_start = [](lc_handle* timer, uint64_t ms) { as<Timer>(timer).start(ms); },
      .timer_stop = [](lc_handle* timer) { as<Timer>(timer).stop(); },
      .set_ref = [](lc_handle* handle, int on) { as(handle).set_referenced(on != 0); },
      .close = [](lc_handle* handle, lc_callback on_close,
                  void* user) { as(handle).close({on_close, user}); },
      .work_submit = work_submit,
      .wakeup_open = wakeup_open,
      .wakeup_send = [](lc_handle* wakeup) { as<Wakeup>(wakeup).send(); },
      .extension = extension,
  };
  add_streams(table);
  return table;
}

}  // namespace adapters::reference
