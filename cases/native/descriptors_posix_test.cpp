// Cases that need descriptors, or Unix-domain sockets, whose data is ready as soon as it is
// written.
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

// Relative, because a socket's path is short and the scratch folder's may not be.
std::string socket_path() { return "native-case-" + std::to_string(getpid()) + ".sock"; }

NATIVE_CASE(poll, every_ready_stream_once_a_turn,
            .claim = "A hundred streams that stay ready are each read once a turn.",
            .rules = "POLL-1 POLL-2", .needs = "posix streams stream-pair") {
  int reads = 0;
  for (int i = 0; i < 100; ++i) {
    const std::pair streams = stream_pair();
    put(streams.first, "x");
    read(unref(streams.second), [&, writer = streams.first](lc_status, std::string_view) {
      if (++reads < 1000) put(writer, "x");
    });
  }
  busy_for_turns(3, [&] { note(std::to_string(reads)); });
  run();
  EXPECT_EQ(trace, "100, 200, 300");
}

NATIVE_CASE(poll, batch_is_fetched_once,
            .claim = "A stream made ready by a poll callback is read in the next turn.",
            .rules = "POLL-2", .needs = "posix streams stream-pair") {
  const std::pair first = stream_pair();
  const std::pair second = stream_pair();
  read(unref(first.second), [&](lc_status, std::string_view) {
    note("first");
    put(second.first, "x");
  });
  read(unref(second.second), noting("second"));
  put(first.first, "x");
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "first, check, second, check");
}

NATIVE_CASE(poll, reads_come_straight_from_poll,
            .claim = "A read runs in poll itself, ahead of a write that was already pending.",
            .rules = "LOOP-5 WIN-1", .needs = "posix phases streams stream-pair") {
  const std::pair streams = stream_pair();
  read(unref(streams.second), noting("read"));
  next_turn(LC_PHASE_PREPARE, [&] { write(streams.first, "x", noting("written")); });
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "read, written, check");
}

NATIVE_CASE(
    poll, reused_descriptor_gets_no_stale_event,
    .claim = "A stream given a descriptor that was closed in this batch gets none of its events.",
    .rules = "POLL-4", .needs = "posix streams stream-pair") {
  std::vector<std::pair<Handle*, Handle*>> old_pairs;
  Handle* fresh_writer = nullptr;
  const Reader replace_all = [&](lc_status, std::string_view) {
    note("old");
    for (const auto& streams : old_pairs) close(streams.second);
    // The system hands out the lowest free numbers, which are those just closed.
    for (int i = 0; i < 4; ++i) {
      const auto [first, second] = stream_pair();
      read(unref(first), noting("fresh"));
      read(unref(second), noting("fresh"));
      fresh_writer = first;
    }
  };
  for (int i = 0; i < 8; ++i) old_pairs.push_back(stream_pair());
  for (const auto& [writer, reader] : old_pairs) {
    put(writer, "x");
    read(reader, replace_all);
  }
  for (const auto& streams : old_pairs) close(streams.first);
  busy_for_turns(5);
  run();
  ASSERT_EQ(trace, "old");
  put(fresh_writer, "x");
  busy_for_turns(5);
  run();
  EXPECT_EQ(trace, "old, fresh");
}

NATIVE_CASE(poll, reused_descriptor_waits_for_own_event,
            .claim = "Data on a descriptor that was reused in this batch is read in the next turn.",
            .rules = "POLL-4", .needs = "posix streams stream-pair") {
  const std::pair<Handle*, Handle*> old_pairs[] = {stream_pair(), stream_pair()};
  const Reader replace_all = [&](lc_status, std::string_view) {
    for (const auto& [writer, reader] : old_pairs) {
      close(writer);
      close(reader);
    }
    for (int i = 0; i < 2; ++i) {
      const auto [writer, reader] = stream_pair();
      put(writer, "x");
      read(unref(reader), noting("fresh"));
    }
    trace_turns(2);
  };
  for (const auto& [writer, reader] : old_pairs) {
    put(writer, "x");
    read(reader, replace_all);
  }
  run();
  EXPECT_EQ(trace, "check, fresh, fresh, check");
}

NATIVE_CASE(poll, hung_up_stream_does_not_spin,
            .claim = "A stream whose peer has closed causes no turns while it is not read.",
            .rules = "LOOP-9 POLL-4", .needs = "posix streams stream-pair") {
  const std::pair streams = stream_pair();
  read(streams.second, noting("read"));
  close(streams.first);
  run();
  check(LC_CHECK_PASSIVE);
  after(30, noting("timer"));
  run();
  EXPECT_EQ(trace, "read EOF, timer");
  EXPECT_LE(turns, 2);
}

NATIVE_CASE(streams, thirty_two_full_reads_an_event,
            .claim = "A stream that always has 64 KiB ready is read 32 times a turn.",
            .rules = "NET-4", .needs = "posix streams stream-pair") {
  const std::pair streams = stream_pair();
  const std::string chunk(size_t{64} << 10, 'x');
  bool kept_full = true;
  const auto refill = [&] { kept_full &= try_write(streams.first, chunk) == std::ssize(chunk); };
  refill();
  refill();
  int reads = 0;
  read(unref(streams.second), [&](lc_status, std::string_view bytes) {
    if (bytes.size() != chunk.size()) return;
    if (++reads < 100) refill();
  });
  busy_for_turns(2, [&] { note(std::to_string(reads)); });
  run();
  PRECONDITION(kept_full);
  EXPECT_EQ(trace, "32, 64");
}

NATIVE_CASE(
    streams, end_follows_full_read_at_once,
    .claim = "Reading goes on after a full 64 KiB, so an end behind it is seen in that turn.",
    .rules = "NET-4", .needs = "posix streams stream-pair") {
  const auto [writer, reader] = stream_pair();
  const std::string chunk(size_t{64} << 10, 'x');
  PRECONDITION(try_write(writer, chunk) == std::ssize(chunk));
  shutdown(writer);
  run();
  read(reader, noting("read"));
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "read, read EOF, check");
}

NATIVE_CASE(streams, hang_up_follows_data_a_turn_later,
            .claim = "The end of a hung-up stream comes a turn after its last data.",
            .rules = "NET-4 VER-5", .needs = "posix streams stream-pair", .tier = quirk) {
  const auto [writer, reader] = stream_pair();
  put(writer, "last");
  close(writer);
  run();
  read(reader, noting("read"));
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "read, check, read EOF, check");
}

NATIVE_CASE(streams, write_to_closed_peer_fails,
            .claim = "A write to a closed peer is accepted, and fails in its callback.",
            .rules = "NET-9 LOOP-5", .needs = "posix streams stream-pair") {
  const auto [writer, reader] = stream_pair();
  close(reader);
  run();
  EXPECT_EQ(try_write(writer, "x"), LC_EPIPE);
  EXPECT_EQ(write(writer, "x", noting("write")), LC_OK);
  run();
  EXPECT_EQ(trace, "write EPIPE");
}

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

NATIVE_CASE(unix_sockets, path_lasts_as_long_as_listener,
            .claim = "A path carries a connection, and is removed when its listener closes.",
            .rules = "NET-1 NET-2", .needs = "posix streams unix-sockets", .tier = documented) {
  const std::string path = socket_path();
  Handle* listener = listen_on_path(path, [&](Handle* stream) {
    close(listener);
    read(stream, [&](lc_status status, std::string_view bytes) {
      note(status == LC_OK ? bytes : "end", status);
    });
  });
  EXPECT_EQ(access(path.c_str(), F_OK), 0);
  Handle* client = connect_to_path(path, [&](lc_status) {
    write(client, "hello");
    shutdown(client);
  });
  run();
  EXPECT_EQ(trace, "hello, end EOF");
  EXPECT_NE(unlink(path.c_str()), 0) << "The path was left behind.";
}

NATIVE_CASE(unix_sockets, missing_path_fails_in_pending_pass,
            .claim = "Connecting to a missing path fails through the callback, before poll.",
            .rules = "NET-9 LOOP-5", .needs = "posix wakeups unix-sockets") {
  in_poll(noting("poll"));
  connect_to_path(socket_path(), noting("connect"));
  run();
  EXPECT_EQ(trace, "connect ENOENT, poll");
}

}  // namespace
}  // namespace native
