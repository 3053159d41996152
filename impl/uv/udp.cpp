// uv_udp_t.
#include <vector>

#include "sockets.hpp"

using namespace refloop;
using namespace uv_layer;

namespace {

constexpr unsigned batches_flag = first_type_flag;
constexpr unsigned reuse_flags = UV_UDP_REUSEADDR | UV_UDP_REUSEPORT;
constexpr unsigned bind_flags = reuse_flags | UV_UDP_IPV6ONLY | UV_UDP_LINUX_RECVERR;

// Calls `act(inner socket)`, unless the handle is closing, and brings the public fields up to date.
template <class Act>
int with_socket(uv_udp_t* udp, Act act) {
  if (udp->type != UV_UDP) return UV_EINVAL;
  if (is_closing(udp)) return UV_EBADF;
  UdpSocket& socket = *inner_handle<UdpSocket>(udp);
  const Status status = act(socket);
  udp->send_queue_size = socket.queued_bytes();
  udp->send_queue_count = socket.queued_sends();
  return note_socket(udp, status);
}

BindOptions options_of(unsigned flags) {
  return {.ipv6_only = (flags & UV_UDP_IPV6ONLY) != 0,
          .reuse_port = (flags & UV_UDP_REUSEPORT) != 0,
          .reuse_address = (flags & UV_UDP_REUSEADDR) != 0,
          .report_errors = (flags & UV_UDP_LINUX_RECVERR) != 0};
}

// A datagram as libuv's callers describe it. It points into itself.
class Outgoing {
 public:
  Result<OutgoingDatagram> describe(const uv_buf_t* buffers, unsigned count, const sockaddr* to) {
    if (count < 1) return Status::invalid_argument;
    if (to == nullptr) return OutgoingDatagram{slices_of(buffers, count)};
    to_ = SocketAddress::copy_of(*to);
    if (!to_) return to_.status();
    return OutgoingDatagram{slices_of(buffers, count), &*to_};
  }

 private:
  Result<SocketAddress> to_ = Status::ok;
};

void report_send(uv_udp_send_t* request, Status status) {
  uv_udp_t* udp = request->handle;
  udp->send_queue_size = inner_handle<UdpSocket>(udp)->queued_bytes();
  udp->send_queue_count = inner_handle<UdpSocket>(udp)->queued_sends();
  if (request->send_cb != nullptr) request->send_cb(request, to_uv(status));
}

void report_datagram(uv_udp_t* udp, const IncomingDatagram& datagram) {
  using Lease = IncomingDatagram::Lease;
  const unsigned flags = (datagram.truncated ? UV_UDP_PARTIAL : 0) |
                         (datagram.is_icmp_error ? UV_UDP_LINUX_RECVERR : 0) |
                         (datagram.lease == Lease::continues ? UV_UDP_MMSG_CHUNK : 0) |
                         (datagram.lease == Lease::batch_ends ? UV_UDP_MMSG_FREE : 0);
  const uv_buf_t buffer = buffer_of(datagram.buffer);
  const bool is_nothing = datagram.size.status() == Status::would_block;
  const bool has_sender = datagram.size || datagram.is_icmp_error;
  if (udp->recv_cb == nullptr) return;
  udp->recv_cb(udp, is_nothing ? 0 : count_or_error(datagram.size), &buffer,
               has_sender ? datagram.sender.get() : nullptr, flags);
}

int set_membership(uv_udp_t* udp, const char* group, const char* interface_ip, const char* source,
                   uv_membership change) {
  // To refloop, empty text is no address; to libuv it is a bad one.
  const auto is_empty = [](const char* text) { return text != nullptr && *text == '\0'; };
  if (is_empty(interface_ip) || is_empty(source)) return UV_EINVAL;
  if (change != UV_JOIN_GROUP && change != UV_LEAVE_GROUP) return UV_EINVAL;
  const Membership membership = {group, interface_ip != nullptr ? interface_ip : "",
                                 source != nullptr ? source : ""};
  return with_socket(udp, [&](UdpSocket& socket) {
    return socket.set_membership(membership, change == UV_JOIN_GROUP);
  });
}

}  // namespace

int uv_udp_init_ex(uv_loop_t* loop, uv_udp_t* udp, unsigned flags) {
  static constexpr CloseHooks hooks = {.on_closing = [](uv_handle_t* handle) {
    reinterpret_cast<uv_udp_t*>(handle)->io_watcher.fd = -1;
  }};
  const auto family = static_cast<int>(flags & ~unsigned{UV_UDP_RECVMMSG});
  if (!is_ip_or_unspecified(family)) return UV_EINVAL;
  init_handle(loop, as_handle(udp), UV_UDP, &hooks);
  if ((flags & UV_UDP_RECVMMSG) != 0) udp->flags |= batches_flag;
  udp->send_queue_size = udp->send_queue_count = 0;
  udp->io_watcher.fd = -1;
  attach(as_handle(udp), UdpSocket::open(inner(loop)));
  return create_socket<UdpSocket>(udp, family);
}

int uv_udp_init(uv_loop_t* loop, uv_udp_t* udp) { return uv_udp_init_ex(loop, udp, AF_UNSPEC); }
int uv_udp_using_recvmmsg(const uv_udp_t* udp) { return (udp->flags & batches_flag) != 0; }

int uv_udp_open_ex(uv_udp_t* udp, uv_os_sock_t descriptor, unsigned flags) {
  if ((flags & ~reuse_flags) != 0) return UV_EINVAL;
  return with_socket(
      udp, [&](UdpSocket& socket) { return socket.adopt(descriptor, options_of(flags)); });
}

int uv_udp_open(uv_udp_t* udp, uv_os_sock_t descriptor) {
  return uv_udp_open_ex(udp, descriptor, UV_UDP_REUSEADDR);
}

int uv_udp_bind(uv_udp_t* udp, const sockaddr* address, unsigned flags) {
  const Result<SocketAddress> local = ip_address(address);
  if (!local || (flags & ~bind_flags) != 0) return UV_EINVAL;
  return with_socket(udp,
                     [&](UdpSocket& socket) { return socket.bind(*local, options_of(flags)); });
}

int uv_udp_connect(uv_udp_t* udp, const sockaddr* address) {
  return with_socket(udp, [&](UdpSocket& socket) {
    if (address == nullptr) return socket.disconnect();
    const Result<SocketAddress> peer = ip_address(address);
    return peer ? socket.connect_to(*peer) : peer.status();
  });
}

int uv_udp_getsockname(const uv_udp_t* udp, sockaddr* name, int* size) {
  return copy_address(inner_handle<UdpSocket>(udp), Side::local, name, size);
}

int uv_udp_getpeername(const uv_udp_t* udp, sockaddr* name, int* size) {
  return copy_address(inner_handle<UdpSocket>(udp), Side::peer, name, size);
}

int uv_udp_send(uv_udp_send_t* request, uv_udp_t* udp, const uv_buf_t buffers[], unsigned count,
                const sockaddr* to, uv_udp_send_cb on_sent) {
  Outgoing outgoing;
  const Result<OutgoingDatagram> datagram = outgoing.describe(buffers, count, to);
  if (!datagram) return to_uv(datagram.status());
  const int error = with_socket(udp, [&](UdpSocket& socket) {
    return socket.send_slices(*datagram,
                              [request](Status status) { report_send(request, status); });
  });
  if (error != 0) return error;
  request->type = UV_UDP_SEND;
  request->handle = udp;
  request->send_cb = on_sent;
  return 0;
}

int uv_udp_try_send(uv_udp_t* udp, const uv_buf_t buffers[], unsigned count, const sockaddr* to) {
  Outgoing outgoing;
  const Result<OutgoingDatagram> datagram = outgoing.describe(buffers, count, to);
  if (!datagram) return to_uv(datagram.status());
  const int error = with_socket(
      udp, [&](UdpSocket& socket) { return socket.try_send_many({&*datagram, 1}).status(); });
  size_t size = 0;
  for (const Slice& part : datagram->parts) size += part.size;
  return error != 0 ? error : static_cast<int>(size);
}

int uv_udp_try_send2(uv_udp_t* udp, unsigned count, uv_buf_t* buffers[], unsigned buffer_counts[],
                     sockaddr* destinations[], unsigned flags) {
  if (flags != 0 || udp->io_watcher.fd < 0) return UV_EINVAL;
  std::vector<Outgoing> outgoing(count);
  std::vector<OutgoingDatagram> datagrams(count);
  for (size_t i = 0; i < count; ++i) {
    const Result<OutgoingDatagram> datagram =
        outgoing[i].describe(buffers[i], buffer_counts[i], destinations[i]);
    if (!datagram) return to_uv(datagram.status());
    datagrams[i] = *datagram;
  }
  return count_or_error(inner_handle<UdpSocket>(udp)->try_send_many(datagrams));
}

int uv_udp_recv_start(uv_udp_t* udp, uv_alloc_cb allocate, uv_udp_recv_cb on_datagram) {
  if (allocate == nullptr || on_datagram == nullptr) return UV_EINVAL;
  return with_socket(udp, [&](UdpSocket& socket) {
    if (socket.receiving()) return Status::already_in_progress;
    udp->alloc_cb = allocate;
    udp->recv_cb = on_datagram;
    return socket.receive_start_into(
        lender_of(udp), [udp](const IncomingDatagram& datagram) { report_datagram(udp, datagram); },
        uv_udp_using_recvmmsg(udp) != 0);
  });
}

int uv_udp_recv_stop(uv_udp_t* udp) {
  if (udp->type != UV_UDP) return UV_EINVAL;
  udp->recv_cb = nullptr;
  if (!is_closing(udp)) inner_handle<UdpSocket>(udp)->receive_stop();
  return 0;
}

int uv_udp_set_membership(uv_udp_t* udp, const char* group, const char* interface_ip,
                          uv_membership change) {
  return set_membership(udp, group, interface_ip, nullptr, change);
}

int uv_udp_set_source_membership(uv_udp_t* udp, const char* group, const char* interface_ip,
                                 const char* source, uv_membership change) {
  return set_membership(udp, group, interface_ip, source, change);
}

int uv_udp_set_multicast_interface(uv_udp_t* udp, const char* interface_ip) {
  if (interface_ip != nullptr && *interface_ip == '\0') return UV_EINVAL;
  return with_socket(udp, [&](UdpSocket& socket) {
    return socket.set_multicast_interface(interface_ip != nullptr ? interface_ip : "");
  });
}

int uv_udp_set_multicast_loop(uv_udp_t* udp, int enabled) {
  return with_socket(udp,
                     [&](UdpSocket& socket) { return socket.set_multicast_loop(enabled != 0); });
}

int uv_udp_set_multicast_ttl(uv_udp_t* udp, int hops) {
  return with_socket(udp, [&](UdpSocket& socket) { return socket.set_multicast_ttl(hops); });
}

int uv_udp_set_broadcast(uv_udp_t* udp, int enabled) {
  return with_socket(udp, [&](UdpSocket& socket) { return socket.set_broadcast(enabled != 0); });
}

int uv_udp_set_ttl(uv_udp_t* udp, int hops) {
  return with_socket(udp, [&](UdpSocket& socket) { return socket.set_ttl(hops); });
}
