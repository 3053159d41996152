// The native side of Timeout and Immediate objects. Scripts read and write their underscored
// fields, so those are plain properties, which the scheduler's questions are answered from.
#include <cmath>
#include <unordered_map>

#include "core/host.hpp"
#include "core/trace.hpp"
#include "engine/fields.hpp"

namespace loopcheck::host {
namespace {

using node::Completion;
using node::Milliseconds;

// What js/internal/timers.js declares once.
struct Classes {
  Classes(const Value& timeout_prototype, const Value& immediate_prototype, const Value& id_key)
      : timeout(timeout_prototype, {idle_timeout, idle_start, on_timeout, timer_arguments, repeat,
                                    destroyed, Field(id_key)}),
        immediate(immediate_prototype, {on_immediate, immediate_arguments, destroyed}) {}

  Field destroyed{"_destroyed"};
  Field idle_start{"_idleStart"};
  Field idle_timeout{"_idleTimeout"};
  Field on_timeout{"_onTimeout"};
  Field repeat{"_repeat"};
  Field timer_arguments{"_timerArgs"};
  Field on_immediate{"_onImmediate"};
  Field immediate_arguments{"_argv"};
  Layout<7> timeout;
  Layout<3> immediate;
};

// Never destroyed, like the engine.
const Classes* classes = nullptr;

void set_classes(const Value& timeout_prototype, const Value& immediate_prototype,
                 const Value& id_key) {
  classes = new Classes(timeout_prototype, immediate_prototype, id_key);
}

// Held by the scheduler through its JavaScript object.
template <class Scheduled>
class Scripted : public Native, public Scheduled {
 public:
  explicit Scripted(const char* queue) : trace_id(trace::scheduled(queue)) {}

  void retain() override { JS_DupValue(context, raw_object()); }
  void release() override { JS_FreeValue(context, raw_object()); }

  const uint32_t trace_id;

 protected:
  Completion call(const Field& function, const Field& arguments) {
    const trace::Running running(trace_id);
    return Host::get().attempt([&] { function.of(*this).apply(object(), arguments.of(*this)); });
  }
};

class Timeout final : public Scripted<node::Timer> {
 public:
  Timeout() : Scripted("timer"), id_(++last_id_) { by_id_.emplace(id_, this); }
  ~Timeout() override { by_id_.erase(id_); }

  static Value schedule(Value function, const Value& delay_ms, Value arguments, bool repeats,
                        bool referenced) {
    auto owned = std::make_unique<Timeout>();
    Timeout& timeout = *owned;
    Value object = classes->timeout.wrap(
        std::move(owned), {delay_ms, nullptr, std::move(function), std::move(arguments),
                           repeats ? delay_ms : nullptr, false, timeout.id_});
    if (!referenced) timeout.set_ref(false);
    timeout.start();
    return object;
  }
  static Timeout* with_id(uint64_t id) {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
  }

  void start() { scheduler().timers.start(*this); }
  void clear() {
    if (!live()) return;
    scheduler().timers.clear(*this);
    classes->idle_timeout.set(*this, -1);
  }
  void set_ref(bool wanted) {
    scheduler().timers.set_referenced(*this, wanted);
    trace::referenced(trace_id, wanted);
  }

 private:
  bool has_callback() override { return classes->on_timeout.of(*this).to_bool(); }
  Completion fire() override { return call(classes->on_timeout, classes->timer_arguments); }
  bool repeats() override { return classes->repeat.of(*this).to_bool(); }
  void take_period() override { classes->idle_timeout.set(*this, classes->repeat.of(*this)); }

  std::optional<Milliseconds> delay() override {
    double delay_ms = NAN;
    const Value field = classes->idle_timeout.of(*this);
    if (JS_ToFloat64(context, &delay_ms, field.raw()) < 0) take_exception();
    if (std::isnan(delay_ms) || delay_ms < 0) return std::nullopt;
    return static_cast<Milliseconds>(std::min(delay_ms, 0x1p53));
  }

  void on_started(Milliseconds start_ms) override {
    classes->idle_start.set(*this, start_ms);
    if (!live()) classes->destroyed.set(*this, false);
    if (trace::enabled) trace::record::armed(trace_id, start_ms, delay().value_or(0));
  }

  void on_ended() override {
    classes->destroyed.set(*this, true);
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

  static Value schedule(Value function, Value arguments) {
    auto owned = std::make_unique<Immediate>();
    Immediate& immediate = *owned;
    Value object = classes->immediate.wrap(std::move(owned),
                                           {std::move(function), std::move(arguments), false});
    scheduler().immediates.add(immediate);
    return object;
  }

  void clear() { scheduler().immediates.clear(*this); }
  void set_ref(bool wanted) {
    scheduler().immediates.set_referenced(*this, wanted);
    if (!wanted) Host::get().startup_wakeup.would_show();
    trace::referenced(trace_id, wanted);
  }

 private:
  Completion fire() override {
    const Completion outcome = call(classes->on_immediate, classes->immediate_arguments);
    classes->on_immediate.set(*this, nullptr);
    return outcome;
  }

  void on_ended() override {
    classes->destroyed.set(*this, true);
    trace::ended(trace_id);
  }
};

// Scripts see these objects' prototypes, so the methods are free functions.
template <class T>
struct Operations {
  // Null for a foreign object, on which Node's methods have no effect either.
  static T* of(const Value& value) { return dynamic_cast<T*>(Native::of(value.raw())); }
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
    exports.function<&T::schedule>("schedule");
    exports.function<&clear>("clear");
    exports.function<&set_ref>("setRef");
    exports.function<&has_ref>("hasRef");
    return functions;
  }
};

void refresh(const Value& value) {
  if (Timeout* timeout = Operations<Timeout>::of(value)) timeout->start();
}

}  // namespace

void bind_timers(Exports& exports) {
  exports.value("timeouts", Operations<Timeout>::bind())
      .value("immediates", Operations<Immediate>::bind())
      .function<&set_classes>("setClasses")
      .function<&refresh>("refresh")
      .function<&Timeout::with_id>("timeoutWithId");
}

}  // namespace loopcheck::host
