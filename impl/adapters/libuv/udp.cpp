// Datagram sockets.
#include "libuv.hpp"

namespace adapters::libuv {
namespace {

lc_status open(lc_loop* loop, const lc_address* address, lc_handle** result) {
  SocketAddress local;
  if (!local.parse(*address)) return LC_EINVAL;
  lc_handle* socket = allocate<uv_udp_t>();
  uv_udp_init(&loop->uv, uv<uv_udp_t>(socket));
  return hand_over(status_of(uv_udp_bind(uv<uv_udp_t>(socket), &local.any, 0)), socket, result);
}

lc_status local_address(lc_handle* socket, lc_address* address) {
  SocketAddress local{};
  int size = sizeof local;
  const int error = uv_udp_getsockname(uv<uv_udp_t>(socket), &local.any, &size);
  return error != 0 ? status_of(error) : describe(&local.any, address);
}

lc_status connect(lc_handle* socket, const lc_address* address) {
  SocketAddress peer;
  if (!peer.parse(*address)) return LC_EINVAL;
  return status_of(uv_udp_connect(uv<uv_udp_t>(socket), &peer.any));
}

void deliver(uv_udp_t* socket, ssize_t size, const uv_buf_t* buffer, const sockaddr* from,
             unsigned /*flags*/) {
  if (size == 0 && from == nullptr) return;  // Nothing was there to read.
  lc_address sender;
  const bool has_sender = size >= 0 && describe(from, &sender) == LC_OK;
  handle_of(socket)->on_datagram(socket->data, count_or_status(size), buffer->base,
                                 has_sender ? &sender : nullptr);
}

lc_status receive_start(lc_handle* socket, lc_datagram_callback on_datagram, void* user) {
  socket->on_datagram = on_datagram;
  uv(socket)->data = user;
  const int result = uv_udp_recv_start(uv<uv_udp_t>(socket), lend_read_buffer, deliver);
  return result == UV_EALREADY ? LC_OK : status_of(result);
}

int64_t try_send(lc_handle* socket, const lc_address* to, const char* bytes, size_t size) {
  SocketAddress peer;
  if (to != nullptr && !peer.parse(*to)) return LC_EINVAL;
  const uv_buf_t buffer = buffer_of(bytes, size);
  return count_or_status(
      uv_udp_try_send(uv<uv_udp_t>(socket), &buffer, 1, to != nullptr ? &peer.any : nullptr));
}

lc_status send(lc_handle* socket, const lc_address* to, const char* bytes, size_t size,
               lc_status_callback on_sent, void* user) {
  SocketAddress peer;
  if (to != nullptr && !peer.parse(*to)) return LC_EINVAL;
  const uv_buf_t buffer = buffer_of(bytes, size);
  return request<uv_udp_send_t>(on_sent, user, [&](auto* made, auto finish) {
    return uv_udp_send(made, uv<uv_udp_t>(socket), &buffer, 1, to != nullptr ? &peer.any : nullptr,
                       finish);
  });
}

}  // namespace

const lc_udp udp = {
    .open = open,
    .address = local_address,
    .connect = connect,
    .receive_start = receive_start,
    .receive_stop = [](lc_handle* socket) { uv_udp_recv_stop(uv<uv_udp_t>(socket)); },
    .try_send = try_send,
    .send = send,
};

}  // namespace adapters::libuv
