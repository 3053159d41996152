// How operations report failure.
#pragma once

#include <refloop/system_errors.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace refloop {

enum class Status : int32_t {
  ok = 0,
  unknown = -4094,
  end_of_stream = -4095,
#define REFLOOP_DECLARE(name, posix_name, value, description) name = (value),
  REFLOOP_SYSTEM_ERRORS(REFLOOP_DECLARE)
#undef REFLOOP_DECLARE
};

// Such as "ECONNRESET".
constexpr std::string_view name_of(Status status) {
  switch (status) {
#define REFLOOP_NAME(name, posix_name, value, description) \
  case Status::name:                                       \
    return #posix_name;
    REFLOOP_SYSTEM_ERRORS(REFLOOP_NAME)
#undef REFLOOP_NAME
    case Status::ok:
      return "OK";
    case Status::end_of_stream:
      return "EOF";
    default:
      return "UNKNOWN";
  }
}

// Thrown by Loop's constructor and by Result::value(), and by nothing else.
class Error : public std::runtime_error {
 public:
  Error(Status status, std::string_view action)
      : std::runtime_error(std::string(action) + ": " + std::string(name_of(status))),
        status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Status failure) : status_(failure) {}

  explicit operator bool() const { return status_ == Status::ok; }
  Status status() const { return status_; }
  // After a failure, this is a default-constructed T.
  const T& operator*() const { return value_; }
  const T* operator->() const { return &value_; }
  T value() const {
    if (status_ != Status::ok) throw Error(status_, "refloop");
    return value_;
  }

 private:
  T value_{};
  Status status_ = Status::ok;
};

}  // namespace refloop
