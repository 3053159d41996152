#include "engine/binding.hpp"

#include <exception>
#include <typeindex>
#include <unordered_map>

namespace loopcheck::host {
namespace {

JSClassID native_class = 0;

void finalize_native(JSRuntime* /*runtime*/, JSValue object) { delete Native::of(object); }

using Call = Value (*)(JSValueConst self, JSValueConst* arguments);

// Indexed by a bound function's magic number.
std::vector<Call> calls;

JSValue call_bound(JSContext* /*context*/, JSValueConst self, int /*count*/,
                   JSValueConst* arguments, int magic) {
  try {
    return calls[static_cast<size_t>(magic)](self, arguments).release();
  } catch (const PendingException&) {
    return JS_EXCEPTION;
  } catch (const std::exception& error) {
    return JS_ThrowInternalError(context, "%s", error.what());
  }
}

}  // namespace

Native* Native::of(JSValueConst value) {
  return native_class == 0 ? nullptr : static_cast<Native*>(JS_GetOpaque(value, native_class));
}

Value Native::wrap(std::unique_ptr<Native> native, const Value& prototype) {
  if (native_class == 0) {
    const JSClassDef definition{.class_name = "Object", .finalizer = finalize_native};
    JS_NewClass(JS_GetRuntime(context), JS_NewClassID(&native_class), &definition);
  }
  const Native& instance = *native;
  const Value parent = prototype.is_undefined() ? prototype_of(typeid(instance)) : prototype;
  Value object = Value::adopt(JS_NewObjectProtoClass(context, parent.raw(), native_class));
  native->object_ = object.raw();
  JS_SetOpaque(object.raw(), native.release());
  return object;
}

Value prototype_of(const std::type_info& type) {
  // Never destroyed, like the engine itself.
  static auto& prototypes = *new std::unordered_map<std::type_index, Value>();
  Value& prototype = prototypes[type];
  if (prototype.is_undefined()) prototype = Value::object();
  return prototype;
}

Exports& Exports::add(const char* name, Call call, int length) {
  calls.push_back(call);
  const int magic = static_cast<int>(calls.size() - 1);
  return value(name, Value::adopt(JS_NewCFunctionMagic(context, call_bound, name, length,
                                                       JS_CFUNC_generic_magic, magic)));
}

Exports Exports::inherit(const std::type_info& type, const std::type_info& base) {
  Value prototype = prototype_of(type);
  JS_SetPrototype(context, prototype.raw(), prototype_of(base).raw());
  return Exports(std::move(prototype));
}

}  // namespace loopcheck::host
