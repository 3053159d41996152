// Watched and adopted descriptors, and a loop inside another program's. Generated programs keep one
// descriptor ready at a time, so what happens within a batch is shown here.
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdio>

#include "support/case.hpp"

namespace native {
namespace {

// Connected sockets, which block.
struct Sockets {
  Sockets() {
    must(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 ? 0 : LC_EIO, "socketpair");
  }
  Sockets(const Sockets&) = delete;
  Sockets& operator=(const Sockets&) = delete;
  ~Sockets() {
    for (const int end : ends) close(end);
  }

  void make_readable() const { send(ends[1], "x", 1, 0); }

  std::array<int, 2> ends{};
};

Handle* watch_input(Loop& loop, int descriptor, Action on_ready) {
  Handle* watcher =
      loop.watch(descriptor, [on_ready = std::move(on_ready)](lc_status, int) { on_ready(); });
  must(loop.offered<lc_descriptors>().watch_start(watcher->raw, LC_READABLE), "watch_start");
  return watcher;
}

// Two watchers are ready in one poll. Whichever is called first closes itself, and passes the
// other, and its descriptor, to `treat`.
void with_two_ready(Loop& loop, const std::function<void(Handle*&, int)>& treat) {
  const std::array<Sockets, 2> sockets;
  std::array<Handle*, 2> watchers{};
  bool treated = false;
  for (const size_t own : {size_t{0}, size_t{1}}) {
    sockets[own].make_readable();
    watchers[own] = watch_input(loop, sockets[own].ends[0], [&, own] {
      loop.note("ready");
      loop.close(watchers[own]);
      if (!std::exchange(treated, true)) treat(watchers[1 - own], sockets[1 - own].ends[0]);
    });
    loop.unref(watchers[own]);
  }
  loop.trace_turns(2);
  loop.run();
  for (Handle* watcher : watchers) {
    if (!watcher->closing) loop.close(watcher);
  }
}

NATIVE_CASE(watchers, all_ready_in_one_poll,
            .claim = "Closing one ready watcher leaves another to be called in the same poll.",
            .rules = "POLL-6", .needs = "posix descriptors") {
  with_two_ready(*this, [](Handle*&, int) {});
  EXPECT_EQ(trace, "ready, ready, check, check");
}

NATIVE_CASE(watchers, stopped_in_batch_is_not_called,
            .claim = "A ready watcher that an earlier callback of the batch stops is not called.",
            .rules = "POLL-4", .needs = "posix descriptors", .tier = documented,
            .cites = "libuv:poll#c.uv_poll_stop") {
  with_two_ready(*this,
                 [&](Handle*& other, int) { offered<lc_descriptors>().watch_stop(other->raw); });
  EXPECT_EQ(trace, "ready, check, check");
}

NATIVE_CASE(watchers, restarted_in_batch_waits_a_turn,
            .claim = "Starting a ready watcher again drops what the present poll found for it.",
            .rules = "POLL-4 POLL-6", .needs = "posix descriptors", .tier = contract) {
  with_two_ready(*this, [&](Handle*& other, int) {
    offered<lc_descriptors>().watch_start(other->raw, LC_READABLE);
  });
  EXPECT_EQ(trace, "ready, check, ready, check");
}

NATIVE_CASE(watchers, reused_number_gets_no_stale_event,
            .claim = "A new descriptor gets no event that was found for the last with its number.",
            .rules = "POLL-4", .needs = "posix descriptors", .tier = contract) {
  const Sockets quiet;
  with_two_ready(*this, [&](Handle*& other, int descriptor) {
    close(other);
    dup2(quiet.ends[0], descriptor);
    other = unref(watch_input(*this, descriptor, noting("stale")));
  });
  EXPECT_EQ(trace, "ready, check, check");
}

NATIVE_CASE(
    watchers, descriptor_stays_the_callers,
    .claim = "A watched descriptor is made non-blocking, and is open after its watcher closes.",
    .rules = "POLL-6", .needs = "posix descriptors", .tier = contract, .shape = true) {
  const Sockets sockets;
  close(watch_input(*this, sockets.ends[0], noting("ready")));
  run();
  const int flags = fcntl(sockets.ends[0], F_GETFL);
  ASSERT_NE(flags, -1);
  EXPECT_NE(flags & O_NONBLOCK, 0);
}

NATIVE_CASE(watchers, what_cannot_be_watched_is_refused,
            .claim = "A regular file and a closed descriptor are refused, and hold nothing.",
            .rules = "POLL-6", .needs = "linux-sockets descriptors", .shape = true) {
  std::FILE* file = std::tmpfile();
  ASSERT_NE(file, nullptr);
  const int descriptor = fileno(file);
  Handle unused = {.loop = this};
  const auto open = [&] {
    return offered<lc_descriptors>().watch_open(
        raw, descriptor, loopcheck::callback<&Handle::ready>, &unused, &unused.raw);
  };
  EXPECT_EQ(open(), LC_EPERM);
  std::fclose(file);
  EXPECT_EQ(open(), LC_EBADF);
  EXPECT_FALSE(alive());
}

NATIVE_CASE(
    streams, adopted_descriptor_does_not_block,
    .claim = "A stream that is made of a blocking socket does not block the loop when it is full.",
    .rules = "NET-6", .needs = "posix streams descriptors") {
  Sockets sockets;
  Handle* stream = add_handle();
  must(offered<lc_descriptors>().adopt(raw, std::exchange(sockets.ends[0], -1), &stream->raw),
       "adopt");
  write_stuck(stream, noting("written"));
  immediate([&] { close(stream); });
  run();
  EXPECT_EQ(trace, "written ECANCELED");
}

NATIVE_CASE(streams, refused_adoption_leaves_the_descriptor,
            .claim = "A watched descriptor cannot be adopted, and its watcher goes on working.",
            .rules = "POLL-6", .needs = "posix streams descriptors") {
  Sockets sockets;
  const auto& descriptors = offered<lc_descriptors>();
  Handle* watcher = watch(sockets.ends[0], [&](lc_status status, int /*events*/) {
    close(watcher, noting(status == LC_OK ? "ready" : "error"));
  });
  must(descriptors.watch_start(watcher->raw, LC_READABLE), "watch_start");
  lc_handle* stream = nullptr;
  ASSERT_EQ(descriptors.adopt(raw, sockets.ends[0], &stream), LC_EEXIST);
  ASSERT_EQ(::write(sockets.ends[1], "x", 1), 1);
  run();
  EXPECT_EQ(trace, "ready");
  EXPECT_NE(fcntl(sockets.ends[0], F_GETFD), -1);
}

NATIVE_CASE(timeout, embedder_is_woken_and_does_not_spin,
            .claim = "A program that waits on the loop's descriptor and time-out gets every event.",
            .rules = "LOOP-9", .needs = "posix embedding control work", .tier = contract) {
  const auto& embedding = offered<lc_embedding>();
  work([] { block(20); }, [&](lc_status) { after(20, noting("timer")); });
  int waits = 0;
  for (; alive(); ++waits) {
    pollfd backend = {.fd = embedding.descriptor(raw), .events = POLLIN};
    // Without a descriptor, an embedder has to let the loop do the waiting.
    if (backend.fd >= 0) poll(&backend, 1, static_cast<int>(embedding.timeout(raw)));
    backend.fd >= 0 ? run_nowait() : run_once();
  }
  EXPECT_EQ(trace, "timer");
  EXPECT_LE(waits, 40);
}

}  // namespace
}  // namespace native
