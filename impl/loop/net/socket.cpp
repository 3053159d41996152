// The socket calls and options on which POSIX and Winsock agree.
#include "net/system.hpp"

namespace refloop {
namespace detail {

Status bind_socket(Socket socket, const SocketAddress& address, BindOptions options) {
  const int family = address.family();
  if (options.ipv6_only && family != AF_INET6) return Status::invalid_argument;
  if (const Status status = apply_bind_options(socket, family, options); status != Status::ok) {
    return status;
  }
  // Systems differ in their default. Those that refuse have no dual-stack sockets.
  if (family == AF_INET6) set_flag(socket, IPPROTO_IPV6, IPV6_V6ONLY, options.ipv6_only);
  const Status status = status_of(bind(socket, address.get(), length_of(address)));
  // Systems also differ on an address of the wrong family, and on a path in a missing folder.
  if (status == Status::family_not_supported) return Status::invalid_argument;
  return status == Status::not_found ? Status::access_denied : status;
}

Status listen_on_socket(Socket socket, int backlog) { return status_of(listen(socket, backlog)); }

Status connect_socket(Socket socket, const SocketAddress& peer) {
  const SocketAddress to = reachable(peer);
  if (retry_interrupted([&] { return connect(socket, to.get(), length_of(to)); }) == 0) {
    return Status::ok;
  }
  return connect_is_under_way() ? Status::ok : last_error();
}

Status disconnect_socket(Socket socket) {
  const Status status = connect_socket(socket, {.size = sizeof(sockaddr_in6)});
  // The BSDs disconnect, and then complain about the empty address.
  const bool is_complaint =
      status == Status::family_not_supported || status == Status::invalid_argument;
  return is_complaint ? Status::ok : status;
}

Status take_socket_error(Socket socket) {
  const Result<int> code = get_option(socket, SOL_SOCKET, SO_ERROR);
  return code ? translate_error(*code) : code.status();
}

Status end_sending(Socket socket) { return status_of(shutdown(socket, sending_side)); }

Status set_socket_no_delay(Socket socket, bool enabled) {
  return set_flag(socket, IPPROTO_TCP, TCP_NODELAY, enabled);
}

Status set_socket_keep_alive(Socket socket, std::optional<KeepAlive> probing) {
  const Status status = set_flag(socket, SOL_SOCKET, SO_KEEPALIVE, probing.has_value());
  if (status != Status::ok || !probing.has_value()) return status;
  const auto [idle_s, interval_s, probes] = *probing;
  if (idle_s == 0 || interval_s == 0 || probes == 0) return Status::invalid_argument;
  return set_keep_alive_times(socket, *probing);
}

Status set_socket_resets(Socket socket) {
  const Status status = set_option(socket, SOL_SOCKET, SO_LINGER, linger{1, 0});
  // Some systems refuse options once the connection has ended, and there is then nothing to reset.
  return status == Status::invalid_argument ? Status::ok : status;
}

namespace {

int buffer_option(Direction direction) {
  return direction == Direction::receive ? SO_RCVBUF : SO_SNDBUF;
}

}  // namespace
}  // namespace detail

Result<int> SocketHandle::buffer_size(Direction direction) const {
  const Result<NativeSocket> socket = descriptor();
  if (!socket) return socket.status();
  return detail::get_option(*socket, SOL_SOCKET, detail::buffer_option(direction));
}

Status SocketHandle::set_buffer_size(Direction direction, int bytes) {
  const Result<NativeSocket> socket = descriptor();
  if (!socket) return socket.status();
  return detail::set_option(*socket, SOL_SOCKET, detail::buffer_option(direction), bytes);
}

}  // namespace refloop
