// Cases that use descriptors behind the loop's back, count them or run out of them.
#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <vector>

#include "support/case.hpp"

namespace native {
namespace {

// A blocking socket that no loop knows.
int connect_directly(const lc_address& address) {
  sockaddr_in peer{};
  peer.sin_family = AF_INET;
  peer.sin_port = htons(address.port);
  inet_pton(AF_INET, address.ip, &peer.sin_addr);
  const int client = socket(AF_INET, SOCK_STREAM, 0);
  const int result = ::connect(client, reinterpret_cast<sockaddr*>(&peer), sizeof peer);
  must(result == 0 ? LC_OK : LC_ENOTCONN, "connecting without the loop");
  return client;
}

constexpr int descriptor_limit = 128;

int count_open_descriptors() {
  int count = 0;
  for (int descriptor = 0; descriptor < descriptor_limit; ++descriptor) {
    count += fcntl(descriptor, F_GETFD) != -1 ? 1 : 0;
  }
  return count;
}

// While it lives, the process can open no descriptor.
class DescriptorShortage {
 public:
  DescriptorShortage() {
    getrlimit(RLIMIT_NOFILE, &usual_);
    const rlimit lowered = {.rlim_cur = descriptor_limit, .rlim_max = usual_.rlim_max};
    setrlimit(RLIMIT_NOFILE, &lowered);
    for (int copy = dup(STDOUT_FILENO); copy != -1; copy = dup(copy)) hoard_.push_back(copy);
  }
  DescriptorShortage(const DescriptorShortage&) = delete;
  DescriptorShortage& operator=(const DescriptorShortage&) = delete;
  ~DescriptorShortage() {
    for (const int descriptor : hoard_) ::close(descriptor);
    setrlimit(RLIMIT_NOFILE, &usual_);
  }

 private:
  rlimit usual_{};
  std::vector<int> hoard_;
};

NATIVE_CASE(tcp, abortive_close_is_a_reset,
            .claim = "A peer's abortive close is read as ECONNRESET, and not as an end.",
            .rules = "NET-9", .needs = "posix streams") {
  int client = -1;
  Handle* listener = listen([&](Handle* stream) {
    close(listener);
    read(stream, noting("read"));
    immediate([&] {
      const linger abortive = {.l_onoff = 1, .l_linger = 0};
      setsockopt(client, SOL_SOCKET, SO_LINGER, &abortive, sizeof abortive);
      ::close(client);
    });
  });
  client = connect_directly(address_of(listener));
  run();
  EXPECT_EQ(trace, "read ECONNRESET");
}

NATIVE_CASE(tcp, no_descriptor_to_open,
            .claim = "Without a free descriptor, listening and connecting fail with EMFILE.",
            .rules = "NET-1 NET-9", .needs = "posix streams") {
  const lc_address address = address_of(unref(listen()));
  {
    const DescriptorShortage shortage;
    Handle* refused = nullptr;
    EXPECT_EQ(try_listen(any_loopback_port, {}, &refused), LC_EMFILE);
    EXPECT_EQ(try_connect(address, noting("first"), &refused), LC_EMFILE);
  }
  connect(address, noting("second"));
  run();
  EXPECT_EQ(trace, "second");
}

NATIVE_CASE(tcp, no_descriptor_to_accept,
            .claim = "A listener that ran out of descriptors accepts again once there are some.",
            .rules = "NET-3", .needs = "posix streams") {
  Handle* listener = listen([&](Handle*) { close(listener, noting("accepted")); });
  const lc_address address = address_of(listener);
  const int unlucky = connect_directly(address);
  {
    const DescriptorShortage shortage;
    unref(listener);
    after(20, noting("shortage"));
    run();
  }
  ASSERT_EQ(trace, "shortage");
  const int lucky = connect_directly(address);
  ref(listener);
  run();
  EXPECT_EQ(trace, "shortage, accepted");
  ::close(unlucky);
  ::close(lucky);
}

NATIVE_CASE(tcp, no_descriptor_does_not_spin,
            .claim = "A client that cannot be accepted for lack of descriptors causes no spinning.",
            .rules = "NET-3 LOOP-9", .needs = "posix streams") {
  const int client = connect_directly(address_of(unref(listen([&](Handle*) { note("accept"); }))));
  {
    const DescriptorShortage shortage;
    check(LC_CHECK_PASSIVE);
    now();
    after(60, noting("timer"));
    run();
  }
  ::close(client);
  EXPECT_EQ(trace, "timer");
  EXPECT_LE(turns, 4);
}

NATIVE_CASE(safety, no_descriptor_leaks,
            .claim = "A loop that is destroyed leaves none of its descriptors open.",
            .rules = "CLOSE-3", .needs = "posix streams") {
  const auto use_a_loop = [&] {
    Loop other(api);
    other.read(other.tcp_pair().first, other.noting("read"));
    other.connect(other.address_of(other.listen()));
  };
  use_a_loop();  // A library may keep some descriptors for the whole process.
  const int before = count_open_descriptors();
  use_a_loop();
  EXPECT_EQ(count_open_descriptors(), before);
}

NATIVE_CASE(safety, refused_listener_leaks_nothing,
            .claim = "Listening on a port that is in use leaves no descriptor open.",
            .rules = "NET-1", .needs = "posix streams") {
  const lc_address taken = address_of(unref(listen()));
  const auto be_refused = [&] {
    Handle* refused = nullptr;
    EXPECT_EQ(try_listen(taken, {}, &refused), LC_EADDRINUSE);
    run();
    return count_open_descriptors();
  };
  const int after_the_first = be_refused();
  EXPECT_EQ(be_refused(), after_the_first);
}

NATIVE_CASE(
    safety, refused_udp_socket_leaks_nothing,
    .claim = "Binding a datagram socket to a port that is in use leaves no descriptor open.",
    .rules = "UDP-1", .needs = "posix udp") {
  const lc_address taken = udp_address(udp_socket());
  const auto be_refused = [&] {
    lc_handle* refused = nullptr;
    EXPECT_EQ(offered<lc_udp>().open(raw, &taken, &refused), LC_EADDRINUSE);
    run();
    return count_open_descriptors();
  };
  const int after_the_first = be_refused();
  EXPECT_EQ(be_refused(), after_the_first);
}

NATIVE_CASE(safety, signal_watcher_leaks_nothing,
            .claim = "A destroyed loop that watched a signal leaves none of its descriptors open.",
            .rules = "SIG-2", .needs = "posix signals") {
  const auto use_a_loop = [&] {
    Loop(api).watch_signal(SIGUSR1);
    return count_open_descriptors();
  };
  const int after_the_first = use_a_loop();
  EXPECT_EQ(use_a_loop(), after_the_first);
}

NATIVE_CASE(tcp, second_shortage_does_not_spin,
            .claim = "A listener sleeps through a second lack of descriptors as it did the first.",
            .rules = "NET-3 LOOP-9", .needs = "posix streams") {
  const lc_address address = address_of(unref(listen([&](Handle*) { note("accept"); })));
  check(LC_CHECK_PASSIVE);
  for (int round = 0; round < 2; ++round) {
    const int client = connect_directly(address);
    const DescriptorShortage shortage;
    now();
    after(30, noting("timer"));
    run();
    ::close(client);
  }
  EXPECT_EQ(trace, "timer, timer");
  EXPECT_LE(turns, 8);
}

// Whether the connection's socket with this local port, found among the descriptors, sends at once.
std::optional<bool> has_no_delay(uint16_t port) {
  for (int descriptor = 0; descriptor < descriptor_limit; ++descriptor) {
    sockaddr_in local{};
    socklen_t size = sizeof local;
    if (getsockname(descriptor, reinterpret_cast<sockaddr*>(&local), &size) != 0) continue;
    if (local.sin_family != AF_INET || ntohs(local.sin_port) != port) continue;
    int enabled = 0;
    size = sizeof enabled;
    if (getsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &enabled, &size) == 0) return enabled != 0;
  }
  return std::nullopt;
}

NATIVE_CASE(tcp, no_delay_reaches_the_socket,
            .claim = "tcp_nodelay turns the socket's option on, and off again.", .rules = "NET-5",
            .needs = "posix streams", .tier = documented, .cites = "libuv:tcp#c.uv_tcp_nodelay",
            .shape = true) {
  Handle* client = tcp_pair().first;
  for (const bool enabled : {true, false}) {
    ASSERT_EQ(api.tcp_nodelay(client->raw, enabled ? 1 : 0), LC_OK);
    const std::optional<bool> found = has_no_delay(address_of(client).port);
    PRECONDITION(found.has_value());
    EXPECT_EQ(found, enabled);
  }
}

}  // namespace
}  // namespace native
