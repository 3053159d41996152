// JavaScript values for C++. The process has one QuickJS context, used from the loop's thread only.
#pragma once

#include <quickjs.h>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace loopcheck::host {

// Set once by start_engine().
inline JSContext* context = nullptr;

// Thrown in C++ while a JavaScript exception is pending in the context. Bound functions and
// callback scopes catch it.
struct PendingException {};

// A view of a typed array's or an ArrayBuffer's memory. Keep the Value to keep the memory.
using Bytes = std::span<char>;

// Owns one reference. Anything that can run JavaScript throws PendingException when that throws.
class Value {
 public:
  Value() = default;  // undefined
  Value(std::nullptr_t) : raw_(JS_NULL) {}
  template <std::same_as<bool> Bool>
  Value(Bool flag) : raw_(JS_NewBool(context, flag)) {}
  template <class Number>
    requires(std::is_arithmetic_v<Number> && !std::same_as<Number, bool>)
  Value(Number number) : raw_(JS_NewFloat64(context, static_cast<double>(number))) {}
  Value(std::string_view utf8);
  Value(const std::string& utf8) : Value(std::string_view(utf8)) {}
  Value(const char* utf8) : Value(std::string_view(utf8)) {}

  Value(const Value& other) : raw_(JS_DupValue(context, other.raw_)) {}
  Value(Value&& other) noexcept : raw_(other.release()) {}
  Value& operator=(Value other) noexcept {
    std::swap(raw_, other.raw_);
    return *this;
  }
  ~Value() { JS_FreeValue(context, raw_); }

  // Takes over the result of a QuickJS call, which may be JS_EXCEPTION.
  static Value adopt(JSValue result) {
    if (JS_IsException(result)) throw PendingException{};
    Value value;
    value.raw_ = result;
    return value;
  }
  static Value borrow(JSValueConst raw) { return adopt(JS_DupValue(context, raw)); }
  static Value object(std::initializer_list<std::pair<const char*, Value>> properties = {});
  static Value array(std::initializer_list<Value> items = {});
  static Value bytes(std::string_view content);  // A Uint8Array that holds a copy.
  static Value global();

  JSValueConst raw() const { return raw_; }
  JSValue release() { return std::exchange(raw_, JS_UNDEFINED); }

  bool is_undefined() const { return JS_IsUndefined(raw_); }
  bool is_nullish() const { return JS_IsUndefined(raw_) || JS_IsNull(raw_); }
  bool is_number() const { return JS_IsNumber(raw_); }
  bool is_string() const { return JS_IsString(raw_); }
  bool is_object() const { return JS_IsObject(raw_); }
  bool is_function() const { return JS_IsFunction(context, raw_); }

  // The language's own conversions.
  bool to_bool() const { return JS_ToBool(context, raw_) > 0; }
  double to_double() const;
  int64_t to_integer() const;
  std::string to_string() const;  // UTF-8
  Bytes to_bytes() const;         // A TypeError for anything but a typed array or an ArrayBuffer.

  Value get(const char* name) const { return adopt(JS_GetPropertyStr(context, raw_, name)); }
  void set(const char* name, Value value) const;
  Value at(uint32_t index) const { return adopt(JS_GetPropertyUint32(context, raw_, index)); }
  uint32_t length() const { return static_cast<uint32_t>(get("length").to_integer()); }
  void push(Value item) const;

  // A plain call, with no callback scope: for use while JavaScript is already running.
  Value call(const Value& self, std::span<const Value> arguments) const;
  // The same, with an array of arguments, or undefined for none.
  Value apply(const Value& self, const Value& arguments) const;
  Value operator()(std::initializer_list<Value> arguments = {}) const {
    return call({}, {arguments.begin(), arguments.size()});
  }

 private:
  JSValue raw_ = JS_UNDEFINED;
};

// A property for Value::object() that holds a constant under its own name.
#define NAMED(constant) {#constant, constant}

[[noreturn]] void throw_value(Value exception);
// `type` names a global constructor, such as "TypeError". An empty `code` is left out.
[[noreturn]] void throw_error(const char* type, std::string_view code, std::string_view message);
// Clears the pending exception and returns it.
Value take_exception();

// `stack_bytes` is the size of this thread's stack; zero asks the system.
void start_engine(size_t stack_bytes);

}  // namespace loopcheck::host
