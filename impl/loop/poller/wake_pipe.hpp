// Wake-ups for a poller whose mechanism has no portable event of its own.
#pragma once

#include <unistd.h>

#include <array>

#include "posix/descriptor.hpp"

namespace refloop::detail {

class WakePipe {
 public:
  WakePipe() {
    if (const Status status = pipe_.open(Blocking::no); status != Status::ok) {
      throw Error(status, "pipe");
    }
  }

  // Readable from send() until discard().
  int descriptor() const { return pipe_.reader.get(); }

  void send() const {
    // A full pipe will wake the loop just as well.
    retry_interrupted([&] { return ::write(pipe_.writer.get(), "", 1); });
  }

  void discard() const {
    std::array<char, 256> bytes;
    retry_interrupted([&] { return ::read(descriptor(), bytes.data(), bytes.size()); });
  }

 private:
  Pipe pipe_;
};

}  // namespace refloop::detail
