// Where Winsock needs an address that POSIX would not. Wine itself takes either.
#include <gtest/gtest.h>

#include "net/system.hpp"

namespace refloop::detail {
namespace {

SocketAddress at(const char* ip) { return SocketAddress::parse({ip, 8080}).value(); }

TEST(WindowsSocketsTest, TheAnyAddressIsReachedThroughLoopback) {
  EXPECT_EQ(reachable(at("0.0.0.0")).storage, at("127.0.0.1").storage);
  EXPECT_EQ(reachable(at("::")).storage, at("::1").storage);
  EXPECT_EQ(reachable(at("127.0.0.2")).storage, at("127.0.0.2").storage);
}

TEST(WindowsSocketsTest, OnlyLoopbackAddressesLoseTheirRepeatedSyn) {
  EXPECT_TRUE(is_loopback(at("127.1.2.3")));
  EXPECT_TRUE(is_loopback(at("::1")));
  EXPECT_FALSE(is_loopback(at("0.0.0.0")));
  EXPECT_FALSE(is_loopback(at("::2")));
}

}  // namespace
}  // namespace refloop::detail
