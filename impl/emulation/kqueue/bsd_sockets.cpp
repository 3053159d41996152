// Where BSD's sockets give less than Linux's. The linker routes the kqueue adapter's calls through
// here.
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <cerrno>
#include <span>
#include <vector>

#include "event_queue.hpp"

namespace emulation {
namespace {

// BSD's is 4 or 8 KiB. Linux charges about 1 KiB for even the smallest write, so with that little
// it would refuse writes that BSD takes.
constexpr int unix_stream_bytes = 32 * 1024;
constexpr size_t largest_datagram = 9216;

int option_of(int socket, int name) {
  int value = -1;
  socklen_t size = sizeof value;
  getsockopt(socket, SOL_SOCKET, name, &value, &size);
  return value;
}

int with_small_buffer(int socket) {
  if (socket < 0 || option_of(socket, SO_DOMAIN) != AF_UNIX) return socket;
  const int half = unix_stream_bytes / 2;  // Linux doubles it.
  setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &half, sizeof half);
  return socket;
}

bool fits(const mmsghdr& message) {
  size_t size = 0;
  for (const iovec& part : std::span(message.msg_hdr.msg_iov, message.msg_hdr.msg_iovlen)) {
    size += part.iov_len;
  }
  return size <= largest_datagram;
}

}  // namespace

// Unread data makes Linux reset the connection, where BSD drops it and ends in order.
void prepare_to_close(int descriptor) {
  const int error = errno;
  int unread = 0;
  if (option_of(descriptor, SO_TYPE) == SOCK_STREAM) ioctl(descriptor, FIONREAD, &unread);
  std::vector<char> dropped(static_cast<size_t>(unread));
  if (unread > 0) recv(descriptor, dropped.data(), dropped.size(), MSG_DONTWAIT);
  errno = error;
}

}  // namespace emulation

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap option fixes these names.
extern "C" {

decltype(socket) __real_socket;
decltype(socketpair) __real_socketpair;
decltype(accept4) __real_accept4;
decltype(sendmmsg) __real_sendmmsg;

int __wrap_socket(int family, int type, int protocol) {
  return emulation::with_small_buffer(__real_socket(family, type, protocol));
}

int __wrap_socketpair(int family, int type, int protocol, int* ends) {
  if (__real_socketpair(family, type, protocol, ends) != 0) return -1;
  for (const int end : std::span(ends, 2)) emulation::with_small_buffer(end);
  return 0;
}

int __wrap_accept4(int listener, sockaddr* peer, socklen_t* size, int flags) {
  return emulation::with_small_buffer(__real_accept4(listener, peer, size, flags));
}

int __wrap_sendmmsg(int socket, mmsghdr* messages, unsigned count, int flags) {
  unsigned fitting = 0;
  while (fitting < count && emulation::fits(messages[fitting])) ++fitting;
  if (fitting == 0 && count > 0) return emulation::fail_with(EMSGSIZE);
  return __real_sendmmsg(socket, messages, fitting, flags);
}
}
// NOLINTEND(bugprone-reserved-identifier)
