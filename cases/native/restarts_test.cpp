// Starting again what has been started before.

#include "support/case.hpp"

namespace native {
namespace {

using loopcheck::callback;

NATIVE_CASE(loop, second_start_keeps_place,
            .claim = "Starting a phase handle that is already started does not change its place.",
            .rules = "LOOP-6", .needs = "phases") {
  Handle* older = unref(every_turn(LC_PHASE_PREPARE, noting("older")));
  unref(every_turn(LC_PHASE_PREPARE, noting("newer")));
  start_phase(older);
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "newer, older, check");
}

NATIVE_CASE(
    loop, second_start_keeps_turn,
    .claim = "A started handle that is started again during its phase still runs in that turn.",
    .rules = "LOOP-6", .needs = "phases") {
  Handle* older = next_turn(LC_PHASE_IDLE, noting("older"));
  next_turn(LC_PHASE_IDLE, [&] {
    note("newer");
    start_phase(older);
  });
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "newer, older, check");
}

NATIVE_CASE(loop, check_callback_is_replaced,
            .claim = "Setting the check callback while checking is on replaces the earlier one.",
            .rules = "IMM-1", .tier = contract) {
  Handle earlier = {.loop = this, .on_event = noting("earlier")};
  api.check_set(raw, LC_CHECK_PASSIVE, callback<&Handle::event>, &earlier);
  after(0, [&] { immediate(noting("later")); });
  run();
  check(LC_CHECK_OFF);
  EXPECT_EQ(trace, "later");
}

NATIVE_CASE(loop, check_callback_names_its_successor,
            .claim = "A check callback that sets another is followed by that one in the next turn.",
            .rules = "IMM-1 LOOP-6", .tier = contract) {
  Handle first = {.loop = this, .on_event = [&] {
                    note("first");
                    immediate(noting("second"));
                  }};
  api.check_set(raw, LC_CHECK_BUSY, callback<&Handle::event>, &first);
  run();
  EXPECT_EQ(trace, "first, second");
}

// Reads `stream` with a user pointer of its own, which Loop::read() does not change.
void read_into(Handle& receiver, Handle* stream) {
  must(receiver.loop->api.read_start(stream->raw, callback<&Handle::read>, &receiver),
       "read_start");
}

NATIVE_CASE(streams, restart_takes_new_reader,
            .claim = "Reading that is stopped and started again reports to the new callback.",
            .rules = "NET-4", .needs = "streams", .tier = documented,
            .cites = "libuv:stream#c.uv_read_start") {
  const auto [client, server] = tcp_pair();
  Handle earlier = {.loop = this, .on_read = noting("earlier")};
  read_into(earlier, server);
  stop_reading(server);
  read(server, noting("later"));
  shutdown(client);
  run();
  EXPECT_EQ(trace, "later EOF");
}

NATIVE_CASE(streams, reader_hands_over,
            .claim = "A read callback can hand its stream to another, which gets all that follows.",
            .rules = "NET-4", .needs = "streams", .tier = documented,
            .cites = "libuv:stream#c.uv_read_start libuv:stream#c.uv_read_stop") {
  const std::pair streams = tcp_pair();
  Handle body = {.loop = this, .on_read = noting("body")};
  read(streams.second, [&](lc_status status, std::string_view) {
    note("header", status);
    if (trace != "header") return;
    stop_reading(streams.second);
    read_into(body, streams.second);
    put(streams.first, "b");
    shutdown(streams.first);
  });
  put(streams.first, "h");
  run();
  EXPECT_EQ(trace, "header, body, body EOF");
}

NATIVE_CASE(timers, endless_restart_never_fires,
            .claim = "A due timer that is restarted with a delay just short of 2^64 does not fire.",
            .rules = "LOOP-10") {
  start(unref(after(0, noting("endless"))), UINT64_MAX - 1);
  after(1, noting("near"));
  run();
  EXPECT_EQ(trace, "near");
}

}  // namespace
}  // namespace native
