// Cases that use descriptors behind the loop's back, count them or run out of them.
#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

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

}  // namespace
}  // namespace native
