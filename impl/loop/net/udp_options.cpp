// A datagram socket's options, and multicast groups.
#include "net/system.hpp"

namespace refloop {
namespace {

using namespace detail;

constexpr int max_hops = 255;

// Sets the option that goes with the socket's family.
template <class Ipv4Value>
Status set_ip_option(const UdpSocket& handle, int ipv4_name, int ipv6_name, int value) {
  const Result<SocketAddress> local = handle.address(Side::local);
  if (!local) return local.status();
  const Socket socket = *handle.descriptor();
  if (local->family() == AF_INET6) return set_option(socket, IPPROTO_IPV6, ipv6_name, value);
  return set_option(socket, IPPROTO_IP, ipv4_name, static_cast<Ipv4Value>(value));
}

// Empty text is the address that stands for any.
Result<SocketAddress> parse_in_family(const std::string& ip, int family) {
  if (ip.empty()) return any_address(family);
  const Result<SocketAddress> address = SocketAddress::parse({ip});
  return address && address->family() == family ? address : Status::invalid_argument;
}

in_addr ipv4_of(const SocketAddress& address) { return address_as<sockaddr_in>(address).sin_addr; }

unsigned zone_of(const SocketAddress& address) {
  return address_as<sockaddr_in6>(address).sin6_scope_id;
}

Status set_group(Socket socket, const SocketAddress& group, const SocketAddress& via, bool joined) {
  if (group.family() == AF_INET) {
    return set_option(socket, IPPROTO_IP, joined ? IP_ADD_MEMBERSHIP : IP_DROP_MEMBERSHIP,
                      ip_mreq{ipv4_of(group), ipv4_of(via)});
  }
  return set_option(socket, IPPROTO_IPV6, joined ? IPV6_JOIN_GROUP : IPV6_LEAVE_GROUP,
                    ipv6_mreq{address_as<sockaddr_in6>(group).sin6_addr, zone_of(via)});
}

#ifdef MCAST_JOIN_SOURCE_GROUP
Status set_source_group(Socket socket, const SocketAddress& group, const SocketAddress& via,
                        const SocketAddress& source, bool joined) {
  if (group.family() == AF_INET) {
    ip_mreq_source request{};  // The order of its fields differs between systems.
    request.imr_multiaddr = ipv4_of(group);
    request.imr_interface = ipv4_of(via);
    request.imr_sourceaddr = ipv4_of(source);
    return set_option(socket, IPPROTO_IP,
                      joined ? IP_ADD_SOURCE_MEMBERSHIP : IP_DROP_SOURCE_MEMBERSHIP, request);
  }
  return set_option(socket, IPPROTO_IPV6,
                    joined ? MCAST_JOIN_SOURCE_GROUP : MCAST_LEAVE_SOURCE_GROUP,
                    group_source_req{zone_of(via), address_as<sockaddr_storage>(group),
                                     address_as<sockaddr_storage>(source)});
}
#else
Status set_source_group(Socket, const SocketAddress&, const SocketAddress&, const SocketAddress&,
                        bool) {
  return Status::not_implemented;
}
#endif

}  // namespace

Status UdpSocket::set_broadcast(bool enabled) {
  const Result<Socket> socket = descriptor();
  return socket ? set_flag(*socket, SOL_SOCKET, SO_BROADCAST, enabled) : socket.status();
}

Status UdpSocket::set_ttl(int hops) {
  if (hops < 1 || hops > max_hops) return Status::invalid_argument;
  return set_ip_option<int>(*this, IP_TTL, IPV6_UNICAST_HOPS, hops);
}

Status UdpSocket::set_multicast_ttl(int hops) {
  if (hops < 0 || hops > max_hops) return Status::invalid_argument;
  return set_ip_option<MulticastValue>(*this, IP_MULTICAST_TTL, IPV6_MULTICAST_HOPS, hops);
}

Status UdpSocket::set_multicast_loop(bool enabled) {
  return set_ip_option<MulticastValue>(*this, IP_MULTICAST_LOOP, IPV6_MULTICAST_LOOP, enabled);
}

Status UdpSocket::set_multicast_interface(const std::string& interface_ip) {
  const Result<SocketAddress> local = address(Side::local);
  const Result<SocketAddress> via =
      interface_ip.empty() ? any_address(local->family()) : SocketAddress::parse({interface_ip});
  if (!via) return via.status();
  if (!local) return local.status();
  if (via->family() == AF_INET) {
    return set_option(*descriptor(), IPPROTO_IP, IP_MULTICAST_IF, ipv4_of(*via));
  }
  return set_option(*descriptor(), IPPROTO_IPV6, IPV6_MULTICAST_IF, zone_of(*via));
}

Status UdpSocket::set_membership(const Membership& membership, bool joined) {
  const Result<SocketAddress> group = SocketAddress::parse({membership.group});
  if (!group) return group.status();
  const Result<SocketAddress> via = parse_in_family(membership.interface_ip, group->family());
  const Result<SocketAddress> source = parse_in_family(membership.source, group->family());
  if (!via || !source) return Status::invalid_argument;
  if (!descriptor()) {
    const Status status = bind(any_address(group->family()), {.reuse_address = true});
    if (status != Status::ok) return status;
  }
  if (membership.source.empty()) return set_group(*descriptor(), *group, *via, joined);
  return set_source_group(*descriptor(), *group, *via, *source, joined);
}

}  // namespace refloop
