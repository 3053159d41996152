#include "peers.hpp"

#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "common/posix.hpp"

namespace native::generated {
namespace {

constexpr int socket_flags = SOCK_NONBLOCK | SOCK_CLOEXEC;
constexpr size_t text_period = 23;
constexpr size_t largest_capacity = size_t{16} << 20;

// A peer that cannot be set up is no fault of the loop's, so this is a wrong call and no verdict.
int checked(int result, const char* what) {
  if (result >= 0) return result;
  std::perror(what);
  std::_Exit(2);
}

template <class Value>
void set_option(const Descriptor& socket, int level, int name, Value value) {
  setsockopt(socket.get(), level, name, &value, sizeof value);
}

// Room for all that a program sends, and no waiting for acknowledgements.
Descriptor tuned(int number) {
  Descriptor socket(number);
  set_option(socket, SOL_SOCKET, SO_SNDBUF, 200'000);
  set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
  return socket;
}

Descriptor open_socket(int family, int type) {
  return tuned(checked(socket(family, type | socket_flags, 0), "socket"));
}

template <class Where>
adapters::SocketAddress parsed(const Where& where) {
  adapters::SocketAddress address;
  address.parse(where);
  return address;
}

void wait_for(const Descriptor& descriptor, short events) {
  pollfd awaited = {.fd = descriptor.get(), .events = events};
  poll(&awaited, 1, 1000);
}

size_t capacity_of(const Descriptor& writer) {
  const std::string chunk(size_t{1} << 16, 'x');
  size_t total = 0;
  for (ssize_t taken = 0; taken >= 0 && total < largest_capacity;) {
    total += static_cast<size_t>(taken);
    taken = write(writer.get(), chunk.data(), chunk.size());
  }
  return total;
}

size_t longest_text() {
  return 3 * std::max({socket_capacity(), pipe_capacity(), size_t{1} << 17});
}

}  // namespace

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  const Descriptor earlier(std::exchange(number_, other.release()));
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Ends socket_ends() {
  int numbers[2];
  checked(socketpair(AF_UNIX, SOCK_STREAM | socket_flags, 0, numbers), "socketpair");
  return {Descriptor(numbers[0]), tuned(numbers[1])};
}

Ends pipe_ends(bool loop_reads) {
  int numbers[2];
  checked(pipe2(numbers, O_NONBLOCK | O_CLOEXEC), "pipe");
  return {Descriptor(numbers[loop_reads ? 0 : 1]), Descriptor(numbers[loop_reads ? 1 : 0])};
}

Ends tcp_ends() {
  const Descriptor listener = tcp_listener();
  Descriptor client = tcp_client(address_of(listener));
  wait_for(listener, POLLIN);
  return {std::move(client), accept_from(listener)};
}

Descriptor bound_socket(int type) {
  Descriptor socket = open_socket(AF_INET, type);
  const auto local = parsed(lc_address{.ip = "127.0.0.1"});
  checked(bind(socket.get(), &local.any, local.size()), "bind");
  return socket;
}

Descriptor tcp_listener() {
  Descriptor listener = bound_socket(SOCK_STREAM);
  checked(listen(listener.get(), 8), "listen");
  return listener;
}

Descriptor tcp_client(const lc_address& server) {
  Descriptor client = open_socket(AF_INET, SOCK_STREAM);
  connect_to(client, server);
  wait_for(client, POLLOUT);
  return client;
}

Descriptor accept_from(const Descriptor& listener) {
  return tuned(accept4(listener.get(), nullptr, nullptr, socket_flags));
}

void connect_to(const Descriptor& socket, const lc_address& peer) {
  const auto address = parsed(peer);
  std::ignore = connect(socket.get(), &address.any, address.size());
}

void send_to(const Descriptor& socket, const lc_address& peer, std::string_view bytes) {
  const auto address = parsed(peer);
  sendto(socket.get(), bytes.data(), bytes.size(), 0, &address.any, address.size());
}

lc_address address_of(const Descriptor& socket) {
  adapters::SocketAddress local{};
  socklen_t size = sizeof local;
  lc_address address{};
  if (getsockname(socket.get(), &local.any, &size) == 0) adapters::describe(&local.any, &address);
  return address;
}

void linger_not(const Descriptor& socket) {
  if (socket) set_option(socket, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
}

SocketPath::SocketPath() {
  static uint64_t made = 0;
  path_ = "generated-" + std::to_string(getpid()) + '-' + std::to_string(++made) + ".sock";
}

SocketPath::~SocketPath() { unlink(c_str()); }

bool SocketPath::exists() const { return access(c_str(), F_OK) == 0; }

Descriptor SocketPath::bind(bool listens) const {
  Descriptor socket = open_socket(AF_UNIX, SOCK_STREAM);
  const auto address = parsed(c_str());
  checked(::bind(socket.get(), &address.any, address.size()), "binding in the working folder");
  if (listens) checked(listen(socket.get(), 8), "listen");
  return socket;
}

Descriptor SocketPath::connect() const {
  Descriptor socket = open_socket(AF_UNIX, SOCK_STREAM);
  const auto address = parsed(c_str());
  std::ignore = ::connect(socket.get(), &address.any, address.size());
  return socket;
}

size_t socket_capacity() {
  static const size_t capacity = capacity_of(socket_ends().first);
  return capacity;
}

size_t pipe_capacity() {
  static const size_t capacity = capacity_of(pipe_ends(false).first);
  return capacity;
}

std::string_view text_at(size_t offset, size_t size) {
  static const std::string text = [] {
    std::string letters(longest_text() + text_period, 'a');
    for (size_t at = 0; at < letters.size(); ++at)
      letters[at] = static_cast<char>('a' + at % text_period);
    return letters;
  }();
  return std::string_view(text).substr(offset % text_period, size);
}

Drained drain(const Descriptor& descriptor) {
  static std::string buffer(longest_text(), '\0');
  for (size_t size = 0;;) {
    const ssize_t count = read(descriptor.get(), buffer.data() + size, buffer.size() - size);
    if (count > 0) {
      size += static_cast<size_t>(count);
      continue;
    }
    const lc_status end = count == 0 ? LC_EOF : last_status();
    return {.bytes = {buffer.data(), size}, .end = end == LC_EAGAIN ? LC_OK : end};
  }
}

lc_status last_status() { return adapters::status_of_errno(errno); }

}  // namespace native::generated
