// The pollers are only as well tested as these emulations are strict.
#include <gtest/gtest.h>
#include <poll.h>
#include <port.h>
#include <sys/event.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <vector>

namespace {

using Event = struct kevent;

// `near` is readable and writable; `far` is only writable.
class SocketPair : public testing::Test {
 protected:
  void SetUp() override {
    std::array<int, 2> ends{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
    near = ends[0];
    far = ends[1];
    ASSERT_EQ(write(far, "abc", 3), 3);
  }

  void TearDown() override {
    for (const int descriptor : {near, far, queue}) close(descriptor);
  }

  // The same socket under the same number, after a close().
  void reopen_near() const {
    const int copy = dup(near);
    close(near);
    ASSERT_EQ(dup2(copy, near), near);
    close(copy);
  }

  int near = -1;
  int far = -1;
  int queue = -1;
  timespec no_wait{};
};

class Kqueue : public SocketPair {
 protected:
  Kqueue() { queue = kqueue(); }

  static Event change(int descriptor, short filter, unsigned short flags) {
    return {.ident = static_cast<std::uintptr_t>(descriptor), .filter = filter, .flags = flags};
  }

  std::vector<Event> exchange(const std::vector<Event>& changes = {}) {
    std::vector<Event> events(8);
    const int count =
        kevent(queue, changes.data(), static_cast<int>(changes.size()), events.data(), 8, &no_wait);
    events.resize(static_cast<std::size_t>(count));
    return events;
  }
};

TEST_F(Kqueue, ReportsEachFilterApartForAsLongAsItHolds) {
  const auto events =
      exchange({change(near, EVFILT_READ, EV_ADD), change(near, EVFILT_WRITE, EV_ADD)});
  ASSERT_EQ(events.size(), 2U);
  EXPECT_EQ(events[0].filter, EVFILT_WRITE);
  EXPECT_EQ(events[1].filter, EVFILT_READ);
  EXPECT_EQ(events[1].data, 3);
  EXPECT_EQ(exchange().size(), 2U);
}

TEST_F(Kqueue, DeletesAOneShotFilterOnceReported) {
  EXPECT_EQ(exchange({change(near, EVFILT_READ, EV_ADD | EV_ONESHOT)}).size(), 1U);
  EXPECT_TRUE(exchange().empty());
}

TEST_F(Kqueue, ReturnsARejectedChangeInPlaceOfReadyEvents) {
  const auto events =
      exchange({change(near, EVFILT_READ, EV_ADD), change(far, EVFILT_READ, EV_DELETE)});
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].flags, EV_ERROR);
  EXPECT_EQ(events[0].data, ENOENT);
}

TEST_F(Kqueue, LosesLaterChangesWhenAnErrorHasNoRoom) {
  const std::array changes{change(far, EVFILT_READ, EV_DELETE), change(near, EVFILT_READ, EV_ADD)};
  EXPECT_EQ(kevent(queue, changes.data(), 2, nullptr, 0, nullptr), -1);
  EXPECT_EQ(errno, ENOENT);
  EXPECT_TRUE(exchange().empty());
}

TEST_F(Kqueue, FlagsEndOfFileWhileDataRemains) {
  shutdown(far, SHUT_WR);
  const auto events = exchange({change(near, EVFILT_READ, EV_ADD)});
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].flags, EV_EOF);
  EXPECT_EQ(events[0].data, 3);
}

TEST_F(Kqueue, ForgetsAClosedDescriptor) {
  EXPECT_EQ(exchange({change(near, EVFILT_READ, EV_ADD)}).size(), 1U);
  reopen_near();
  EXPECT_TRUE(exchange().empty());
}

TEST_F(Kqueue, RefusesAChangeThatNeitherAddsNorDeletes) {
  EXPECT_DEATH(exchange({change(near, EVFILT_READ, 0)}), "either add or delete");
}

class Ports : public SocketPair {
 protected:
  Ports() { queue = port_create(); }

  int associate(int descriptor, int events) const {
    return port_associate(queue, PORT_SOURCE_FD, descriptor, events, nullptr);
  }

  uint_t retrieve() {
    uint_t count = 1;
    port_getn(queue, list.data(), 4, &count, &no_wait);
    return count;
  }

  std::array<port_event_t, 4> list{};
};

TEST_F(Ports, EndsAnAssociationWhenItsEventIsRetrieved) {
  ASSERT_EQ(associate(near, POLLIN), 0);
  EXPECT_EQ(retrieve(), 1U);
  EXPECT_EQ(retrieve(), 0U);
  EXPECT_EQ(port_dissociate(queue, PORT_SOURCE_FD, near), -1);
  EXPECT_EQ(errno, ENOENT);
}

TEST_F(Ports, ReplacesTheEventsOfAnAssociation) {
  associate(near, POLLIN);
  associate(near, POLLOUT);
  ASSERT_EQ(retrieve(), 1U);
  EXPECT_EQ(list[0].portev_events, POLLOUT);
}

TEST_F(Ports, ReturnsPartialResultsWithATimeOut) {
  associate(near, POLLIN);
  associate(far, POLLIN);
  uint_t count = 2;
  timespec timeout{.tv_nsec = 1'000'000};
  EXPECT_EQ(port_getn(queue, list.data(), 4, &count, &timeout), -1);
  EXPECT_EQ(errno, ETIME);
  EXPECT_EQ(count, 1U);
  EXPECT_EQ(list[0].portev_object, static_cast<std::uintptr_t>(near));
}

TEST_F(Ports, ForgetsAClosedDescriptor) {
  associate(near, POLLIN);
  reopen_near();
  EXPECT_EQ(retrieve(), 0U);
}

TEST_F(Ports, RejectsWhatIsNotAPortOrNotADescriptor) {
  EXPECT_EQ(associate(-1, POLLIN), -1);
  EXPECT_EQ(errno, EBADFD);
  EXPECT_EQ(port_associate(near, PORT_SOURCE_FD, far, POLLIN, nullptr), -1);
  EXPECT_EQ(errno, EBADFD);
}

TEST_F(Ports, RefusesLinuxEvents) { EXPECT_DEATH(associate(near, POLLMSG), "illumos lacks"); }

}  // namespace
