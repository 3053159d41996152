#include "wire.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <span>

#include "noise.hpp"

namespace noise {
namespace {

constexpr int64_t longest_transit_ns = 16 * millisecond;
// A bound on the real time that late delivery costs a run.
constexpr int64_t all_transits_ns = 100 * millisecond;
constexpr uint32_t incoming_events = EPOLLIN | EPOLLRDHUP | EPOLLHUP | EPOLLERR;

struct Packet {
  Payload payload;
  uint16_t from_port;
  uint16_t to_port;
  int64_t size;
  int64_t arrival_ns;
};

// Oldest first. A datagram stays until it is read, since the kernel does not tell how many wait.
std::array<Packet, 1024> packets;
size_t packet_count;
int64_t last_arrival_ns;
int64_t spent_ns;
std::atomic_flag busy;

// Not a mutex, since unlocking one is itself a source of noise.
struct Lock {
  Lock() {
    while (busy.test_and_set()) sched_yield();
  }
  ~Lock() { busy.clear(); }
};

std::span<Packet> on_wire() { return {packets.data(), packet_count}; }

template <class Predicate>
void forget(Predicate unwanted) {
  packet_count -= std::ranges::remove_if(on_wire(), unwanted).size();
}

// The total size of such packets that have yet to reach the socket.
int64_t under_way(Payload payload, const Endpoint& socket) {
  const Lock lock;
  const int64_t now_ns = real_ns(CLOCK_MONOTONIC);
  int64_t size = 0;
  for (const Packet& packet : on_wire()) {
    const bool from_peer = socket.peer_port == 0 || packet.from_port == socket.peer_port;
    if (packet.payload == payload && packet.to_port == socket.port && from_peer &&
        packet.arrival_ns > now_ns) {
      size += packet.size;
    }
  }
  return size;
}

Packet* next_datagram(const Endpoint& socket) {
  const auto found = std::ranges::find_if(on_wire(), [&](const Packet& packet) {
    return packet.payload == Payload::datagram && packet.to_port == socket.port;
  });
  return found == on_wire().end() ? nullptr : &*found;
}

bool is_late(const Packet* packet) {
  return packet != nullptr && packet->arrival_ns > real_ns(CLOCK_MONOTONIC);
}

}  // namespace

std::optional<Endpoint> endpoint_of(int fd) {
  if (settings().late_delivery == 0 || !script_started()) return std::nullopt;
  // Both families keep the port in the same place.
  sockaddr_in6 local{};
  sockaddr_in6 peer{};
  socklen_t size = sizeof local;
  if (getsockname(fd, reinterpret_cast<sockaddr*>(&local), &size) != 0) return std::nullopt;
  if (local.sin6_family != AF_INET && local.sin6_family != AF_INET6) return std::nullopt;
  getpeername(fd, reinterpret_cast<sockaddr*>(&peer), &size);
  int type = 0;
  size = sizeof type;
  getsockopt(fd, SOL_SOCKET, SO_TYPE, &type, &size);
  return Endpoint{fd, type == SOCK_DGRAM, local.sin6_port, peer.sin6_port};
}

void send_packet(Payload payload, uint16_t from_port, uint16_t to_port, int64_t size) {
  const Lock lock;
  const int64_t now_ns = real_ns(CLOCK_MONOTONIC);
  forget([&](const Packet& packet) {
    return packet.payload != Payload::datagram && packet.arrival_ns <= now_ns;
  });
  if (packet_count == packets.size()) return;
  last_arrival_ns = std::max(last_arrival_ns, now_ns);
  if (spent_ns < all_transits_ns && random_below(3) != 0) {
    const int64_t transit_ns = random_duration_ns(longest_transit_ns);
    spent_ns += transit_ns;
    last_arrival_ns += transit_ns;
  }
  packets[packet_count++] = {payload, from_port, to_port, size, last_arrival_ns};
}

uint32_t hidden_events(const Endpoint& socket) {
  if (socket.datagrams) {
    const Lock lock;
    return is_late(next_datagram(socket)) ? uint32_t{EPOLLIN} : 0;
  }
  tcp_info info{};
  socklen_t size = sizeof info;
  getsockopt(socket.fd, IPPROTO_TCP, TCP_INFO, &info, &size);
  if (info.tcpi_state == TCP_LISTEN) {
    // For a listener, this field is the length of the backlog.
    const int64_t late = under_way(Payload::connection, socket);
    return late > 0 && info.tcpi_unacked <= late ? incoming_events : 0;
  }
  if (under_way(Payload::answer, socket) > 0) return incoming_events | EPOLLOUT;
  const std::optional<int64_t> arrived = arrived_bytes(socket);
  if (!arrived) return 0;
  return *arrived == 0 ? incoming_events : incoming_events & ~uint32_t{EPOLLIN};
}

std::optional<int64_t> arrived_bytes(const Endpoint& socket) {
  const int64_t late = under_way(Payload::bytes, socket);
  if (late == 0 && under_way(Payload::end, socket) == 0) return std::nullopt;
  int waiting = 0;
  ioctl(socket.fd, FIONREAD, &waiting);
  return std::max<int64_t>(waiting - late, 0);
}

bool take_datagram(const Endpoint& socket) {
  const Lock lock;
  Packet* const next = next_datagram(socket);
  if (is_late(next)) return false;
  forget([&](const Packet& packet) { return &packet == next; });
  return true;
}

}  // namespace noise
