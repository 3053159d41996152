// The socket calls on which POSIX and Winsock agree.
#include "net/socket.hpp"

#include <algorithm>
#include <climits>
#include <string>

#include "socket_api.hpp"  // From posix/ or windows/.

namespace refloop::detail {
namespace {

Status status_of(int result) { return result == 0 ? Status::ok : last_error(); }

template <class Value>
Status set_option(Socket socket, int level, int name, const Value& value) {
  return status_of(
      setsockopt(socket, level, name, reinterpret_cast<const char*>(&value), sizeof value));
}

template <class Call>
Result<size_t> transfer(Call call) {
  const auto count = retry_interrupted(call);
  if (count < 0) return last_error();
  return static_cast<size_t>(count);
}

TransferSize capped(size_t size) {
  return static_cast<TransferSize>(std::min<size_t>(size, INT_MAX));
}

template <class Query>
Result<SocketAddress> query_address(Query query, Socket socket) {
  SocketAddress address;
  if (query(socket, address.get(), &address.size) != 0) return last_error();
  return address;
}

}  // namespace

Result<SocketAddress> SocketAddress::parse(const Address& address) {
  if (address.ip.find('\0') != std::string::npos) return Status::invalid_argument;
  SocketAddress result;
  if (sockaddr_in v4{}; inet_pton(AF_INET, address.ip.c_str(), &v4.sin_addr) == 1) {
    v4.sin_family = AF_INET;
    v4.sin_port = htons(address.port);
    std::memcpy(result.storage.data(), &v4, sizeof v4);
    result.size = sizeof v4;
    return result;
  }
  const size_t zone = address.ip.find('%');
  sockaddr_in6 v6{};
  if (inet_pton(AF_INET6, address.ip.substr(0, zone).c_str(), &v6.sin6_addr) != 1) {
    return Status::invalid_argument;
  }
  v6.sin6_family = AF_INET6;
  v6.sin6_port = htons(address.port);
  if (zone != std::string::npos) v6.sin6_scope_id = zone_index(&address.ip[zone + 1]);
  std::memcpy(result.storage.data(), &v6, sizeof v6);
  result.size = sizeof v6;
  return result;
}

Result<Address> SocketAddress::to_text() const {
  std::array<char, INET6_ADDRSTRLEN> ip{};
  if (family() == AF_INET) {
    sockaddr_in v4;
    std::memcpy(&v4, storage.data(), sizeof v4);
    inet_ntop(AF_INET, &v4.sin_addr, ip.data(), ip.size());
    return Address{ip.data(), ntohs(v4.sin_port)};
  }
  if (family() != AF_INET6) return Status::not_supported;
  sockaddr_in6 v6;
  std::memcpy(&v6, storage.data(), sizeof v6);
  inet_ntop(AF_INET6, &v6.sin6_addr, ip.data(), ip.size());
  return Address{ip.data(), ntohs(v6.sin6_port)};
}

int SocketAddress::family() const {
  sockaddr header;
  std::memcpy(&header, storage.data(), sizeof header);
  return header.sa_family;
}

Status bind_socket(Socket socket, const SocketAddress& address) {
  // Systems differ in their default. Those that refuse have no dual-stack sockets.
  if (address.family() == AF_INET6) set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
  return status_of(bind(socket, address.get(), address.size));
}

Status listen_on_socket(Socket socket, int backlog) { return status_of(listen(socket, backlog)); }

Status connect_socket(Socket socket, const SocketAddress& peer) {
  if (retry_interrupted([&] { return connect(socket, peer.get(), peer.size); }) == 0) {
    return Status::ok;
  }
  return connect_is_under_way() ? Status::ok : last_error();
}

Status take_socket_error(Socket socket) {
  int code = 0;
  SocketLength size = sizeof code;
  if (getsockopt(socket, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&code), &size) != 0) {
    return last_error();
  }
  return translate_error(code);
}

Status end_sending(Socket socket) { return status_of(shutdown(socket, sending_side)); }

Status set_socket_no_delay(Socket socket, bool enabled) {
  return set_option(socket, IPPROTO_TCP, TCP_NODELAY, enabled ? 1 : 0);
}

void reset_on_close(Socket socket) { set_option(socket, SOL_SOCKET, SO_LINGER, linger{1, 0}); }

Result<SocketAddress> local_address_of(Socket socket) { return query_address(getsockname, socket); }

Result<SocketAddress> peer_address_of(Socket socket) { return query_address(getpeername, socket); }

Result<size_t> send_bytes(Socket socket, std::string_view bytes, const SocketAddress* to) {
  const Result<size_t> sent = transfer([&] {
    const TransferSize size = capped(bytes.size());
    if (to == nullptr) return send(socket, bytes.data(), size, send_flags);
    return sendto(socket, bytes.data(), size, send_flags, to->get(), to->size);
  });
  // The BSDs say this when an interface's queue is full for the moment.
  return sent.status() == Status::no_buffer_space ? Status::would_block : sent;
}

Result<size_t> receive_bytes(Socket socket, std::span<char> buffer) {
  return transfer([&] { return recv(socket, buffer.data(), capped(buffer.size()), 0); });
}

Result<size_t> receive_datagram(Socket socket, std::span<char> buffer, SocketAddress& sender) {
  return transfer([&] {
    return recvfrom(socket, buffer.data(), capped(buffer.size()), 0, sender.get(), &sender.size);
  });
}

}  // namespace refloop::detail
