// More handles or requests at once than a fixed table or a batch would hold.

#include <algorithm>

#include "support/case.hpp"

namespace native {
namespace {

constexpr int crowd_size = 5000;

NATIVE_CASE(close, crowd_in_one_phase,
            .claim = "Thousands of handles that are closed together are reported in one turn.",
            .rules = "CLOSE-1") {
  int reported = 0;
  for (int i = 0; i < crowd_size; ++i) {
    close(timer(), [&] {
      if (++reported == 1) immediate([&] { note(std::to_string(reported)); });
    });
  }
  run();
  EXPECT_EQ(trace, "5000");
}

NATIVE_CASE(close, crowd_precedes_nested_close,
            .claim = "A handle closed by a close callback waits behind thousands of earlier ones.",
            .rules = "CLOSE-2") {
  int reported = 0;
  Handle* late = timer();
  for (int i = 0; i < crowd_size; ++i) {
    close(timer(), [&] {
      if (++reported == 1) close(late, [&] { note(std::to_string(reported)); });
    });
  }
  run();
  EXPECT_EQ(trace, "5000");
}

NATIVE_CASE(timers, crowd_in_one_pass,
            .claim = "Thousands of timers that are due all fire before the next check phase.",
            .rules = "LOOP-11") {
  int fired = 0;
  for (int i = 0; i < crowd_size; ++i) {
    after(0, [&] {
      if (++fired == 1) immediate([&] { note(std::to_string(fired)); });
    });
  }
  run();
  EXPECT_EQ(trace, "5000");
}

// Fewer, because a loop may spend a descriptor on each.
constexpr int many_wakeups = 200;

NATIVE_CASE(wakeups, crowd_in_one_poll,
            .claim = "Hundreds of wake-ups that were sent are all delivered before check.",
            .rules = "POLL-5", .needs = "wakeups") {
  int delivered = 0;
  for (int i = 0; i < many_wakeups; ++i) wake(unref(wakeup([&] { ++delivered; })));
  immediate([&] { note(std::to_string(delivered)); });
  run();
  EXPECT_EQ(trace, "200");
}

NATIVE_CASE(wakeups, last_of_a_crowd_is_heard,
            .claim = "A send to the last of hundreds of wake-ups reaches it alone, in that turn.",
            .rules = "POLL-5", .needs = "wakeups") {
  for (int i = 1; i < many_wakeups; ++i) unref(wakeup(noting("other")));
  wake(unref(wakeup(noting("last"))));
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "last, check");
}

NATIVE_CASE(
    streams, long_queue_precedes_shutdown,
    .claim = "Thousands of writes that wait for room all arrive ahead of the end of stream.",
    .rules = "NET-6 NET-7", .needs = "streams", .tier = documented,
    .cites = "libuv:stream#c.uv_shutdown") {
  const auto [client, server] = tcp_pair();
  write_stuck(client);
  for (int i = 0; i < crowd_size; ++i) ASSERT_EQ(write(client, "y"), LC_OK);
  shutdown(client);
  int64_t arrived = 0;
  read(server, [&](lc_status status, std::string_view bytes) {
    if (bytes.ends_with('y')) arrived += std::ranges::count(bytes, 'y');
    if (status != LC_OK) note(std::to_string(arrived), status);
  });
  run();
  EXPECT_EQ(trace, "5000 EOF");
}

NATIVE_CASE(streams, long_queue_is_reported_in_order,
            .claim = "Thousands of waiting writes succeed in order, and then their shutdown.",
            .rules = "NET-6 NET-7", .needs = "streams") {
  const auto [client, server] = tcp_pair();
  write_stuck(client);
  int in_order = 0;
  for (int i = 0; i < crowd_size; ++i) {
    write(client, "y", [&, i](lc_status status) {
      if (status == LC_OK && i == in_order) ++in_order;
    });
  }
  shutdown(client, [&](lc_status status) { note(std::to_string(in_order), status); });
  read(server);
  run();
  EXPECT_EQ(trace, "5000");
}

}  // namespace
}  // namespace native
