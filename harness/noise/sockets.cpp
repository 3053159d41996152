// Gives sockets other buffer sizes, and puts what libuv sends on the wire of wire.hpp.
#include <netinet/in.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdarg>
#include <span>

#include "noise.hpp"
#include "wire.hpp"

namespace noise {
namespace {

// The kernel doubles these, and holds them to its own limit.
constexpr std::array buffer_sizes = {8 << 10, 32 << 10, 256 << 10, 4 << 20};
// With less, the kernel would drop datagrams that any real system has room for.
constexpr int least_datagram_buffer = 64 << 10;

// Restores errno, so that the caller sees that of its own call.
struct KeptErrno {
  int value = errno;
  ~KeptErrno() { errno = value; }
};

void resize_buffers(int fd, int type) {
  if (settings().buffer_sizes == 0 || !script_started()) return;
  const bool datagrams = (type & ~(SOCK_NONBLOCK | SOCK_CLOEXEC)) == SOCK_DGRAM;
  for (const int option : {SO_SNDBUF, SO_RCVBUF}) {
    const int size = std::max(buffer_sizes[static_cast<size_t>(random_below(buffer_sizes.size()))],
                              datagrams ? least_datagram_buffer : 0);
    setsockopt(fd, SOL_SOCKET, option, &size, sizeof size);
  }
}

uint16_t port_of(const void* address) { return static_cast<const sockaddr_in*>(address)->sin_port; }

ssize_t sent(int fd, ssize_t size, const void* address = nullptr) {
  const KeptErrno kept;
  if (const auto socket = size < 0 ? std::nullopt : endpoint_of(fd)) {
    send_packet(socket->datagrams ? Payload::datagram : Payload::bytes, socket->port,
                address != nullptr ? port_of(address) : socket->peer_port, size);
  }
  return size;
}

void send_end(int fd) {
  if (const auto socket = endpoint_of(fd); socket && !socket->datagrams && socket->peer_port != 0) {
    send_packet(Payload::end, socket->port, socket->peer_port);
  }
}

ssize_t would_block() {
  errno = EAGAIN;
  return -1;
}

}  // namespace

int hide_late_events(epoll_event* events, int count) {
  int kept = 0;
  for (epoll_event event : std::span(events, static_cast<size_t>(count))) {
    if (const auto socket = endpoint_of(event.data.fd)) event.events &= ~hidden_events(*socket);
    if (event.events != 0) events[kept++] = event;
  }
  return kept;
}

// An accepted socket has its listener's sizes.
int open_socket(int family, int type, int protocol) REPLACES("socket");
int open_socket(int family, int type, int protocol) {
  static auto* const call = original<decltype(open_socket)>("socket");
  const int fd = call(family, type, protocol);
  if (fd >= 0) resize_buffers(fd, type);
  return fd;
}

int connect_socket(int fd, const sockaddr* address, socklen_t size) REPLACES("connect");
int connect_socket(int fd, const sockaddr* address, socklen_t size) {
  static auto* const call = original<decltype(connect_socket)>("connect");
  const int status = call(fd, address, size);
  const KeptErrno kept;
  if (const auto socket = endpoint_of(fd); socket && status != 0 && kept.value == EINPROGRESS) {
    send_packet(Payload::answer, port_of(address), socket->port);
    send_packet(Payload::connection, socket->port, port_of(address));
  }
  return status;
}

ssize_t write_one(int fd, const void* bytes, size_t size) REPLACES("write");
ssize_t write_one(int fd, const void* bytes, size_t size) {
  static auto* const call = original<decltype(write_one)>("write");
  const ssize_t written = sent(fd, call(fd, bytes, size));
  // This is also how a thread wakes another loop, which may then get ahead of it.
  const KeptErrno kept;
  fall_behind_others();
  return written;
}

ssize_t write_many(int fd, const iovec* parts, int count) REPLACES("writev");
ssize_t write_many(int fd, const iovec* parts, int count) {
  static auto* const call = original<decltype(write_many)>("writev");
  return sent(fd, call(fd, parts, count));
}

ssize_t send_one(int fd, const msghdr* message, int flags) REPLACES("sendmsg");
ssize_t send_one(int fd, const msghdr* message, int flags) {
  static auto* const call = original<decltype(send_one)>("sendmsg");
  return sent(fd, call(fd, message, flags), message->msg_name);
}

int send_many(int fd, mmsghdr* messages, unsigned count, int flags) REPLACES("sendmmsg");
int send_many(int fd, mmsghdr* messages, unsigned count, int flags) {
  static auto* const call = original<decltype(send_many)>("sendmmsg");
  const int done = call(fd, messages, count, flags);
  for (int index = 0; index < done; ++index) {
    sent(fd, messages[index].msg_len, messages[index].msg_hdr.msg_name);
  }
  return done;
}

int shut_down(int fd, int how) REPLACES("shutdown");
int shut_down(int fd, int how) {
  static auto* const call = original<decltype(shut_down)>("shutdown");
  send_end(fd);
  return call(fd, how);
}

// libuv closes descriptors this way, to get round thread cancellation.
long system_call(long number, ...) REPLACES("syscall");
long system_call(long number, ...) {
  static auto* const call = original<decltype(system_call)>("syscall");
  std::array<long, 6> words{};
  va_list rest;
  va_start(rest, number);
  for (long& word : words) word = va_arg(rest, long);
  va_end(rest);
  if (number == SYS_close) send_end(static_cast<int>(words[0]));
  return call(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

ssize_t read_stream(int fd, void* bytes, size_t size) REPLACES("read");
ssize_t read_stream(int fd, void* bytes, size_t size) {
  static auto* const call = original<decltype(read_stream)>("read");
  const auto socket = endpoint_of(fd);
  if (const auto arrived = socket ? arrived_bytes(*socket) : std::nullopt) {
    if (*arrived == 0) return would_block();
    size = std::min(size, static_cast<size_t>(*arrived));
  }
  return call(fd, bytes, size);
}

ssize_t receive_one(int fd, msghdr* message, int flags) REPLACES("recvmsg");
ssize_t receive_one(int fd, msghdr* message, int flags) {
  static auto* const call = original<decltype(receive_one)>("recvmsg");
  const auto socket = endpoint_of(fd);
  if (socket && socket->datagrams && !take_datagram(*socket)) return would_block();
  return call(fd, message, flags);
}

}  // namespace noise
