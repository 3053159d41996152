// Makes C++ functions and classes callable from the built-in modules.
//
// bindings/NAME.cpp defines `void bind_NAME(Exports&)` in this namespace. The build finds it, and
// `binding('NAME')` runs it on first use. Arguments and results are converted by their C++ types:
// Value, bool, any number, std::string, Bytes (arguments only), std::optional (undefined or null),
// std::vector, `T&` for a Native argument and `T*` for a Native result.
#pragma once

#include <memory>
#include <optional>
#include <tuple>
#include <typeinfo>
#include <vector>

#include "engine/value.hpp"

namespace loopcheck::host {

// The C++ side of a JavaScript object, which owns it.
class Native {
 public:
  Native() = default;
  Native(const Native&) = delete;
  Native& operator=(const Native&) = delete;
  virtual ~Native() = default;

  Value object() const { return Value::borrow(object_); }
  JSValueConst raw_object() const { return object_; }

  // Null for any other value.
  static Native* of(JSValueConst value);
  // Gives `native` its object, with the methods that Exports::type() declared for its class or
  // with `prototype`.
  static Value wrap(std::unique_ptr<Native> native, const Value& prototype = {});

 private:
  JSValueConst object_ = JS_UNDEFINED;
};

// The prototype of the objects of one C++ class.
Value prototype_of(const std::type_info& type);

namespace convert {

template <class T>
struct From;

template <class T>
decltype(auto) from(const Value& value) {
  using Plain = std::remove_cvref_t<T>;
  if constexpr (std::same_as<Plain, Value>) {
    return Value(value);
  } else if constexpr (std::same_as<Plain, bool>) {
    return value.to_bool();
  } else if constexpr (std::floating_point<Plain>) {
    return static_cast<Plain>(value.to_double());
  } else if constexpr (std::integral<Plain> || std::is_enum_v<Plain>) {
    return static_cast<Plain>(value.to_integer());
  } else if constexpr (std::same_as<Plain, std::string>) {
    return value.to_string();
  } else if constexpr (std::same_as<Plain, Bytes>) {
    return value.to_bytes();
  } else if constexpr (std::derived_from<Plain, Native>) {
    auto* native = dynamic_cast<Plain*>(Native::of(value.raw()));
    if (native == nullptr) throw_error("TypeError", "ERR_INVALID_THIS", "Illegal invocation");
    return *native;
  } else {
    return From<Plain>::get(value);
  }
}

template <class T>
struct From<std::optional<T>> {
  static std::optional<T> get(const Value& value) {
    if (value.is_nullish()) return std::nullopt;
    return from<T>(value);
  }
};

template <class T>
struct From<std::vector<T>> {
  static std::vector<T> get(const Value& array) {
    std::vector<T> items;
    const uint32_t length = array.length();
    items.reserve(length);
    for (uint32_t index = 0; index < length; ++index) items.push_back(from<T>(array.at(index)));
    return items;
  }
};

inline Value to(Value value) { return value; }
template <std::derived_from<Native> T>
Value to(T* native) {
  return native == nullptr ? Value(nullptr) : native->object();
}
template <class T>
Value to(const std::vector<T>& items) {
  Value array = Value::array();
  for (const T& item : items) array.push(to(item));
  return array;
}
template <class T>
Value to(const std::optional<T>& maybe) {
  return maybe ? to(*maybe) : Value();
}

// The engine pads `arguments` with undefined up to the function's declared length.
template <class... Parameters, class Function, size_t... Index>
Value apply(Function function, [[maybe_unused]] JSValueConst* arguments,
            std::index_sequence<Index...> /*indices*/) {
  const auto call = [&] { return function(from<Parameters>(Value::borrow(arguments[Index]))...); };
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    return {};
  } else {
    return to(call());
  }
}

template <auto Function, class Signature = decltype(Function)>
struct Bound;

template <auto Function, class Result, class... Parameters, bool NoThrow>
struct Bound<Function, Result (*)(Parameters...) noexcept(NoThrow)> {
  static constexpr int length = sizeof...(Parameters);
  static Value call(JSValueConst /*self*/, JSValueConst* arguments) {
    return apply<Parameters...>(Function, arguments, std::index_sequence_for<Parameters...>());
  }
};

template <auto Method, class Owner, class... Parameters>
struct BoundMethod {
  static constexpr int length = sizeof...(Parameters);
  static Value call(JSValueConst self, JSValueConst* arguments) {
    Owner& owner = from<Owner>(Value::borrow(self));
    return apply<Parameters...>(
        [&owner](auto&&... values) {
          return (owner.*Method)(std::forward<decltype(values)>(values)...);
        },
        arguments, std::index_sequence_for<Parameters...>());
  }
};

template <auto Method, class Result, class Owner, class... Parameters, bool NoThrow>
struct Bound<Method, Result (Owner::*)(Parameters...) noexcept(NoThrow)>
    : BoundMethod<Method, Owner, Parameters...> {};
template <auto Method, class Result, class Owner, class... Parameters, bool NoThrow>
struct Bound<Method, Result (Owner::*)(Parameters...) const noexcept(NoThrow)>
    : BoundMethod<Method, Owner, Parameters...> {};

}  // namespace convert

// An object under construction: what `binding('NAME')` returns, or a class's prototype.
class Exports {
 public:
  explicit Exports(Value target) : target_(std::move(target)) {}

  // A free function, or on a prototype a member function. C++ exceptions become Errors.
  template <auto Function>
  Exports& function(const char* name) {
    using Bound = convert::Bound<Function>;
    return add(name, &Bound::call, Bound::length);
  }
  Exports& value(const char* name, Value content) {
    target_.set(name, std::move(content));
    return *this;
  }
  // The prototype of T's objects, which inherits the methods of Base.
  template <std::derived_from<Native> T, class Base = Native>
  static Exports type() {
    return inherit(typeid(T), typeid(Base));
  }

 private:
  using Call = Value (*)(JSValueConst self, JSValueConst* arguments);
  Exports& add(const char* name, Call call, int length);
  static Exports inherit(const std::type_info& type, const std::type_info& base);

  Value target_;
};

}  // namespace loopcheck::host
