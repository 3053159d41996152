// The wrapper's table: the loop, timers, phases and wake-ups. A copy of this library plants the
// fault that its file is named after.
#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string_view>

#include "calls.hpp"

namespace faults {
namespace {

// Calls visit(name, table) for each extension that the wrapper knows.
template <class AnyTables, class Visit>
void for_each_extension(AnyTables& tables, Visit visit) {
  visit(LC_EXTENSION_CONTROL, tables.control);
  visit(LC_EXTENSION_PHASES, tables.phases);
  visit(LC_EXTENSION_JOBS, tables.jobs);
  visit(LC_EXTENSION_STREAM_PAIR, tables.stream_pair);
  visit(LC_EXTENSION_UNIX_SOCKETS, tables.unix_sockets);
  visit(LC_EXTENSION_UDP, tables.udp);
  visit(LC_EXTENSION_SIGNALS, tables.signals);
  visit(LC_EXTENSION_PROCESSES, tables.processes);
  visit(LC_EXTENSION_DESCRIPTORS, tables.descriptors);
  visit(LC_EXTENSION_TCP_SOCKETS, tables.tcp_sockets);
  visit(LC_EXTENSION_EMBEDDING, tables.embedding);
}

Tables load_sound_tables() {
  void* library = dlopen(WRAPPED_ADAPTER, RTLD_NOW);
  if (library == nullptr) {
    std::fprintf(stderr, "%s\n", dlerror());
    std::abort();
  }
  const auto entry =
      reinterpret_cast<decltype(&loopcheck_adapter)>(dlsym(library, LC_ADAPTER_SYMBOL));
  Tables tables{.core = *entry()};
  for_each_extension(tables, [&]<class Table>(const char* name, Table& table) {
    table = *static_cast<const Table*>(tables.core.extension(name));
  });
  return tables;
}

lc_status create(lc_loop** result) {
  auto loop = std::make_unique<Loop>();
  const lc_status status = sound().core.create(&loop->inner);
  if (status == LC_OK) *result = reinterpret_cast<lc_loop*>(loop.release());
  return status;
}

void destroy(lc_loop* outer) {
  const std::unique_ptr<Loop> loop(&record_of(outer));
  close_hidden_handles(*loop);
  perform(*loop, Op::destroy, 0, [](Step& step) { sound().core.destroy(step.loop->inner); });
}

// For the functions that take only a loop.
template <Op Call, auto Table, auto Function>
auto on_loop(lc_loop* loop) {
  return perform(record_of(loop), Call, 0,
                 [](Step& step) { return (sound().*Table.*Function)(step.loop->inner); });
}

void relay_check(void* loop) {
  perform(*static_cast<Loop*>(loop), Op::on_check, 0,
          [](Step& step) { step.loop->on_check(step.loop->check_user); });
}

void check_set(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
  perform(record_of(loop), Op::check_set, mode, [=](Step& step) {
    step.loop->on_check = on_check;
    step.loop->check_user = user;
    sound().core.check_set(step.loop->inner, static_cast<lc_check_mode>(step.value), relay_check,
                           step.loop);
  });
}

void relay_timeout(void* timer) {
  static_cast<Handle*>(timer)->active = false;
  relay<Op::on_timeout>(timer);
}

lc_handle* timer_open(lc_loop* loop, lc_callback on_timeout, void* user) {
  Handle& timer = new_handle(record_of(loop), Kind::timer, on_timeout, user);
  timer.inner = sound().core.timer_open(timer.loop->inner, relay_timeout, &timer);
  return hand_over(timer);
}

void timer_start(lc_handle* timer, uint64_t timeout_ms) {
  perform(record_of(timer), Op::timer_start, static_cast<int64_t>(timeout_ms), [](Step& step) {
    const auto chosen_ms = static_cast<uint64_t>(step.value);
    step.handle->active = true;
    step.handle->due_ms = sound().control.cached_now(step.loop->inner) + chosen_ms;
    sound().core.timer_start(step.handle->inner, chosen_ms);
  });
}

void set_ref(lc_handle* handle, int referenced) {
  perform(record_of(handle), Op::set_ref, referenced, [](Step& step) {
    step.handle->referenced = step.value != 0;
    sound().core.set_ref(step.handle->inner, static_cast<int>(step.value));
  });
}

void relay_close(void* user) {
  Handle& handle = *static_cast<Handle*>(user);
  const auto is_its_own = [&](const Step& step) { return step.handle == &handle; };
  if (std::ranges::any_of(handle.loop->deferred, is_its_own)) run_deferred(*handle.loop);
  // The record outlives the hook, and a step that the hook defers.
  const std::shared_ptr<Handle> owner(&handle);
  Step step = step_on(handle, Op::on_close, 0, [owner](Step&) {
    owner->loop->handles.erase(owner->place);
    if (owner->on_close != nullptr) owner->on_close(owner->close_user);
    return 0;
  });
  dispatch(step);
}

void close(lc_handle* handle, lc_callback on_close, void* user) {
  perform(record_of(handle), Op::close, on_close != nullptr ? 1 : 0, [=](Step& step) {
    close_with(*step.handle, on_close, user, [](auto... arguments) -> lc_status {
      sound().core.close(arguments...);
      return LC_OK;
    });
  });
}

lc_status wakeup_open(lc_loop* loop, lc_callback on_wakeup, void* user, lc_handle** result) {
  Handle& wakeup = new_handle(record_of(loop), Kind::wakeup, on_wakeup, user);
  const lc_status status =
      sound().core.wakeup_open(wakeup.loop->inner, relay<Op::on_wakeup>, &wakeup, &wakeup.inner);
  *result = hand_over(wakeup);
  return status;
}

void wakeup_send(lc_handle* wakeup) {
  perform(record_of(wakeup), Op::wakeup_send, 0,
          [](Step& step) { sound().core.wakeup_send(step.handle->inner); });
}

lc_handle* phase_open(lc_loop* loop, lc_phase phase, lc_callback on_phase, void* user) {
  constexpr std::array kinds = {Kind::idle, Kind::prepare, Kind::check};
  Handle& handle = new_handle(record_of(loop), kinds.at(phase), on_phase, user);
  handle.inner = sound().phases.open(handle.loop->inner, phase, relay<Op::on_phase>, &handle);
  return hand_over(handle);
}

const void* extension(const char* wanted) {
  const void* found = nullptr;
  for_each_extension(wrapped(), [&](std::string_view name, const auto& table) {
    if (name == wanted) found = &table;
  });
  return found;
}

Tables wrap() {
  Tables tables = sound();
  lc_adapter& core = tables.core;
  core.create = create;
  core.destroy = destroy;
  core.run = on_loop<Op::run, &Tables::core, &lc_adapter::run>;
  core.alive = on_loop<Op::alive, &Tables::core, &lc_adapter::alive>;
  core.now = on_loop<Op::now, &Tables::core, &lc_adapter::now>;
  core.check_set = check_set;
  core.timer_open = timer_open;
  core.timer_start = timer_start;
  core.timer_stop = set_active<false, Op::timer_stop, &Tables::core, &lc_adapter::timer_stop>;
  core.set_ref = set_ref;
  core.close = close;
  core.wakeup_open = wakeup_open;
  core.wakeup_send = wakeup_send;
  core.extension = extension;
  tables.control = {
      .run_once = on_loop<Op::run_once, &Tables::control, &lc_control::run_once>,
      .run_nowait = on_loop<Op::run_nowait, &Tables::control, &lc_control::run_nowait>,
      .stop = on_loop<Op::stop, &Tables::control, &lc_control::stop>,
      .cached_now = on_loop<Op::cached_now, &Tables::control, &lc_control::cached_now>,
  };
  tables.phases = {
      .open = phase_open,
      .start = set_active<true, Op::phase_start, &Tables::phases, &lc_phases::start>,
      .stop = set_active<false, Op::phase_stop, &Tables::phases, &lc_phases::stop>,
      .poll_timeout = on_loop<Op::poll_timeout, &Tables::phases, &lc_phases::poll_timeout>,
  };
  tables.embedding = {
      .descriptor =
          [](lc_loop* loop) { return sound().embedding.descriptor(record_of(loop).inner); },
      .timeout = on_loop<Op::backend_timeout, &Tables::embedding, &lc_embedding::timeout>,
  };
  wrap_sockets(tables);
  wrap_descriptors(tables);
  wrap_jobs_and_processes(tables);
  return tables;
}

bool plant_by_file_name() {
  Dl_info library{};
  dladdr(reinterpret_cast<void*>(&plant_by_file_name), &library);
  return Registration::call(Registration::Part::fault,
                            std::filesystem::path(library.dli_fname).stem());
}

}  // namespace

lc_status close_with(Handle& handle, lc_callback on_close, void* user,
                     lc_status (*call)(lc_handle*, lc_callback, void*)) {
  if (const lc_status status = call(handle.inner, relay_close, &handle)) return status;
  handle.closing = true;
  handle.active = false;
  handle.on_close = on_close;
  handle.close_user = user;
  hold(handle, false);
  spin(handle, false);
  return LC_OK;
}

const Tables& sound() {
  static const Tables tables = load_sound_tables();
  return tables;
}

const Tables& wrapped() {
  static const Tables tables = wrap();
  return tables;
}

}  // namespace faults

const lc_adapter* loopcheck_adapter() {
  [[maybe_unused]] static const bool is_faulty = faults::plant_by_file_name();
  return &faults::wrapped().core;
}
