// Each of these fails on Linux's own sockets.
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/event.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>
#include <vector>

namespace {

class BsdSockets : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0); }
  void TearDown() override {
    for (const int end : ends) close(end);
    close(queue);
  }

  int queue = kqueue();  // The emulation sees close() only in a process that has made one.
  std::array<int, 2> ends{};
  std::vector<char> bytes = std::vector<char>(65536);
};

TEST_F(BsdSockets, AUnixDomainStreamHoldsLittle) {
  const ssize_t taken = send(ends[0], bytes.data(), bytes.size(), MSG_DONTWAIT);
  EXPECT_GT(taken, 0);
  EXPECT_LT(taken, std::ssize(bytes));
}

TEST_F(BsdSockets, ClosingWithUnreadDataIsAnOrderlyEnd) {
  ASSERT_EQ(write(ends[0], "abc", 3), 3);
  close(std::exchange(ends[1], -1));
  EXPECT_EQ(read(ends[0], bytes.data(), bytes.size()), 0);
}

class BsdDatagrams : public BsdSockets {
 protected:
  void SetUp() override {
    BsdSockets::SetUp();
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(own, reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(getsockname(own, reinterpret_cast<sockaddr*>(&address), &size), 0);
  }
  ~BsdDatagrams() override { close(own); }

  int send_to_itself(size_t size) {
    iovec part = {bytes.data(), size};
    mmsghdr message = {
        {.msg_name = &address, .msg_namelen = sizeof address, .msg_iov = &part, .msg_iovlen = 1}};
    return sendmmsg(own, &message, 1, 0);
  }
  ssize_t receive() { return recv(own, bytes.data(), bytes.size(), MSG_DONTWAIT); }

  int own = socket(AF_INET, SOCK_DGRAM, 0);
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

TEST_F(BsdDatagrams, HoldAtMost9216Bytes) {
  EXPECT_EQ(send_to_itself(9216), 1);
  EXPECT_EQ(send_to_itself(9217), -1);
  EXPECT_EQ(errno, EMSGSIZE);
}

TEST_F(BsdDatagrams, ArriveOnceAndAfterTheSendHasReturned) {
  ASSERT_EQ(send_to_itself(3), 1);
  EXPECT_EQ(receive(), -1);
  struct kevent event = {
      .ident = static_cast<uintptr_t>(own), .filter = EVFILT_READ, .flags = EV_ADD};
  ASSERT_EQ(kevent(queue, &event, 1, &event, 1, nullptr), 1);
  EXPECT_EQ(receive(), 3);
  EXPECT_EQ(receive(), -1);
}

}  // namespace
