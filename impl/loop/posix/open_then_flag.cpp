// Making descriptors where their flags can be set only afterwards, as on macOS.
#include <fcntl.h>
#include <unistd.h>

#include "socket_api.hpp"

namespace refloop::detail {
namespace {

int flagged(int descriptor, Blocking blocking = Blocking::no) {
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  set_blocking(descriptor, blocking);
  return descriptor;
}

Result<Socket> flagged_or_error(Socket made) {
  if (made < 0) return last_error();
  return flagged(made);
}

}  // namespace

Result<Socket> open_socket(int family, Transport transport) {
  return flagged_or_error(
      socket(family, transport == Transport::stream ? SOCK_STREAM : SOCK_DGRAM, 0));
}

Result<std::array<Socket, 2>> open_socket_pair() {
  std::array<Socket, 2> pair{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, pair.data()) != 0) return last_error();
  return std::array{flagged(pair[0]), flagged(pair[1])};
}

Result<Socket> accept_socket(Socket listener) {
  return flagged_or_error(retry_interrupted([&] { return accept(listener, nullptr, nullptr); }));
}

Status Pipe::open(Blocking blocking) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return last_error();
  reader = Descriptor(flagged(ends[0], blocking));
  writer = Descriptor(flagged(ends[1], blocking));
  return Status::ok;
}

}  // namespace refloop::detail
