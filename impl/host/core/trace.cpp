// The engine does not say when a promise job is queued. Its queue is first in, first out, so each
// event also queues a marker job that does nothing: a real job was queued between the events of the
// markers on either side of it. Markers leave the order of the real jobs as it was.
#include "core/trace.hpp"

#include <cerrno>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <optional>
#include <system_error>

#include "core/loop.hpp"
#include "engine/value.hpp"

namespace loopcheck::host::trace {
namespace {

constexpr uint32_t most_events = 200'000;
constexpr size_t most_stack_bytes = 4096;
constexpr size_t most_printed_bytes = 16384;

using Event = nlohmann::json;

std::FILE* file = nullptr;
uint32_t event_count = 0;
uint32_t last_id = 0;

// The jobs ahead of the next marker were queued when this many events had been written.
uint32_t jobs_queued_at = 0;
// A job may turn out to be a marker, so its start is written when it does something or ends.
enum class Job { none, unannounced, announced } job = Job::none;
uint32_t job_queued_at = 0;

void write(const Event& event) {
  if (!enabled) return;
  enabled = ++event_count < most_events;
  const Event& line = enabled ? event : Event{{"event", "limit"}};
  std::fprintf(file, "%s\n", line.dump(-1, ' ', false, Event::error_handler_t::replace).c_str());
}

JSValue run_marker(JSContext* /*context*/, int /*count*/, JSValueConst* arguments) {
  jobs_queued_at = static_cast<uint32_t>(JS_VALUE_GET_INT(arguments[0]));
  job = Job::none;
  return JS_UNDEFINED;
}

void announce_job(std::string_view label = {}, std::string_view stack = {}) {
  if (job != Job::unannounced) return;
  job = Job::announced;
  write({{"event", "job"}, {"queued_at", job_queued_at}, {"label", label}, {"stack", stack}});
}

void emit(const Event& event) {
  announce_job();
  write(event);
  if (JS_IsJobPending(JS_GetRuntime(context)) == 0) {
    jobs_queued_at = event_count;
    return;
  }
  JSValue count = JS_NewUint32(context, event_count);
  JS_EnqueueJob(context, run_marker, 1, &count);
}

// Timers count from the host's start, and the loop from its own origin.
std::optional<int64_t> clock_offset_ms;

std::optional<int64_t> loop_time_ms() {
  const auto* control = extension<lc_control>(adapter());
  if (control == nullptr) return std::nullopt;
  return static_cast<int64_t>(control->cached_now(loop()));
}

// An unreferenced prepare handle changes neither liveness nor the poll timeout.
struct PollWatcher {
  void before_poll() {
    Event event = {{"event", "poll"}, {"timeout_ms", phases->poll_timeout(loop())}};
    if (const auto now_ms = loop_time_ms()) event["now_ms"] = *now_ms - clock_offset_ms.value_or(0);
    emit(event);
  }

  const lc_phases* phases = nullptr;
  lc_handle* handle = nullptr;
} poll_watcher;

}  // namespace

void open(const std::string& path) {
  file = std::fopen(path.c_str(), "we");
  if (file == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot write " + path);
  std::setvbuf(file, nullptr, _IOLBF, BUFSIZ);
  enabled = true;
  poll_watcher.phases = extension<lc_phases>(adapter());
  if (poll_watcher.phases == nullptr) return;
  poll_watcher.handle = poll_watcher.phases->open(
      loop(), LC_PHASE_PREPARE, callback<&PollWatcher::before_poll>, &poll_watcher);
  adapter().set_ref(poll_watcher.handle, 0);
  poll_watcher.phases->start(poll_watcher.handle);
}

void close(int exit_status) {
  if (file == nullptr) return;
  announce_job();
  write({{"event", "exit"}, {"status", exit_status}});
  enabled = false;
  std::fclose(std::exchange(file, nullptr));
  if (poll_watcher.handle != nullptr) adapter().close(poll_watcher.handle, nullptr, nullptr);
}

std::string call_stack() {
  try {
    JS_ThrowTypeError(context, "trace");
    // The engine adds the frames at once only when the caller is native, as here.
    const Value stack = take_exception().get("stack");
    return stack.is_string() ? stack.to_string().substr(0, most_stack_bytes) : "";
  } catch (const PendingException&) {
    take_exception();
    return "";
  }
}

namespace record {

uint32_t scheduled(const char* queue, std::string_view label) {
  emit({{"event", "schedule"},
        {"id", ++last_id},
        {"queue", queue},
        {"label", label},
        {"stack", call_stack()}});
  return last_id;
}

void armed(uint32_t id, int64_t start_ms, int64_t delay_ms) {
  if (!clock_offset_ms) clock_offset_ms = loop_time_ms().value_or(0) - start_ms;
  emit({{"event", "arm"}, {"id", id}, {"start_ms", start_ms}, {"delay_ms", delay_ms}});
}

void referenced(uint32_t id, bool is_referenced) {
  emit({{"event", is_referenced ? "ref" : "unref"}, {"id", id}});
}

// NOLINTNEXTLINE(bugprone-exception-escape): this event has no text, so its JSON is always valid.
void ended(uint32_t id) noexcept { emit({{"event", "drop"}, {"id", id}}); }

void phase(node::Phase began) {
  constexpr const char* names[] = {"entry", "timers", "check", "beforeExit", "exit"};
  emit({{"event", "phase"}, {"label", names[static_cast<size_t>(began)]}});
}

void printed(int descriptor, std::string_view text) {
  std::string kept(text.substr(0, most_printed_bytes));
  if (kept.size() < text.size()) {
    kept += " [and " + std::to_string(text.size() - kept.size()) + " more bytes]\n";
  }
  emit({{"event", "print"}, {"descriptor", descriptor}, {"text", kept}, {"stack", call_stack()}});
}

void begin(uint32_t id, const char* event) {
  emit({{"event", "begin"}, {"id", id}, {"label", event}});
}

void end() { emit({{"event", "end"}}); }

void before_job() {
  job = Job::unannounced;
  job_queued_at = jobs_queued_at;
}

void after_job() {
  if (job != Job::none) end();
  job = Job::none;
}

void job_origin(std::string_view label, std::string_view stack) { announce_job(label, stack); }

void from_script(std::string_view json) {
  // Text with half of a surrogate pair does not parse.
  const Event event = Event::parse(json, nullptr, false);
  if (!event.is_discarded()) emit(event);
}

}  // namespace record
}  // namespace loopcheck::host::trace
