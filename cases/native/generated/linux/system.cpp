#include <sys/socket.h>

#include "generated/vocabulary.hpp"
#include "peers.hpp"

namespace native::generated {
namespace {

// Programs assume that a loopback packet has arrived when its send returns.
bool loopback_is_prompt() {
  const auto [near, far] = tcp_ends();
  linger_not(near);
  int late = 0;
  for (int trial = 0; trial < 50; ++trial) {
    send(near.get(), "x", 1, 0);
    late += drain(far).bytes.size() == 1 ? 0 : 1;
  }
  return late == 0;
}

int buffer_size(const Descriptor& socket, int option) {
  int size = 0;
  socklen_t length = sizeof size;
  getsockopt(socket.get(), SOL_SOCKET, option, &size, &length);
  return size;
}

// Programs stay within Linux's default sizes, or go well past whatever the size is.
bool buffers_are_ample() {
  constexpr int ample = 200'000;
  return socket_capacity() >= ample && pipe_capacity() >= size_t{1} << 16 &&
         buffer_size(socket_ends().second, SO_SNDBUF) >= ample &&
         buffer_size(bound_socket(SOCK_DGRAM), SO_RCVBUF) >= ample;
}

}  // namespace

std::vector<Verb> system_verbs() {
  std::vector<Verb> joined;
  for (const auto& part :
       {connection_verbs(), stream_verbs(), udp_verbs(), watcher_verbs(), process_verbs()}) {
    joined.insert(joined.end(), part.begin(), part.end());
  }
  return joined;
}

bool is_built(const Family& /*family*/) { return true; }

bool system_suits(const Family& family) {
  if (uses_network(family) && !loopback_is_prompt()) return false;
  return !std::string_view(family.header.needs).starts_with("linux-sockets") || buffers_are_ample();
}

}  // namespace native::generated
