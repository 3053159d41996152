// Properties that C++ makes, reads and writes on a hot path, where names would cost a look-up each.
#pragma once

#include <array>
#include <vector>

#include "engine/binding.hpp"

namespace loopcheck::host {

// Its users cannot take an exception, so a field that a script makes throw reads as undefined.
class Field {
 public:
  // `key` is a string or a symbol. It is never released.
  explicit Field(const Value& key) : atom_(JS_ValueToAtom(context, key.raw())) {}

  Value of(const Native& owner) const {
    const JSValue result = JS_GetProperty(context, owner.raw_object(), atom_);
    if (!JS_IsException(result)) return Value::adopt(result);
    take_exception();
    return {};
  }
  void set(const Native& owner, Value value) const {
    if (JS_SetProperty(context, owner.raw_object(), atom_, value.release()) < 0) take_exception();
  }
  void add_to(const Value& object, Value value) const {
    if (JS_DefinePropertyValue(context, object.raw(), atom_, value.release(), JS_PROP_C_W_E) < 0) {
      throw PendingException{};
    }
  }

 private:
  JSAtom atom_;
};

// Makes objects that have one prototype and begin with the same fields.
template <size_t Count>
class Layout {
 public:
  Layout(Value prototype, const std::array<Field, Count>& fields)
      : prototype_(std::move(prototype)), fields_(fields) {
    for (size_t count = 0; count <= Count; ++count) {
      stages_.push_back(Value::adopt(JS_NewObjectProto(context, prototype_.raw())));
      for (size_t index = 0; index < count; ++index) fields_[index].add_to(stages_.back(), {});
    }
  }

  Value wrap(std::unique_ptr<Native> native, std::array<Value, Count> values) const {
    Value object = Native::wrap(std::move(native), prototype_);
    for (size_t index = 0; index < Count; ++index) {
      fields_[index].add_to(object, std::move(values[index]));
    }
    return object;
  }

 private:
  Value prototype_;
  std::array<Field, Count> fields_;
  // The engine frees a shape that no object has. These keep the one after each field, which every
  // new object would otherwise build again.
  std::vector<Value> stages_;
};

}  // namespace loopcheck::host
