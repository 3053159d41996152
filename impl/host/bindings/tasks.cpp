// process.nextTick, queueMicrotask and uncaught exceptions.
#include "core/host.hpp"
#include "core/trace.hpp"
#include "engine/binding.hpp"

namespace loopcheck::host {
namespace {

class ScriptTick final : public node::Tick {
 public:
  ScriptTick(Value function, Value arguments)
      : function_(std::move(function)),
        arguments_(std::move(arguments)),
        trace_id_(trace::scheduled("tick")) {}

  node::Completion run() override {
    trace::ended(trace_id_);
    const trace::Running running(trace_id_);
    return Host::get().attempt([this] { function_.apply({}, arguments_); });
  }

 private:
  Value function_;
  Value arguments_;
  uint32_t trace_id_;
};

void next_tick(Value function, Value arguments) {
  scheduler().tasks.next_tick(
      std::make_unique<ScriptTick>(std::move(function), std::move(arguments)));
}

JSValue run_microtask(JSContext* /*context*/, int /*count*/, JSValueConst* arguments) {
  return JS_Call(context, arguments[0], JS_UNDEFINED, 0, nullptr);
}

void queue_microtask(const Value& function) {
  JSValueConst argument = function.raw();
  if (JS_EnqueueJob(context, run_microtask, 1, &argument) < 0) throw PendingException{};
}

void raise(const Value& error, bool from_promise) { Host::get().raise(error, from_promise); }

void job_origin(const std::string& label, const std::string& stack) {
  if (trace::enabled) trace::record::job_origin(label, stack);
}

void record_event(const std::string& json) {
  if (trace::enabled) trace::record::from_script(json);
}

}  // namespace

void bind_tasks(Exports& exports) {
  exports.function<&next_tick>("nextTick")
      .function<&queue_microtask>("queueMicrotask")
      .function<&raise>("raise")
      .value("tracing", trace::enabled)
      .function<&trace::call_stack>("callStack")
      .function<&job_origin>("jobOrigin")
      .function<&record_event>("recordEvent");
}

}  // namespace loopcheck::host
