#include "driver/iocp_socket.hpp"

#include <mswsock.h>

#include <utility>

namespace refloop::detail {
namespace {

// AcceptEx wants 16 bytes more than the largest address, twice.
constexpr DWORD accept_address_size = sizeof(sockaddr_storage) + 16;

// These functions belong to the socket's provider, not to Winsock.
template <class Function>
Function provider_function(Socket socket, GUID id) {
  Function function = nullptr;
  DWORD size = 0;
  WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &id, sizeof id, &function, sizeof function,
           &size, nullptr, nullptr);
  return function;
}

// Windows repeats a SYN that was refused, so ECONNREFUSED would take two seconds.
void fail_at_first_refusal(Socket socket) {
  // Before Windows 10 1709, which also added this option, the value below means 254 repeats.
  constexpr int tcp_keep_idle = 3;
  if (!get_option(socket, IPPROTO_TCP, tcp_keep_idle)) return;
  TCP_INITIAL_RTO_PARAMETERS never = {TCP_INITIAL_RTO_UNSPECIFIED_RTT,
                                      TCP_INITIAL_RTO_NO_SYN_RETRANSMISSIONS};
  control_socket(socket, SIO_TCP_INITIAL_RTO, never);
}

void drop_connection(Socket socket) {
  set_socket_resets(socket);
  close_socket(socket);
}

}  // namespace

void SocketChannel::begin_input() {
  if (kind == ChannelKind::listener) return start_accepting();
  if (connecting_) return;
  const bool is_stream = kind == ChannelKind::stream;
  input.buffer.resize(is_stream ? first_read_size : UdpSocket::largest_datagram);
  WSABUF bytes = input.bytes();
  receive_flags_ = 0;
  sender_size_ = sizeof sender_.storage;
  input.started(
      0 == (is_stream ? WSARecv(socket, &bytes, 1, nullptr, &receive_flags_, input.fresh(), nullptr)
                      : WSARecvFrom(socket, &bytes, 1, nullptr, &receive_flags_, sender_.get(),
                                    &sender_size_, input.fresh(), nullptr)));
}

void SocketChannel::start_accepting() {
  const auto accept_ex = provider_function<LPFN_ACCEPTEX>(socket, WSAID_ACCEPTEX);
  const Result<Socket> made =
      open_socket(address_of(socket, Side::local)->family(), Transport::stream);
  if (!made) {
    input.end(made.status());
    return;
  }
  accepted_ = *made;
  input.buffer.resize(size_t{2} * accept_address_size);
  DWORD size = 0;
  input.started(accept_ex != nullptr &&
                accept_ex(socket, accepted_, input.buffer.data(), 0, accept_address_size,
                          accept_address_size, &size, input.fresh()) != FALSE);
}

Result<size_t> SocketChannel::collect_datagram(IncomingDatagram& datagram) {
  const Result<size_t> size = input.collect_into(datagram.buffer);
  if (!size) return size;
  datagram.size = size;
  datagram.sender = address_from(sender_.get(), static_cast<size_t>(sender_size_));
  datagram.truncated = static_cast<bool>(input.collect());
  return size_t{1};
}

Result<Socket> SocketChannel::collect_connection() {
  if (input.idle()) return accept_socket(socket);
  const Status status = input.collect().status();
  if (input.in_flight()) return status;
  const Socket connection = std::exchange(accepted_, no_socket);
  if (status != Status::ok) {
    if (connection != no_socket) close_socket(connection);
    return status;
  }
  // Without this, the socket knows neither of its addresses and cannot shut down.
  setsockopt(connection, SOL_SOCKET, SO_UPDATE_ACCEPT_CONTEXT,
             reinterpret_cast<const char*>(&socket), sizeof socket);
  return connection;
}

Status SocketChannel::start_connecting(const SocketAddress& peer) {
  const auto connect_ex = provider_function<LPFN_CONNECTEX>(socket, WSAID_CONNECTEX);
  if (connect_ex == nullptr) return last_error();
  // ConnectEx does not bind by itself.
  if (!address_of(socket, Side::local)) {
    const Status bound = bind_socket(socket, any_address(peer.family()));
    if (bound != Status::ok) return bound;
  }
  destination_ = reachable(peer);
  if (is_loopback(destination_)) fail_at_first_refusal(socket);
  output.started(connect_ex(socket, destination_.get(), length_of(destination_), nullptr, 0,
                            nullptr, output.fresh()) != FALSE);
  connecting_ = output.in_flight();
  return connecting_ ? Status::ok : output.collect().status();
}

Status SocketChannel::collect_connect() {
  const Status status = output.collect().status();
  connecting_ = output.in_flight();
  if (status == Status::ok) setsockopt(socket, SOL_SOCKET, SO_UPDATE_CONNECT_CONTEXT, nullptr, 0);
  return status;
}

void SocketChannel::begin_output(const SocketAddress* to) {
  WSABUF copy = output.bytes();
  if (to == nullptr) {
    output.started(WSASend(socket, &copy, 1, nullptr, 0, output.fresh(), nullptr) == 0);
    return;
  }
  destination_ = reachable(*to);
  output.started(WSASendTo(socket, &copy, 1, nullptr, 0, destination_.get(),
                           length_of(destination_), output.fresh(), nullptr) == 0);
}

Result<size_t> SocketChannel::outcome_of(Operation& operation) {
  DWORD size = 0;
  DWORD flags = 0;
  if (WSAGetOverlappedResult(socket, &operation, &size, FALSE, &flags) == FALSE) {
    return last_error();
  }
  return size_t{size};
}

void SocketChannel::release() {
  // The peer must learn of data that nobody read, as if it had stayed in the kernel.
  const bool has_unread = input.ended() && *input.result > 0;
  if (kind == ChannelKind::stream && has_unread) set_socket_resets(socket);
  if (accepted_ != no_socket) drop_connection(std::exchange(accepted_, no_socket));
  close_socket(socket);
}

}  // namespace refloop::detail
