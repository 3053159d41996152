#include "support/network.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>

namespace bench {
namespace {

int checked(int result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

sockaddr_in loopback(uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

sockaddr_un local(const std::string& path) {
  sockaddr_un address = {.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  return address;
}

// `call` is bind() or connect(). Accepted sockets inherit the options.
template <class Address>
int open_with(decltype(&::connect) call, const Address& address) {
  const auto* generic = reinterpret_cast<const sockaddr*>(&address);
  const int opened = checked(socket(generic->sa_family, SOCK_STREAM, 0), "socket");
  if (generic->sa_family == AF_INET) {
    const int on = 1;
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    // Or thousands of closed connections would hold their ports for a minute.
    const linger reset = {.l_onoff = 1, .l_linger = 0};
    setsockopt(opened, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  }
  checked(call(opened, generic, sizeof address), "bind or connect");
  return opened;
}

}  // namespace

std::string_view message(int64_t size) {
  static const std::string longest = std::string(longest_message - 1, 'x') + end_of_message;
  return std::string_view(longest).substr(longest_message - size);
}

int connect_to_port(uint16_t port) { return open_with(::connect, loopback(port)); }

Listener::Listener(Transport transport) {
  if (transport == Transport::tcp) {
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    socket_ = open_with(bind, address);
    checked(getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
    port_ = ntohs(address.sin_port);
  } else {
    path_ = "bench-" + std::to_string(getpid()) + ".socket";
    socket_ = open_with(bind, local(path_));
  }
  checked(listen(socket_, SOMAXCONN), "listen");
}

Listener::~Listener() {
  close(socket_);
  if (!path_.empty()) unlink(path_.c_str());
}

int Listener::connect() const {
  return path_.empty() ? connect_to_port(port_) : open_with(::connect, local(path_));
}

int Listener::accept() const { return checked(::accept(socket_, nullptr, nullptr), "accept"); }

std::array<int, 2> open_socket_pair(Transport transport) {
  if (transport == Transport::tcp) {
    static const Listener listener(transport);
    return {listener.connect(), listener.accept()};
  }
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), "socketpair");
  return ends;
}

int without_blocking(int socket) {
  checked(fcntl(socket, F_SETFL, O_NONBLOCK), "fcntl");
  return socket;
}

void run_client(std::span<const int> sockets, size_t active, std::string_view request) {
  const int poller = checked(epoll_create1(0), "epoll_create1");
  for (size_t index = 0; index < sockets.size(); ++index) {
    epoll_event event = {.events = EPOLLIN, .data = {.u64 = index}};
    checked(epoll_ctl(poller, EPOLL_CTL_ADD, sockets[index], &event), "epoll_ctl");
  }
  const auto ask = [&](size_t index) {
    send(sockets[index], request.data(), request.size(), MSG_NOSIGNAL);
  };
  for (size_t index = 0; index < active; ++index) ask(index);

  std::array<epoll_event, 256> events;
  std::array<char, longest_message> answer;
  for (;;) {
    const int count = epoll_wait(poller, events.data(), events.size(), -1);
    for (int event = 0; event < count; ++event) {
      const size_t index = events[event].data.u64;
      const ssize_t size = recv(sockets[index], answer.data(), answer.size(), 0);
      if (size <= 0) return;
      if (answer[size - 1] == end_of_message) ask(next_connection(index, sockets.size(), active));
    }
  }
}

ClientProcess::ClientProcess(std::span<const int> sockets, size_t active, std::string_view request)
    : pid_(checked(fork(), "fork")) {
  if (pid_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    try {
      run_client(sockets, active, request);
    } catch (const std::system_error&) {
      _exit(2);
    }
    _exit(1);
  }
  for (const int socket : sockets) close(socket);
}

ClientProcess::~ClientProcess() {
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

}  // namespace bench
