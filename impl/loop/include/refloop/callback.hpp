// The type of every callback: two words that hold a C function and its context, or any callable.
#pragma once

#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace refloop {
namespace detail {

// C functions take an enumeration as its underlying integer.
template <class T>
using CArgument = typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>,
                                              std::type_identity<T>>::type;

}  // namespace detail

// It may be empty, and calling it then does nothing. It may be replaced or destroyed while it runs.
// A lambda that captures at most one pointer or reference is stored without allocating.
template <class... Arguments>
class Callback {
 public:
  using Function = void (*)(void* context, detail::CArgument<Arguments>...);

  Callback() = default;
  Callback(Function c_function, void* user) : function_(c_function), context_(user) {}

  template <class Callable>
    requires(!std::is_same_v<Callable, Callback> && std::is_invocable_v<Callable&, Arguments...>)
  Callback(Callable callable) {
    if constexpr (fits_in_context<Callable>) {
      function_ = &call_in_context<Callable>;
      // NOLINTNEXTLINE(bugprone-bitwise-pointer-cast): the pointer is only storage for the bytes.
      if constexpr (!std::is_empty_v<Callable>) std::memcpy(&context_, &callable, sizeof callable);
    } else {
      function_ = &call_boxed;
      context_ = static_cast<Box*>(new BoxOf<Callable>(std::move(callable)));
    }
  }

  Callback(Callback&& other) noexcept
      : function_(std::exchange(other.function_, nullptr)), context_(other.context_) {}
  Callback& operator=(Callback other) noexcept {
    std::swap(function_, other.function_);
    std::swap(context_, other.context_);
    return *this;
  }
  ~Callback() {
    if (function_ == &call_boxed) static_cast<Box*>(context_)->release();
  }

  explicit operator bool() const { return function_ != nullptr; }
  void operator()(Arguments... arguments) const {
    if (function_ == nullptr) return;
    function_(context_, static_cast<detail::CArgument<Arguments>>(arguments)...);
  }

  // The C form, valid while this object holds the callback.
  Function function() const { return function_; }
  void* context() const { return context_; }

 private:
  template <class Callable>
  static constexpr bool fits_in_context =
      sizeof(Callable) <= sizeof(void*) && std::is_trivially_copyable_v<Callable> &&
      std::is_invocable_v<const Callable&, Arguments...>;

  struct Box {
    virtual ~Box() = default;
    virtual void call(Arguments... arguments) = 0;
    // Out of line, or compilers take the count's last use for a use after free.
    [[gnu::noinline]] void release() {
      if (--holders == 0) delete this;
    }
    int holders = 1;
  };

  template <class Callable>
  struct BoxOf final : Box {
    explicit BoxOf(Callable from) : callable(std::move(from)) {}
    void call(Arguments... arguments) override { callable(arguments...); }
    Callable callable;
  };

  template <class Callable>
  static void call_in_context(void* context, detail::CArgument<Arguments>... arguments) {
    alignas(void*) unsigned char bytes[sizeof context];
    std::memcpy(bytes, static_cast<const void*>(&context), sizeof context);
    (*std::launder(reinterpret_cast<const Callable*>(bytes)))(static_cast<Arguments>(arguments)...);
  }

  static void call_boxed(void* context, detail::CArgument<Arguments>... arguments) {
    auto* box = static_cast<Box*>(context);
    ++box->holders;
    box->call(static_cast<Arguments>(arguments)...);
    box->release();
  }

  Function function_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace refloop
