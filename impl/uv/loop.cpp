// uv_loop_t: making, running and ending a loop.
#include <algorithm>
#include <cassert>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <new>

#include "backends.hpp"
#include "handle.hpp"

namespace uv_layer {
namespace {

uv_loop_t default_loop;

// A variable that is empty counts as unset.
std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

const refloop::Backend& backend_named(std::string_view name) {
  std::string known;
  for (const refloop::Backend* backend : backends()) {
    if (name.empty() || name == backend->name) return *backend;
    known.append(known.empty() ? "" : ", ").append(backend->name);
  }
  refuse("REFLOOP_BACKEND is '" + std::string(name) + "', and the backends are " + known);
}

// The first loop settles it, so that a later change to the environment affects only children.
const refloop::Backend& chosen_backend() {
  static const refloop::Backend& chosen = backend_named(setting("REFLOOP_BACKEND"));
  return chosen;
}

bool is_shortage(refloop::Status status) {
  return status == refloop::Status::out_of_descriptors ||
         status == refloop::Status::system_out_of_descriptors ||
         status == refloop::Status::out_of_memory;
}

// The proof that a program really is on the layer.
void announce(const refloop::Backend& backend) {
  if (setting("REFLOOP_VERBOSE").empty()) return;
  std::fprintf(stderr, "refloop-uv: a loop runs on %s, in place of libuv %s\n",
               std::string(backend.name).c_str(), LIBUV(uv_version_string)());
}

refloop::RunMode from_uv(uv_run_mode mode) {
  if (mode == UV_RUN_ONCE) return refloop::RunMode::once;
  return mode == UV_RUN_NOWAIT ? refloop::RunMode::no_wait : refloop::RunMode::until_done;
}

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_loop_init(uv_loop_t* loop) {
  require_fitting_libuv();
  const refloop::Backend& backend = chosen_backend();
  *loop = {.data = loop->data, .handle_queue = {&loop->handle_queue, &loop->handle_queue}};
  try {
    loop->internal_fields = new refloop::Loop(backend);
  } catch (const refloop::Error& error) {
    // Programs are ready for a shortage, but not for a system that has no such mechanism.
    if (is_shortage(error.status())) return to_uv(error.status());
    refuse("the " + std::string(backend.name) + " backend cannot start: " + error.what());
  } catch (const std::bad_alloc&) {
    return UV_ENOMEM;
  }
  announce(backend);
  return 0;
}

int uv_loop_close(uv_loop_t* loop) {
  // With no handle left, only a request can keep the loop alive.
  if (loop->handle_queue.next != &loop->handle_queue || inner(loop).alive()) return UV_EBUSY;
  delete &inner(loop);
  loop->internal_fields = nullptr;
  return 0;
}

uv_loop_t* uv_default_loop() {
  const bool is_open = default_loop.internal_fields != nullptr || uv_loop_init(&default_loop) == 0;
  return is_open ? &default_loop : nullptr;
}

uv_loop_t* uv_loop_new() {
  auto* loop = new (std::nothrow) uv_loop_t{};
  if (loop != nullptr && uv_loop_init(loop) == 0) return loop;
  delete loop;
  return nullptr;
}

void uv_loop_delete(uv_loop_t* loop) {
  [[maybe_unused]] const int status = uv_loop_close(loop);
  assert(status == 0);
  if (loop != &default_loop) delete loop;
}

int uv_run(uv_loop_t* loop, uv_run_mode mode) { return inner(loop).run(from_uv(mode)); }
void uv_stop(uv_loop_t* loop) { inner(loop).stop(); }
int uv_loop_alive(const uv_loop_t* loop) { return inner(loop).alive(); }
uint64_t uv_now(const uv_loop_t* loop) { return inner(loop).now_ms(); }
void uv_update_time(uv_loop_t* loop) { inner(loop).update_time(); }

int uv_backend_timeout(const uv_loop_t* loop) {
  const std::optional<uint64_t> timeout_ms = inner(loop).embedder_timeout_ms();
  return timeout_ms.has_value() ? static_cast<int>(*timeout_ms) : -1;
}

int uv_backend_fd(const uv_loop_t* loop) { return inner(loop).descriptor(); }
int uv_loop_fork(uv_loop_t* loop) { return to_uv(inner(loop).after_fork()); }

int uv_loop_configure(uv_loop_t* loop, uv_loop_option option, ...) {
  if (option == UV_METRICS_IDLE_TIME) {
    inner(loop).measure_idle_time();
    return 0;
  }
  // File calls stay on the pool, as they do in libuv wherever it cannot use a ring.
  if (option == UV_LOOP_USE_IO_URING_SQPOLL) return 0;
  if (option != UV_LOOP_BLOCK_SIGNAL) return UV_ENOSYS;
  // Its purpose is that a profiler's signal causes no turn, and in refloop none does.
  va_list arguments;
  va_start(arguments, option);
  const int signal = va_arg(arguments, int);
  va_end(arguments);
  return signal == SIGPROF ? 0 : UV_EINVAL;
}

int uv_metrics_info(uv_loop_t* loop, uv_metrics_t* metrics) {
  const refloop::Metrics& counted = inner(loop).metrics();
  *metrics = {counted.turns, counted.events, counted.events_waiting};
  return 0;
}

uint64_t uv_metrics_idle_time(uv_loop_t* loop) { return inner(loop).idle_time_ns(); }
