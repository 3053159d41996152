// Streams and datagram sockets.
#include <algorithm>

#include "tables.hpp"

namespace adapters::reference {
namespace {

Address from_c(const lc_address& address) {
  return {{address.ip, std::ranges::find(address.ip, '\0')}, address.port};
}

lc_address address_to_c(const Address& address) {
  lc_address result = {.ip = {}, .port = address.port};
  address.ip.copy(result.ip, sizeof result.ip - 1);
  return result;
}

lc_status socket_address(lc_handle* handle, int of_peer, lc_address* result) {
  const auto& socket = as<SocketHandle>(handle);
  const Result<Address> address = of_peer != 0 ? socket.peer_address() : socket.local_address();
  if (address) *result = address_to_c(*address);
  return to_c(address.status());
}

lc_status tcp_listen(lc_loop* self, const lc_address* address, int backlog,
                     lc_connection_callback on_connection, void* user, lc_handle** result) {
  return hand_over(Listener::open(self->loop, from_c(*address),
                                  connection_callback(on_connection, user), backlog),
                   result);
}

lc_status tcp_connect(lc_loop* self, const lc_address* address, lc_status_callback on_connect,
                      void* user, lc_handle** result) {
  return hand_over(Stream::connect(self->loop, from_c(*address), {on_connect, user}), result);
}

lc_status path_listen(lc_loop* self, const char* path, int backlog,
                      lc_connection_callback on_connection, void* user, lc_handle** result) {
  return hand_over(
      listen_on_path(self->loop, path, connection_callback(on_connection, user), backlog), result);
}

lc_status path_connect(lc_loop* self, const char* path, lc_status_callback on_connect, void* user,
                       lc_handle** result) {
  return hand_over(connect_to_path(self->loop, path, {on_connect, user}), result);
}

lc_status tcp_bind(lc_loop* self, const lc_address* address, lc_handle** result) {
  const Result<SocketAddress> local = SocketAddress::parse(from_c(*address));
  if (!local) return to_c(local.status());
  Stream& socket = Stream::open(self->loop);
  return hand_over(socket, socket.bind(*local), result);
}

lc_status listen_on_bound(lc_handle* handle, int backlog, lc_connection_callback on_connection,
                          void* user) {
  return to_c(as<Stream>(handle).listen(backlog, [=] {
    const Result<Stream*> stream = as<Stream>(handle).accept();
    on_connection(user, to_c(stream.status()), opaque(*stream));
  }));
}

lc_status connect_from_bound(lc_handle* handle, const lc_address* address,
                             lc_status_callback on_connect, void* user) {
  const Result<SocketAddress> peer = SocketAddress::parse(from_c(*address));
  return to_c(peer ? as<Stream>(handle).connect_to(*peer, {on_connect, user}) : peer.status());
}

lc_status reset(lc_handle* handle, lc_callback on_close, void* user) {
  auto& stream = as<Stream>(handle);
  const Status status = stream.reset_on_close();
  if (status == Status::ok) stream.close({on_close, user});
  return to_c(status);
}

lc_status read_start(lc_handle* stream, lc_read_callback on_read, void* user) {
  return to_c(as<Stream>(stream).read_start_raw({on_read, user}));
}

int64_t try_write(lc_handle* stream, const char* bytes, size_t size) {
  return as<Stream>(stream).try_write_raw({bytes, size});
}

lc_status write(lc_handle* stream, const char* bytes, size_t size, lc_status_callback on_written,
                void* user) {
  return to_c(as<Stream>(stream).write_borrowed({bytes, size}, {on_written, user}));
}

lc_status open_pair(lc_loop* self, lc_handle** first, lc_handle** second) {
  const Result<std::array<Stream*, 2>> pair = Stream::open_pair(self->loop);
  *first = opaque((*pair)[0]);
  *second = opaque((*pair)[1]);
  return to_c(pair.status());
}

lc_status udp_open(lc_loop* self, const lc_address* address, lc_handle** result) {
  return hand_over(UdpSocket::open(self->loop, from_c(*address)), result);
}

lc_status udp_connect(lc_handle* socket, const lc_address* peer) {
  return to_c(as<UdpSocket>(socket).connect(from_c(*peer)));
}

lc_status receive_start(lc_handle* socket, lc_datagram_callback on_datagram, void* user) {
  const auto deliver = [=](Status status, std::string_view bytes, const Address& from) {
    const lc_address sender = address_to_c(from);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the count is its size.
    on_datagram(user, count_or_status(status, bytes.size()), bytes.data(),
                status == Status::ok ? &sender : nullptr);
  };
  return to_c(as<UdpSocket>(socket).receive_start(deliver));
}

// Calls `send` with the destination in refloop's form, or with null.
template <class Send>
auto with_destination(const lc_address* to, Send send) {
  if (to == nullptr) return send(nullptr);
  const Address address = from_c(*to);
  return send(&address);
}

int64_t try_send(lc_handle* socket, const lc_address* to, const char* bytes, size_t size) {
  const Result<size_t> sent = with_destination(to, [&](const Address* address) {
    return as<UdpSocket>(socket).try_send(address, {bytes, size});
  });
  return count_or_status(sent.status(), *sent);
}

lc_status send(lc_handle* socket, const lc_address* to, const char* bytes, size_t size,
               lc_status_callback on_sent, void* user) {
  return to_c(with_destination(to, [&](const Address* address) {
    return as<UdpSocket>(socket).send_borrowed(address, {bytes, size}, {on_sent, user});
  }));
}

}  // namespace

void add_streams(lc_adapter& table) {
  table.tcp_listen = tcp_listen;
  table.tcp_connect = tcp_connect;
  table.tcp_address = socket_address;
  table.tcp_nodelay = [](lc_handle* stream, int enabled) {
    return to_c(as<Stream>(stream).set_no_delay(enabled != 0));
  };
  table.read_start = read_start;
  table.read_stop = [](lc_handle* stream) { as<Stream>(stream).read_stop(); };
  table.try_write = try_write;
  table.write = write;
  table.shutdown = [](lc_handle* stream, lc_status_callback on_shutdown, void* user) {
    return to_c(as<Stream>(stream).shutdown({on_shutdown, user}));
  };
}

const lc_stream_pair stream_pair = {.open = open_pair};

const lc_unix_sockets unix_sockets = {.listen = path_listen, .connect = path_connect};

const lc_tcp_sockets tcp_sockets = {
    .bind = tcp_bind, .listen = listen_on_bound, .connect = connect_from_bound, .reset = reset};

const lc_udp udp = {
    .open = udp_open,
    .address = [](lc_handle* socket,
                  lc_address* address) { return socket_address(socket, 0, address); },
    .connect = udp_connect,
    .receive_start = receive_start,
    .receive_stop = [](lc_handle* socket) { as<UdpSocket>(socket).receive_stop(); },
    .try_send = try_send,
    .send = send,
};

}  // namespace adapters::reference
