// The default way to collect an outcome: make the non-blocking call.
#include "driver/driver.hpp"

#include "stream_calls.hpp"  // From linux/ or generic/.

namespace refloop::detail {

Result<std::string_view> Driver::read(Channel& channel) {
  const Result<size_t> size = read_stream(channel.socket, {read_buffer(), read_size});
  if (!size) return size.status();
  if (*size == 0) return Status::end_of_stream;
  return std::string_view(read_buffer(), *size);
}

Result<std::string_view> Driver::receive(Channel& channel, SocketAddress& sender) {
  const Result<size_t> size = receive_datagram(channel.socket, {read_buffer(), read_size}, sender);
  if (!size) return size.status();
  return std::string_view(read_buffer(), *size);
}

Result<Socket> Driver::accept(Channel& channel) { return accept_socket(channel.socket); }

Status Driver::connect(Channel& channel, const SocketAddress& peer) {
  return connect_socket(channel.socket, peer);
}

Status Driver::connect_result(Channel& channel) { return take_socket_error(channel.socket); }

Result<size_t> Driver::write(Channel& channel, std::string_view bytes) {
  return try_write(channel, bytes);
}

Result<size_t> Driver::send(Channel& channel, std::string_view bytes, const SocketAddress* to) {
  return send_bytes(channel.socket, bytes, to);
}

Result<size_t> Driver::try_write(Channel& channel, std::string_view bytes) {
  return write_stream(channel.socket, bytes);
}

}  // namespace refloop::detail
