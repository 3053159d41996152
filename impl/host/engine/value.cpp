#include "engine/value.hpp"

#include <type_traits>
#include <vector>

namespace loopcheck::host {

// call() hands an array of Values to the engine as its own.
static_assert(sizeof(Value) == sizeof(JSValue) && std::is_standard_layout_v<Value>);

Value::Value(std::string_view utf8)
    : Value(adopt(JS_NewStringLen(context, utf8.empty() ? "" : utf8.data(), utf8.size()))) {}

Value Value::object(std::initializer_list<std::pair<const char*, Value>> properties) {
  Value result = adopt(JS_NewObject(context));
  for (const auto& [name, value] : properties) {
    JS_DefinePropertyValueStr(context, result.raw_, name, Value(value).release(), JS_PROP_C_W_E);
  }
  return result;
}

Value Value::array(std::initializer_list<Value> items) {
  Value result = adopt(JS_NewArray(context));
  for (const Value& item : items) result.push(item);
  return result;
}

Value Value::bytes(std::string_view content) {
  const char* start = content.empty() ? "" : content.data();
  const Value buffer = adopt(
      JS_NewArrayBufferCopy(context, reinterpret_cast<const uint8_t*>(start), content.size()));
  JSValueConst arguments[] = {buffer.raw_, JS_UNDEFINED, JS_UNDEFINED};
  return adopt(JS_NewTypedArray(context, 3, arguments, JS_TYPED_ARRAY_UINT8));
}

Value Value::global() { return adopt(JS_GetGlobalObject(context)); }

double Value::to_double() const {
  double number = 0;
  if (JS_ToFloat64(context, &number, raw_) < 0) throw PendingException{};
  return number;
}

int64_t Value::to_integer() const {
  int64_t number = 0;
  if (JS_ToInt64Ext(context, &number, raw_) < 0) throw PendingException{};
  return number;
}

std::string Value::to_string() const {
  size_t size = 0;
  const char* text = JS_ToCStringLen(context, &size, raw_);
  if (text == nullptr) throw PendingException{};
  std::string result(text, size);
  JS_FreeCString(context, text);
  // The engine encodes a lone surrogate as if it were a character. Node writes U+FFFD.
  for (size_t at = result.find('\xED'); at != std::string::npos; at = result.find('\xED', at + 1)) {
    if (static_cast<unsigned char>(result[at + 1]) >= 0xA0) result.replace(at, 3, "\xEF\xBF\xBD");
  }
  return result;
}

Bytes Value::to_bytes() const {
  size_t offset = 0;
  size_t size = 0;
  const JSValue viewed = JS_GetTypedArrayBuffer(context, raw_, &offset, &size, nullptr);
  const bool is_view = !JS_IsException(viewed);
  if (!is_view) take_exception();
  const Value buffer = is_view ? adopt(viewed) : *this;
  size_t capacity = 0;
  auto* start = reinterpret_cast<char*>(JS_GetArrayBuffer(context, &capacity, buffer.raw_));
  if (start == nullptr) throw PendingException{};
  return {start + offset, is_view ? size : capacity};
}

void Value::set(const char* name, Value value) const {
  if (JS_SetPropertyStr(context, raw_, name, value.release()) < 0) throw PendingException{};
}

void Value::push(Value item) const {
  const uint32_t index = length();
  if (JS_DefinePropertyValueUint32(context, raw_, index, item.release(), JS_PROP_C_W_E) < 0) {
    throw PendingException{};
  }
}

Value Value::call(const Value& self, std::span<const Value> arguments) const {
  // The callee may overwrite the variables that the caller passed.
  const Value function = *this;
  const Value receiver = self;  // NOLINT(performance-unnecessary-copy-initialization)
  auto* raw_arguments = reinterpret_cast<JSValueConst*>(const_cast<Value*>(arguments.data()));
  return adopt(JS_Call(context, function.raw_, receiver.raw_, static_cast<int>(arguments.size()),
                       raw_arguments));
}

Value Value::apply(const Value& self, const Value& arguments) const {
  std::vector<Value> spread(arguments.is_nullish() ? 0 : arguments.length());
  for (uint32_t index = 0; index < spread.size(); ++index) spread[index] = arguments.at(index);
  return call(self, spread);
}

void throw_value(Value exception) {
  JS_Throw(context, exception.release());
  throw PendingException{};
}

void throw_error(const char* type, std::string_view code, std::string_view message) {
  Value error = Value::global().get(type)({message});
  if (!code.empty()) error.set("code", code);
  throw_value(std::move(error));
}

Value take_exception() { return Value::adopt(JS_GetException(context)); }

}  // namespace loopcheck::host
