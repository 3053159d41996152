// Wake-ups, from this thread and from others.
#include <atomic>

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(wakeups, creation_order,
            .claim = "Wake-ups run in the order of their creation, not of their sends.",
            .rules = "POLL-5", .needs = "wakeups") {
  Handle* handles[] = {wakeup(noting("0")), wakeup(noting("1")), wakeup(noting("2")),
                       wakeup(noting("3"))};
  for (Handle* handle : handles) unref(handle);
  for (const int index : {2, 3, 0}) wake(handles[index]);
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "0, 2, 3, check");
}

NATIVE_CASE(wakeups, sends_merge, .claim = "Sends made before a wake-up runs merge into one call.",
            .rules = "POLL-5", .needs = "wakeups", .tier = documented,
            .cites = "libuv:async#c.uv_async_send") {
  Handle* handle = unref(wakeup(noting("wake-up")));
  for (int i = 0; i < 5; ++i) wake(handle);
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "wake-up, check, check");
}

NATIVE_CASE(wakeups, send_to_self_waits_a_turn,
            .claim = "A wake-up sent from its own callback runs again in the next turn.",
            .rules = "POLL-5", .needs = "wakeups") {
  Handle* handle = unref(wakeup([&] {
    note("wake-up");
    wake(handle);
  }));
  wake(handle);
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "wake-up, check, wake-up, check");
}

NATIVE_CASE(
    wakeups, send_forward_joins_sweep,
    .claim = "Sent from a wake-up, a newer handle runs in this turn and an older in the next.",
    .rules = "POLL-5 PORT-2", .needs = "wakeups") {
  Handle* older = unref(wakeup(noting("older")));
  Handle* newer = nullptr;
  in_poll([&] {
    wake(older);
    wake(newer);
  });
  newer = unref(wakeup(noting("newer")));
  trace_turns(2);
  run();
  EXPECT_EQ(trace, "newer, check, older, check");
}

NATIVE_CASE(wakeups, closed_in_batch_does_not_run,
            .claim = "A sent wake-up that an earlier one closes is not called.",
            .rules = "POLL-4 POLL-5", .needs = "wakeups", .tier = contract) {
  const auto close_both = [&](Handle* first, Handle* second) {
    note("wake-up");
    close(first);
    close(second);
  };
  Handle* second = nullptr;
  Handle* first = wakeup([&] { close_both(first, second); });
  second = wakeup([&] { close_both(first, second); });
  wake(first);
  wake(second);
  run();
  EXPECT_EQ(trace, "wake-up");
}

NATIVE_CASE(wakeups, none_is_lost,
            .claim = "A callback follows every send from another thread, and sees what it wrote.",
            .rules = "POLL-5", .needs = "wakeups", .tier = documented,
            .cites = "libuv:async#c.uv_async_send") {
  constexpr int sends = 20'000;
  std::atomic<int> sent = 0;
  int seen = 0;
  Handle* handle = wakeup([&] {
    seen = sent;
    if (seen == 2 * sends) unref(handle);
  });
  const auto send_all = [&] {
    for (int i = 0; i < sends; ++i) {
      ++sent;
      wake(handle);
    }
  };
  std::thread first(send_all);
  std::thread second(send_all);
  run();
  first.join();
  second.join();
  EXPECT_EQ(seen, 2 * sends);
}

}  // namespace
}  // namespace native
