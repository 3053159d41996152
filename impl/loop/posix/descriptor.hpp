// Owning file descriptors.
#pragma once

#include <refloop/status.hpp>

#include <cerrno>
#include <string_view>
#include <utility>

#include "net/socket.hpp"

namespace refloop::detail {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close_socket(number_);
  }

  // For the result of `call`, made just before.
  static Descriptor or_throw(int number, std::string_view call) {
    if (number < 0) throw Error(last_error(), call);
    return Descriptor(number);
  }

  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_ = -1;
};

// No program that is executed inherits either end.
struct Pipe {
  Status open(Blocking blocking);

  Descriptor reader;
  Descriptor writer;
};

template <class Call>
auto retry_interrupted(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0 || errno != EINTR) return result;
  }
}

}  // namespace refloop::detail
