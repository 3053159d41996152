// Facts about values that the language itself keeps hidden.
#include "engine/binding.hpp"

namespace loopcheck::host {
namespace {

// The same number for all objects of one built-in kind, and zero for a primitive.
uint32_t class_of(const Value& value) { return JS_GetClassID(value.raw()); }

// ["pending" | "fulfilled" | "rejected", result]
Value promise_state(const Value& promise) {
  const JSPromiseStateEnum state = JS_PromiseState(context, promise.raw());
  if (state == JS_PROMISE_PENDING) return Value::array({"pending"});
  const Value result = Value::adopt(JS_PromiseResult(context, promise.raw()));
  return Value::array({state == JS_PROMISE_FULFILLED ? "fulfilled" : "rejected", result});
}

void collect_garbage() { JS_RunGC(JS_GetRuntime(context)); }

}  // namespace

void bind_values(Exports& exports) {
  exports.function<&class_of>("classOf")
      .function<&promise_state>("promiseState")
      .function<&collect_garbage>("gc");
}

}  // namespace loopcheck::host
