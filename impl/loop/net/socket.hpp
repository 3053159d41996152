// Non-blocking socket calls with errors as values.
#pragma once

#include <refloop/net.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "socket_type.hpp"  // From posix/ or windows/.

struct sockaddr;

namespace refloop::detail {

struct SocketAddress {
  static Result<SocketAddress> parse(const Address& address);
  // Status::not_supported unless it is IPv4 or IPv6.
  Result<Address> to_text() const;
  int family() const;

  sockaddr* get() { return reinterpret_cast<sockaddr*>(storage.data()); }
  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(storage.data()); }

  alignas(8) std::array<unsigned char, 128> storage{};
  SocketLength size = 128;
};

enum class Transport { stream, datagram };

// Each platform has its own of these. A new socket is non-blocking, and no child inherits it.
Result<Socket> open_socket(int family, Transport transport);
Result<std::array<Socket, 2>> open_socket_pair();
Result<Socket> accept_socket(Socket listener);
void close_socket(Socket socket);
// Lets a listener bind to a port that closed connections still linger on.
void allow_rebinding(Socket socket);
// Translates errno, or a Winsock or Win32 code. A connection in progress is Status::would_block.
Status translate_error(int code);
// The outcome of this thread's last failed call.
Status last_error();

// These are written once.
Status bind_socket(Socket socket, const SocketAddress& address);
Status listen_on_socket(Socket socket, int backlog);
// Status::ok when the connection is made or under way.
Status connect_socket(Socket socket, const SocketAddress& peer);
Status take_socket_error(Socket socket);
Status end_sending(Socket socket);
Status set_socket_no_delay(Socket socket, bool enabled);
// Makes closing the socket reset its connection.
void reset_on_close(Socket socket);
Result<SocketAddress> local_address_of(Socket socket);
Result<SocketAddress> peer_address_of(Socket socket);
Result<size_t> send_bytes(Socket socket, std::string_view bytes, const SocketAddress* to);
Result<size_t> receive_bytes(Socket socket, std::span<char> buffer);
Result<size_t> receive_datagram(Socket socket, std::span<char> buffer, SocketAddress& sender);

}  // namespace refloop::detail
