// Making descriptors where the call itself can set their flags, so that no fork can come between.
#include <fcntl.h>
#include <unistd.h>

#include "socket_api.hpp"

namespace refloop::detail {

constexpr int socket_flags = SOCK_NONBLOCK | SOCK_CLOEXEC;

Result<Socket> open_socket(int family, Transport transport) {
  const int type = transport == Transport::stream ? SOCK_STREAM : SOCK_DGRAM;
  const Socket made = socket(family, type | socket_flags, 0);
  if (made < 0) return last_error();
  return made;
}

Result<std::array<Socket, 2>> open_socket_pair() {
  std::array<Socket, 2> pair{};
  if (socketpair(AF_UNIX, SOCK_STREAM | socket_flags, 0, pair.data()) != 0) return last_error();
  return pair;
}

Result<Socket> accept_socket(Socket listener) {
  const Socket made =
      retry_interrupted([&] { return accept4(listener, nullptr, nullptr, socket_flags); });
  if (made < 0) return last_error();
  return made;
}

Status Pipe::open(Blocking blocking) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC | (blocking == Blocking::no ? O_NONBLOCK : 0)) != 0) {
    return last_error();
  }
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  return Status::ok;
}

}  // namespace refloop::detail
