// A new handle takes nothing over from a closed one, whose memory or slot it may have got.

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(liveness, successor_starts_referenced,
            .claim = "A timer opened after an unreferenced one was closed keeps the loop alive.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  close(unref(after(an_hour_ms)));
  run();
  after(an_hour_ms);
  EXPECT_TRUE(alive());
}

NATIVE_CASE(liveness, successors_are_awaited,
            .claim = "Each run waits for a new timer, although the last was closed unreferenced.",
            .rules = "LOOP-7", .tier = documented,
            .cites = "libuv:handle#reference-counting libuv:handle#c.uv_is_active") {
  for (const char* label : {"first", "second", "third"}) {
    Handle* current = after(1, [&] {
      note(label);
      close(unref(current));
    });
    run();
  }
  EXPECT_EQ(trace, "first, second, third");
}

NATIVE_CASE(wakeups, successor_gets_no_earlier_send,
            .claim = "A send that a closed wake-up never received does not reach a later one.",
            .rules = "POLL-5", .needs = "wakeups", .tier = contract) {
  Handle* earlier = wakeup(noting("earlier"));
  wake(earlier);
  close(earlier);
  run();
  unref(wakeup(noting("later")));
  in_poll(noting("bystander"));
  run();
  EXPECT_EQ(trace, "bystander");
}

NATIVE_CASE(wakeups, replacement_waits_for_its_own_send,
            .claim = "A wake-up that replaces one with a send outstanding is silent until sent to.",
            .rules = "POLL-5", .needs = "wakeups", .tier = contract) {
  Handle* replacement = nullptr;
  Handle* original = wakeup([&] {
    wake(original);
    close(original);
    replacement = wakeup([&] { close(replacement, noting("replacement")); });
    after(20, [&] {
      note("send");
      if (!replacement->closing) wake(replacement);
    });
  });
  wake(original);
  run();
  EXPECT_EQ(trace, "send, replacement");
}

}  // namespace
}  // namespace native
