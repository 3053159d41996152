// Addresses as text and in the system's form.
#include <string>

#include "net/system.hpp"

namespace refloop {

using detail::address_as;
using detail::address_from;

Result<SocketAddress> SocketAddress::parse(const Address& address) {
  if (address.ip.find('\0') != std::string::npos) return Status::invalid_argument;
  if (sockaddr_in v4{}; inet_pton(AF_INET, address.ip.c_str(), &v4.sin_addr) == 1) {
    v4.sin_family = AF_INET;
    v4.sin_port = htons(address.port);
    return address_from(&v4, sizeof v4);
  }
  const size_t zone = address.ip.find('%');
  sockaddr_in6 v6{};
  if (inet_pton(AF_INET6, address.ip.substr(0, zone).c_str(), &v6.sin6_addr) != 1) {
    return Status::invalid_argument;
  }
  v6.sin6_family = AF_INET6;
  v6.sin6_port = htons(address.port);
  if (zone != std::string::npos) v6.sin6_scope_id = detail::zone_index(&address.ip[zone + 1]);
  return address_from(&v6, sizeof v6);
}

Result<SocketAddress> SocketAddress::copy_of(const sockaddr& native) {
  if (native.sa_family == AF_INET) return address_from(&native, sizeof(sockaddr_in));
  if (native.sa_family == AF_INET6) return address_from(&native, sizeof(sockaddr_in6));
  if (native.sa_family == AF_UNIX) return address_from(&native, sizeof(sockaddr_un));
  return Status::invalid_argument;
}

Result<Address> SocketAddress::to_text() const {
  std::array<char, INET6_ADDRSTRLEN> ip{};
  if (family() == AF_INET) {
    const auto v4 = address_as<sockaddr_in>(*this);
    inet_ntop(AF_INET, &v4.sin_addr, ip.data(), ip.size());
    return Address{ip.data(), ntohs(v4.sin_port)};
  }
  if (family() != AF_INET6) return Status::not_supported;
  const auto v6 = address_as<sockaddr_in6>(*this);
  inet_ntop(AF_INET6, &v6.sin6_addr, ip.data(), ip.size());
  return Address{ip.data(), ntohs(v6.sin6_port)};
}

int SocketAddress::family() const { return address_as<sockaddr>(*this).sa_family; }

Result<SocketAddress> SocketHandle::address(Side side) const {
  const Result<NativeSocket> socket = descriptor();
  return socket ? detail::address_of(*socket, side) : socket.status();
}

Result<Address> SocketHandle::local_address() const {
  const Result<SocketAddress> found = address(Side::local);
  return found ? found->to_text() : found.status();
}

Result<Address> SocketHandle::peer_address() const {
  const Result<SocketAddress> found = address(Side::peer);
  return found ? found->to_text() : found.status();
}

namespace detail {

const int default_family = AF_INET;

bool is_path(const SocketAddress& address) { return address.family() == AF_UNIX; }

SocketAddress any_address(int family) {
  return *SocketAddress::parse({family == AF_INET6 ? "::" : "0.0.0.0", 0});
}

Result<SocketAddress> address_of(Socket socket, Side side) {
  SocketAddress address;
  SocketLength size = sizeof address.storage;
  const auto query = side == Side::local ? getsockname : getpeername;
  if (query(socket, address.get(), &size) != 0) return last_error();
  address.size = static_cast<uint32_t>(size);
  return address;
}

}  // namespace detail
}  // namespace refloop
