#include "core/promise_rejections.hpp"

#include "core/host.hpp"
#include "core/trace.hpp"

namespace loopcheck::host {
namespace {

using node::Completion;

// The events, warnings and messages are in js/internal/process/rejections.js.
class PromiseRejection final : public node::Rejection {
 public:
  PromiseRejection(Value promise, Value detail)
      : promise_(std::move(promise)),
        detail_(std::move(detail)),
        trace_id_(trace::scheduled("rejection")) {}
  ~PromiseRejection() override { trace::ended(trace_id_); }

  bool has_reason(const Value& reason) const {
    return JS_SameValue(context, detail_.raw(), reason.raw()) != 0;
  }

  void mark_reported(uint64_t id) override {
    any_reported = true;
    unfailing([&] { call("markReported", id); });
  }
  Completion emit_unhandled(bool& had_listener) override {
    return traced([&] { had_listener = call("emitUnhandled").to_bool(); });
  }
  void raise() override {
    Value error = detail_;
    unfailing([&] { error = call("asError"); });
    Host::get().raise(error, true);
  }
  Completion warn(uint64_t id) override {
    return Host::get().attempt([&] { call("warn", id); });
  }
  void fail_process() override {
    unfailing([&] { call("failProcess"); });
  }
  Completion emit_handled() override {
    return traced([&] { call("emitHandled"); });
  }

  Value call(const char* name, const Value& id = {}) const {
    return Host::get().call_hook("rejections").get(name)({promise_, detail_, id});
  }

  // These steps fail only when the stack or memory has run out.
  template <class Body>
  static void unfailing(Body body) {
    try {
      body();
    } catch (const PendingException&) {
      take_exception();
    }
  }

  static inline bool any_reported = false;

 private:
  template <class Body>
  Completion traced(Body body) const {
    const trace::Running running(trace_id_);
    return Host::get().attempt(body);
  }

  Value promise_;
  Value detail_;  // The reason; for a late handler, the id under which it was reported.
  uint32_t trace_id_;
};

void on_rejection_news(JSContext* /*context*/, JSValueConst raw_promise, JSValueConst reason,
                       JS_BOOL handled, void* /*user*/) {
  node::Rejections& rejections = scheduler().rejections;
  const void* identity = JS_VALUE_GET_PTR(raw_promise);
  const Value promise = Value::borrow(raw_promise);
  if (handled == 0) {
    rejections.rejected(identity,
                        std::make_unique<PromiseRejection>(promise, Value::borrow(reason)));
    return;
  }
  if (rejections.handled(identity) || !PromiseRejection::any_reported) return;
  PromiseRejection::unfailing([&] {
    const Value id = Host::get().call_hook("rejections").get("reportedId")({promise});
    if (!id.is_undefined())
      rejections.handled_late(std::make_unique<PromiseRejection>(promise, id));
  });
}

}  // namespace

void track_promise_rejections() {
  JS_SetHostPromiseRejectionTracker(JS_GetRuntime(context), on_rejection_news, nullptr);
}

void withdraw_rejection(const Value& reason) {
  node::Rejections& rejections = scheduler().rejections;
  rejections.handled(rejections.find_waiting([&](const node::Rejection& rejection) {
    return static_cast<const PromiseRejection&>(rejection).has_reason(reason);
  }));
}

}  // namespace loopcheck::host
