#include "core/host.hpp"

#include <cstdio>
#include <cstdlib>

#include "core/builtins.hpp"
#include "core/promise_rejections.hpp"
#include "core/resource.hpp"
#include "core/trace.hpp"

namespace loopcheck::host {
namespace {

// Node's exit statuses.
constexpr int status_uncaught = 1;
constexpr int status_handler_threw = 7;
constexpr int status_boot_failed = 10;

// For when the modules that print errors cannot run.
void print_plainly(const Value& error) {
  try {
    const std::string stack = error.is_object() ? error.get("stack").to_string() : "";
    std::fprintf(stderr, "%s\n%s\n", error.to_string().c_str(), stack.c_str());
  } catch (const PendingException&) {
    std::fputs("Uncaught exception that cannot be printed\n", stderr);
  }
}

}  // namespace

const lc_adapter& adapter() { return Host::get().adapter; }
lc_loop* loop() { return Host::get().loop; }

void require_facility(bool offered, std::string_view facility, std::string_view api) {
  if (offered) return;
  throw_error("Error", "ERR_LOOPJS_FACILITY",
              std::string(api) + " needs the \"" + std::string(facility) +
                  "\" functions, which the loop " + Host::get().options.loop + " does not offer");
}

Host::Host(Options given, const lc_adapter& loaded, lc_loop* created)
    : options(std::move(given)),
      adapter(loaded),
      loop(created),
      scheduler(loaded, created, *this, options.rejection_mode),
      startup_wakeup(loaded, created, scheduler.tasks) {}

void Host::run(Options options, const lc_adapter& adapter, lc_loop* loop) {
  instance_ = new Host(std::move(options), adapter, loop);
  Host& host = *instance_;
  if (host.options.trace_path) trace::open(*host.options.trace_path);
  track_promise_rejections();
  try {
    Handle::bind();
    host.hooks_ = boot();
    host.scheduler.run();
    const auto status = static_cast<int>(host.call_hook("exitStatus").to_integer());
    trace::close(status);
    host.close_loop();
    exit(status);
  } catch (const PendingException&) {
    print_plainly(take_exception());
    exit(status_boot_failed);
  }
}

// As Node does. It matters to a script in that closing a Unix-domain listener removes its path.
void Host::close_loop() {
  finished_ = true;
  scheduler.close();
  startup_wakeup.close();
  for (Resource* resource : Resource::all()) {
    if (auto* handle = dynamic_cast<Handle*>(resource); handle && handle->raw()) handle->close();
  }
  adapter.run(loop);
  adapter.destroy(loop);
}

void Host::exit(int status) {
  trace::close(status);
  // Exit handlers would pull libraries from under a pool thread, or wait for it without limit.
  if (Work::outstanding()) {
    std::fflush(nullptr);
    std::_Exit(status);
  }
  std::exit(status);
}

Value Host::call_hook(const char* name, std::initializer_list<Value> arguments) const {
  return hooks_.get(name)(arguments);
}

node::Completion Host::run_hook(const char* name) {
  const trace::Running running(0, name);
  return attempt([&] { call_hook(name); });
}

void Host::run_microtasks() {
  JSRuntime* runtime = JS_GetRuntime(context);
  while (JS_IsJobPending(runtime) != 0) {
    const trace::RunningJob running;
    if (JS_ExecutePendingJob(runtime, nullptr) < 0) raise(take_exception(), false);  // TICK-10
  }
}

void Host::report_exception() {
  startup_wakeup.would_show();
  raise(std::exchange(held_exception_, {}), false);
}

void Host::raise(const Value& error, bool from_promise) {
  const trace::Running running(0, "uncaught");
  try {
    if (!call_hook("offerException", {error, from_promise}).to_bool()) die_of(error, std::nullopt);
  } catch (const PendingException&) {
    die_of(take_exception(), status_handler_threw);
  }
}

void Host::die_of(const Value& error, std::optional<int> status) const {
  int scripts_status = status_uncaught;
  try {
    scripts_status = static_cast<int>(call_hook("printFatal", {error}).to_integer());
  } catch (const PendingException&) {
    take_exception();
    print_plainly(error);
  }
  exit(status.value_or(scripts_status));
}

void Host::phase_began(node::Phase phase) {
  if (phase == node::Phase::check) startup_wakeup.poll_reached();
  trace::phase(phase);
}

}  // namespace loopcheck::host
