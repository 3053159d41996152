#include "driver/iocp_channel.hpp"

#include <mswsock.h>

#include <algorithm>
#include <utility>

namespace refloop::detail {
namespace {

// Every reading stream holds one such buffer, so it is small. The rest is read on collection.
constexpr size_t first_read_size = size_t{8} * 1024;
constexpr size_t largest_send = size_t{256} * 1024;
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

OVERLAPPED* Operation::fresh() {
  static_cast<OVERLAPPED&>(*this) = {};
  return this;
}

void Operation::started(bool succeeded) {
  const int error = succeeded ? 0 : WSAGetLastError();
  if (error == 0 || error == WSA_IO_PENDING) {
    state = State::in_flight;
  } else {
    end(translate_error(error));
  }
}

void Operation::end(Result<size_t> outcome) {
  state = State::ended;
  result = outcome;
}

Result<size_t> Operation::collect() {
  if (!ended()) return Status::would_block;
  state = State::idle;
  return result;
}

Result<size_t> Operation::collect_into(std::span<char> into) {
  const Result<size_t> held = collect();
  const size_t size = std::min(*held, into.size());
  std::copy_n(buffer.begin(), size, into.begin());
  if (size == *held) return held;
  buffer.erase(buffer.begin(), buffer.begin() + static_cast<ptrdiff_t>(size));
  end(*held - size);
  return size;
}

void OverlappedChannel::start_input() {
  if ((wanted & io_input) == 0 || !input.idle() || connecting_) return;
  if (kind == ChannelKind::listener) {
    start_accepting();
    return;
  }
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

void OverlappedChannel::start_accepting() {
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

Result<size_t> OverlappedChannel::collect_datagram(IncomingDatagram& datagram) {
  const Result<size_t> size = input.collect_into(datagram.buffer);
  if (!size) return size;
  datagram.size = size;
  datagram.sender = address_from(sender_.get(), static_cast<size_t>(sender_size_));
  datagram.truncated = static_cast<bool>(input.collect());
  return size_t{1};
}

Result<Socket> OverlappedChannel::collect_connection() {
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

Status OverlappedChannel::start_connecting(const SocketAddress& peer) {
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

Status OverlappedChannel::collect_connect() {
  const Status status = output.collect().status();
  connecting_ = output.in_flight();
  if (status == Status::ok) setsockopt(socket, SOL_SOCKET, SO_UPDATE_CONNECT_CONTEXT, nullptr, 0);
  return status;
}

void OverlappedChannel::start_sending(std::span<const Slice> parts, const SocketAddress* to) {
  output.buffer.clear();
  for (const Slice& part : parts) {
    const size_t size = std::min(part.size, largest_send - output.buffer.size());
    output.buffer.insert(output.buffer.end(), part.data, part.data + size);
  }
  WSABUF copy = output.bytes();
  if (to == nullptr) {
    output.started(WSASend(socket, &copy, 1, nullptr, 0, output.fresh(), nullptr) == 0);
    return;
  }
  destination_ = reachable(*to);
  output.started(WSASendTo(socket, &copy, 1, nullptr, 0, destination_.get(),
                           length_of(destination_), output.fresh(), nullptr) == 0);
}

void OverlappedChannel::complete(Operation& operation) {
  DWORD size = 0;
  DWORD flags = 0;
  if (closed()) {
    operation.end(Status::cancelled);
  } else if (WSAGetOverlappedResult(socket, &operation, &size, FALSE, &flags) == FALSE) {
    operation.end(last_error());
  } else {
    operation.end(size_t{size});
  }
  if (&operation == &output) output.buffer = std::vector<char>();
}

// With no send in flight, a write can always get further: at worst it starts one.
IoBits OverlappedChannel::ready() const {
  return wanted & ((input.ended() ? io_input : 0) | (output.in_flight() ? 0 : io_output));
}

void OverlappedChannel::cancel() {
  if (lent_to_kernel()) CancelIoEx(reinterpret_cast<HANDLE>(socket), nullptr);
}

void OverlappedChannel::close() {
  // The peer must learn of data that nobody read, as if it had stayed in the kernel.
  const bool has_unread = input.ended() && *input.result > 0;
  if (kind == ChannelKind::stream && has_unread) set_socket_resets(socket);
  if (accepted_ != no_socket) drop_connection(std::exchange(accepted_, no_socket));
  close_socket(std::exchange(socket, no_socket));
}

}  // namespace refloop::detail
