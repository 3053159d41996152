// Batches of events. They use stream pairs, whose data is ready as soon as it is written.
#include <vector>

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(poll, every_ready_stream_once_a_turn,
            .claim = "A hundred streams that stay ready are each read once a turn.",
            .rules = "POLL-1 POLL-2", .needs = "streams stream-pair") {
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
            .rules = "POLL-2", .needs = "streams stream-pair") {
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
            .rules = "LOOP-5 WIN-1", .needs = "phases streams stream-pair") {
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
    .rules = "POLL-4", .needs = "streams stream-pair") {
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
            .rules = "POLL-4", .needs = "streams stream-pair") {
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
            .rules = "LOOP-9 POLL-4", .needs = "streams stream-pair") {
  const std::pair streams = stream_pair();
  read(streams.second, noting("read"));
  close(streams.first);
  run();
  check(LC_CHECK_PASSIVE);
  after(30, noting("timer"));
  run();
  EXPECT_EQ(trace, "read EOF, timer");
  EXPECT_LE(turns, 40);  // One for each millisecond at worst, on a clock that lags.
}

}  // namespace
}  // namespace native
