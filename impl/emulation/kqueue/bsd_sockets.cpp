// Where BSD's sockets give less than Linux's. The linker routes the kqueue adapter's calls through
// here.
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "event_queue.hpp"

namespace emulation {
namespace {

// BSD's is 4 or 8 KiB. Linux charges about 1 KiB for even the smallest write, so with that little
// it would refuse writes that BSD takes.
constexpr int unix_stream_bytes = 32 * 1024;
constexpr size_t largest_datagram = 9216;

using Clock = std::chrono::steady_clock;
// On BSD a loopback packet arrives some time after its send has returned.
constexpr std::chrono::milliseconds datagram_delay(1);

struct Datagram {
  int sender;
  Clock::time_point due;
  sockaddr_storage to{};
  socklen_t to_size = sizeof to;
  std::string bytes;
};

// Oldest first. Never destroyed: descriptors are still closed while the process ends.
std::deque<Datagram>& under_way() {
  static auto* const datagrams = new std::deque<Datagram>;
  return *datagrams;
}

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

// Returns zero or an errno value.
int hold_back(int socket, mmsghdr& message) {
  const msghdr& header = message.msg_hdr;
  Datagram datagram = {.sender = socket, .due = Clock::now() + datagram_delay};
  for (const iovec& part : std::span(header.msg_iov, header.msg_iovlen)) {
    datagram.bytes.append(static_cast<const char*>(part.iov_base), part.iov_len);
  }
  if (datagram.bytes.size() > largest_datagram) return EMSGSIZE;
  // With this flag, Linux checks the call and binds the socket, but sends nothing.
  constexpr int msg_probe = 0x10;
  if (sendmsg(socket, &header, msg_probe) < 0) return errno;
  if (const int earlier_error = option_of(socket, SO_ERROR); earlier_error != 0) {
    return earlier_error;
  }
  if (header.msg_name == nullptr) {
    getpeername(socket, reinterpret_cast<sockaddr*>(&datagram.to), &datagram.to_size);
  } else {
    datagram.to_size = header.msg_namelen;
    std::memcpy(&datagram.to, header.msg_name, header.msg_namelen);
  }
  message.msg_len = static_cast<unsigned>(datagram.bytes.size());
  under_way().push_back(std::move(datagram));
  return 0;
}

void deliver_until(Clock::time_point time) {
  for (; !under_way().empty() && under_way().front().due <= time; under_way().pop_front()) {
    const Datagram& datagram = under_way().front();
    const auto send_it = [&] {
      return sendto(datagram.sender, datagram.bytes.data(), datagram.bytes.size(), MSG_DONTWAIT,
                    reinterpret_cast<const sockaddr*>(&datagram.to), datagram.to_size);
    };
    // The first try may only collect the refusal of an earlier datagram.
    if (send_it() < 0) send_it();
  }
}

}  // namespace

// No thread keeps the time, so a wait that may block brings everything.
void prepare_to_wait(bool may_block) {
  deliver_until(may_block ? Clock::time_point::max() : Clock::now());
}

// Unread data makes Linux reset the connection, where BSD drops it and ends in order.
void prepare_to_close(int descriptor) {
  const int error = errno;
  deliver_until(Clock::time_point::max());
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

int __wrap_sendmmsg(int socket, mmsghdr* messages, unsigned count, int /*flags*/) {
  const auto lock = emulation::lock_queues();
  int sent = 0;
  for (mmsghdr& message : std::span(messages, count)) {
    const int error = emulation::hold_back(socket, message);
    if (error != 0) return sent > 0 ? sent : emulation::fail_with(error);
    ++sent;
  }
  return sent;
}
}
// NOLINTEND(bugprone-reserved-identifier)
