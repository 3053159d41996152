// Moving bytes, datagrams and descriptors on every POSIX system.
#include <fcntl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstddef>

#include "net/system.hpp"

#ifdef __linux__
#include <linux/errqueue.h>
#endif

namespace refloop::detail {
namespace {

static_assert(sizeof(Slice) == sizeof(iovec) && offsetof(Slice, size) == offsetof(iovec, iov_len));

// macOS refuses a larger transfer, and Linux cuts it short anyway.
constexpr size_t largest_transfer = INT_MAX;

// Room for ancillary data: some sixty descriptors, or an ICMP error.
struct alignas(cmsghdr) Control {
  void lend_to(msghdr& header) {
    header.msg_control = bytes.data();
    header.msg_controllen = sizeof bytes;
  }
  std::array<char, 256> bytes;
};

// Where there is no call for a batch of datagrams, each call moves one.
#ifdef MSG_WAITFORONE
using Message = mmsghdr;

ssize_t send_messages(Socket socket, Message* messages, unsigned count) {
  return sendmmsg(socket, messages, count, MSG_NOSIGNAL);
}

ssize_t receive_messages(Socket socket, Message* messages, unsigned count, int flags) {
  return recvmmsg(socket, messages, count, flags, nullptr);
}
#else
struct Message {
  msghdr msg_hdr;
  unsigned msg_len;
};

ssize_t send_messages(Socket socket, Message* messages, unsigned /*count*/) {
  return sendmsg(socket, &messages->msg_hdr, MSG_NOSIGNAL) < 0 ? -1 : 1;
}

ssize_t receive_messages(Socket socket, Message* messages, unsigned /*count*/, int flags) {
  const ssize_t size = recvmsg(socket, &messages->msg_hdr, flags);
  messages->msg_len = static_cast<unsigned>(size);
  return size < 0 ? -1 : 1;
}
#endif

#ifdef __linux__
constexpr int error_queue_flag = MSG_ERRQUEUE;

void take_icmp_error(msghdr& header, IncomingDatagram& datagram) {
  for (cmsghdr* item = CMSG_FIRSTHDR(&header); item != nullptr; item = CMSG_NXTHDR(&header, item)) {
    const int expected = item->cmsg_level == IPPROTO_IPV6 ? IPV6_RECVERR : IP_RECVERR;
    if (item->cmsg_type != expected) continue;
    auto* error = reinterpret_cast<sock_extended_err*>(CMSG_DATA(item));
    datagram.size = translate_error(static_cast<int>(error->ee_errno));
    datagram.sender = *SocketAddress::copy_of(*SO_EE_OFFENDER(error));
    datagram.is_icmp_error = true;
  }
}
#else
constexpr int error_queue_flag = 0;

void take_icmp_error(msghdr& /*header*/, IncomingDatagram& /*datagram*/) {}
#endif

#ifdef MSG_CMSG_CLOEXEC
constexpr int close_on_exec_flag = MSG_CMSG_CLOEXEC;
#else
constexpr int close_on_exec_flag = 0;
#endif

template <class Call>
Result<size_t> transfer(Call call) {
  const ssize_t count = retry_interrupted(call);
  if (count < 0) return last_error();
  return static_cast<size_t>(count);
}

template <class Call>
Result<size_t> transmit(Call call) {
  const Result<size_t> count = transfer(call);
  // The BSDs say this when an interface's queue is full for the moment.
  if (count.status() == Status::no_buffer_space) return Status::would_block;
  // And macOS this, while it takes down a socket whose peer has gone.
  if (count.status() == Status::wrong_protocol_type) return Status::connection_reset;
  return count;
}

msghdr header_for(std::span<const Slice> parts) {
  msghdr header{};
  header.msg_iov = reinterpret_cast<iovec*>(const_cast<Slice*>(parts.data()));
  header.msg_iovlen = static_cast<decltype(header.msg_iovlen)>(parts.size());
  return header;
}

void attach_descriptor(msghdr& header, Control& control, int descriptor) {
  control = {};
  control.lend_to(header);
  cmsghdr* item = CMSG_FIRSTHDR(&header);
  item->cmsg_level = SOL_SOCKET;
  item->cmsg_type = SCM_RIGHTS;
  item->cmsg_len = CMSG_LEN(sizeof descriptor);
  std::memcpy(CMSG_DATA(item), &descriptor, sizeof descriptor);
  header.msg_controllen = CMSG_SPACE(sizeof descriptor);
}

void take_descriptors(msghdr& header, std::vector<Socket>& passed) {
  for (cmsghdr* item = CMSG_FIRSTHDR(&header); item != nullptr; item = CMSG_NXTHDR(&header, item)) {
    if (item->cmsg_level != SOL_SOCKET || item->cmsg_type != SCM_RIGHTS) continue;
    const size_t count = (item->cmsg_len - CMSG_LEN(0)) / sizeof(int);
    for (size_t i = 0; i < count; ++i) {
      std::memcpy(&passed.emplace_back(), CMSG_DATA(item) + i * sizeof(int), sizeof(int));
      if (close_on_exec_flag == 0) fcntl(passed.back(), F_SETFD, FD_CLOEXEC);
    }
  }
}

}  // namespace

Result<size_t> read_stream(Socket socket, Medium medium, std::span<char> buffer) {
  const size_t size = std::min(buffer.size(), largest_transfer);
  return transfer([&] {
    return medium == Medium::socket ? recv(socket, buffer.data(), size, 0)
                                    : read(socket, buffer.data(), size);
  });
}

Result<size_t> read_with_sockets(Socket socket, std::span<char> buffer,
                                 std::vector<Socket>& passed) {
  const std::array parts = {Slice{buffer.data(), buffer.size()}};
  msghdr header = header_for(parts);
  Control control;
  control.lend_to(header);
  const Result<size_t> size =
      transfer([&] { return recvmsg(socket, &header, close_on_exec_flag); });
  if (size) take_descriptors(header, passed);
  return size;
}

Result<size_t> write_stream(Socket socket, Medium medium, std::span<const Slice> parts,
                            Socket attached) {
  if (parts.size() == 1 && attached == no_socket) {
    const size_t size = std::min(parts[0].size, largest_transfer);
    return transmit([&] {
      return medium == Medium::socket ? send(socket, parts[0].data, size, MSG_NOSIGNAL)
                                      : write(socket, parts[0].data, size);
    });
  }
  msghdr header = header_for(parts_for_one_call(parts));
  if (medium == Medium::other && attached == no_socket) {
    return transmit(
        [&] { return writev(socket, header.msg_iov, static_cast<int>(header.msg_iovlen)); });
  }
  Control control;
  if (attached != no_socket) attach_descriptor(header, control, attached);
  return transmit([&] { return sendmsg(socket, &header, MSG_NOSIGNAL); });
}

Result<size_t> send_datagrams(Socket socket, std::span<const OutgoingDatagram> datagrams) {
  std::array<Message, max_datagram_batch> messages;
  const auto count = static_cast<unsigned>(std::min(datagrams.size(), messages.size()));
  for (size_t i = 0; i < count; ++i) {
    messages[i] = {header_for(datagrams[i].parts)};
    if (const SocketAddress* to = datagrams[i].to) {
      messages[i].msg_hdr.msg_name = const_cast<sockaddr*>(to->get());
      messages[i].msg_hdr.msg_namelen = to->size;
    }
  }
  return transmit([&] { return send_messages(socket, messages.data(), count); });
}

Result<size_t> receive_datagrams(Socket socket, std::span<IncomingDatagram> datagrams,
                                 ReceiveQueue queue) {
  const bool from_errors = queue == ReceiveQueue::errors;
  if (from_errors && error_queue_flag == 0) return Status::would_block;
  std::array<Message, max_datagram_batch> messages;
  std::array<Slice, max_datagram_batch> buffers;
  std::array<Control, max_datagram_batch> controls;
  const auto room = static_cast<unsigned>(std::min(datagrams.size(), messages.size()));
  for (size_t i = 0; i < room; ++i) {
    buffers[i] = {datagrams[i].buffer.data(), datagrams[i].buffer.size()};
    messages[i] = {header_for({&buffers[i], 1})};
    messages[i].msg_hdr.msg_name = datagrams[i].sender.get();
    messages[i].msg_hdr.msg_namelen = sizeof datagrams[i].sender.storage;
    if (from_errors) controls[i].lend_to(messages[i].msg_hdr);
  }
  const int flags = from_errors ? error_queue_flag : 0;
  const Result<size_t> count =
      transfer([&] { return receive_messages(socket, messages.data(), room, flags); });
  for (size_t i = 0; i < *count; ++i) {
    msghdr& header = messages[i].msg_hdr;
    datagrams[i].size = static_cast<size_t>(messages[i].msg_len);
    datagrams[i].sender.size = header.msg_namelen;
    datagrams[i].truncated = (header.msg_flags & MSG_TRUNC) != 0;
    if (from_errors) take_icmp_error(header, datagrams[i]);
  }
  return count;
}

}  // namespace refloop::detail
