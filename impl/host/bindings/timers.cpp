// The native side of Timeout and Immediate objects. Scripts read and write their underscored
// fields, so those are plain properties, which the scheduler's questions are answered from.
#include <cmath>
#include <unordered_map>

#include "core/host.hpp"
#include "core/trace.hpp"
#include "engine/binding.hpp"

namespace loopcheck::host {
namespace {

using node::Completion;
using node::Milliseconds;

// A property that the scheduler uses. It cannot take an exception, so a script that makes a field
// throw reads as undefined.
class Field {
 public:
  explicit constexpr Field(const char* name) : name_(name) {}

  Value of(const Native& owner) {
    return unless_thrown(JS_GetProperty(context, owner.object().raw(), atom()));
  }
  void set(const Native& owner, Value value) {
    if (JS_SetProperty(context, owner.object().raw(), atom(), value.release()) < 0)
      take_exception();
  }

 private:
  static Value unless_thrown(JSValue result) {
    if (!JS_IsException(result)) return Value::adopt(result);
    take_exception();
    return {};
  }
  JSAtom atom() {
    if (atom_ == JS_ATOM_NULL) atom_ = JS_NewAtom(context, name_);
    return atom_;
  }

  const char* name_;
  JSAtom atom_ = JS_ATOM_NULL;
};

Field destroyed("_destroyed");
Field idle_start("_idleStart");
Field idle_timeout("_idleTimeout");
Field on_timeout("_onTimeout");
Field repeat("_repeat");
Field timer_arguments("_timerArgs");
Field on_immediate("_onImmediate");
Field immediate_arguments("_argv");

// Held by the scheduler through its JavaScript object.
template <class Scheduled>
class Scripted : public Native, public Scheduled {
 public:
  explicit Scripted(const char* queue) : trace_id(trace::scheduled(queue)) {}

  void retain() override { object().release(); }
  void release() override {
    const JSValue self = object().raw();
    JS_FreeValue(context, self);
  }

  const uint32_t trace_id;

 protected:
  Completion call(Field& function, Field& arguments) {
    const trace::Running running(trace_id);
    return Host::get().attempt([&] { function.of(*this).apply(object(), arguments.of(*this)); });
  }
};

class Timeout final : public Scripted<node::Timer> {
 public:
  Timeout() : Scripted("timer"), id_(++last_id_) { by_id_.emplace(id_, this); }
  ~Timeout() override { by_id_.erase(id_); }

  static uint64_t id_of(Timeout& timeout) { return timeout.id_; }
  static Timeout* with_id(uint64_t id) {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
  }

  void start() { scheduler().timers.start(*this); }
  void clear() {
    if (!live()) return;
    scheduler().timers.clear(*this);
    idle_timeout.set(*this, -1);
  }
  void set_ref(bool wanted) {
    scheduler().timers.set_referenced(*this, wanted);
    trace::referenced(trace_id, wanted);
  }

 private:
  bool has_callback() override { return on_timeout.of(*this).to_bool(); }
  Completion fire() override { return call(on_timeout, timer_arguments); }
  bool repeats() override { return repeat.of(*this).to_bool(); }
  void take_period() override { idle_timeout.set(*this, repeat.of(*this)); }

  std::optional<Milliseconds> delay() override {
    double delay_ms = NAN;
    const Value field = idle_timeout.of(*this);
    if (JS_ToFloat64(context, &delay_ms, field.raw()) < 0) take_exception();
    if (std::isnan(delay_ms) || delay_ms < 0) return std::nullopt;
    return static_cast<Milliseconds>(std::min(delay_ms, 0x1p53));
  }

  void on_started(Milliseconds start_ms) override {
    idle_start.set(*this, start_ms);
    if (!live()) destroyed.set(*this, false);
    if (trace::enabled) trace::record::armed(trace_id, start_ms, delay().value_or(0));
  }

  void on_ended() override {
    destroyed.set(*this, true);
    trace::ended(trace_id);
  }

  static inline uint64_t last_id_ = 1;
  // Never destroyed: timers outlast exit().
  static inline auto& by_id_ = *new std::unordered_map<uint64_t, Timeout*>();
  uint64_t id_;
};

class Immediate final : public Scripted<node::Immediate> {
 public:
  Immediate() : Scripted("immediate") {}

  void start() { scheduler().immediates.add(*this); }
  void clear() { scheduler().immediates.clear(*this); }
  void set_ref(bool wanted) {
    scheduler().immediates.set_referenced(*this, wanted);
    if (!wanted) Host::get().startup_wakeup.would_show();
    trace::referenced(trace_id, wanted);
  }

 private:
  Completion fire() override {
    const Completion outcome = call(on_immediate, immediate_arguments);
    on_immediate.set(*this, nullptr);
    return outcome;
  }

  void on_ended() override {
    destroyed.set(*this, true);
    trace::ended(trace_id);
  }
};

// Scripts see these objects' prototypes, so the methods are free functions.
template <class T>
struct Operations {
  static Value create(const Value& prototype) {
    return Native::wrap(std::make_unique<T>(), prototype);
  }
  // Null for a foreign object, on which Node's methods have no effect either.
  static T* of(const Value& value) { return dynamic_cast<T*>(Native::of(value.raw())); }
  static void start(const Value& value) {
    if (T* target = of(value)) target->start();
  }
  static void clear(const Value& value) {
    if (T* target = of(value)) target->clear();
  }
  static void set_ref(const Value& value, bool wanted) {
    if (T* target = of(value)) target->set_ref(wanted);
  }
  static bool has_ref(const Value& value) {
    return of(value) != nullptr && of(value)->referenced();
  }

  static Value bind() {
    Value functions = Value::object();
    Exports exports(functions);
    exports.function<&create>("create");
    exports.function<&start>("start");
    exports.function<&clear>("clear");
    exports.function<&set_ref>("setRef");
    exports.function<&has_ref>("hasRef");
    return functions;
  }
};

}  // namespace

void bind_timers(Exports& exports) {
  exports.value("timeouts", Operations<Timeout>::bind())
      .value("immediates", Operations<Immediate>::bind())
      .function<&Timeout::id_of>("idOf")
      .function<&Timeout::with_id>("timeoutWithId");
}

}  // namespace loopcheck::host
