// Promises of adapter.h that need a case of their own. support/loop.cpp checks the others.
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(safety, refused_request_never_calls_back,
            .claim = "A request that is refused returns its error and never calls back.",
            .rules = "LOOP-7", .needs = "streams") {
  const lc_address nonsense = {.ip = "not an address", .port = 1};
  Handle* refused = nullptr;
  EXPECT_EQ(try_connect(nonsense, noting("connect"), &refused), LC_EINVAL);
  EXPECT_EQ(try_listen(nonsense, {}, &refused), LC_EINVAL);
  Handle* client = tcp_pair().first;
  shutdown(client, noting("shutdown"));
  EXPECT_EQ(write(client, "x", noting("write")), LC_EPIPE);
  EXPECT_EQ(shutdown(client, noting("second shutdown")), LC_ENOTCONN);
  run();
  EXPECT_EQ(trace, "shutdown");
}

NATIVE_CASE(safety, inner_loop_runs_only_its_own,
            .claim = "A loop run from another's callback runs none of the outer loop's callbacks.",
            .rules = "CHILD-3", .tier = contract) {
  after(1, [&] {
    after(1, noting("outer timer"));
    Loop inner(api);
    inner.after(5, noting("inner timer"));
    inner.run();
    note("returned");
  });
  run();
  EXPECT_EQ(trace, "inner timer, returned, outer timer");
}

NATIVE_CASE(safety, loops_on_several_threads,
            .claim = "Loops on different threads each get their own timers and work.",
            .rules = "POOL-1 POOL-3", .needs = "work", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  int delivered[3] = {};
  const auto run_own_loop = [&](int* count) {
    Loop own(api);
    for (int i = 0; i < 200; ++i) {
      own.work({}, [&](lc_status) { own.after(0, [&] { ++*count; }); });
    }
    own.run();
  };
  std::thread first(run_own_loop, &delivered[0]);
  std::thread second(run_own_loop, &delivered[1]);
  run_own_loop(&delivered[2]);
  first.join();
  second.join();
  for (const int count : delivered) EXPECT_EQ(count, 200);
}

}  // namespace
}  // namespace native
