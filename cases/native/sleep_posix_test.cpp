// A waiting loop sleeps. One that spins inside poll makes no extra turn and keeps every order, so
// only the processor's clock can tell.
#include <algorithm>
#include <ctime>

#include "support/case.hpp"

namespace native {
namespace {

constexpr uint64_t wait_ms = 40;
// A sleep takes a hundredth of this, and a spin more unless it shares its core with ten others.
constexpr double most_cpu_ms = 4;

double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void nap() { block(wait_ms); }

// A virtual machine's stall can be charged as processor time, so one cheap wait in five is enough.
testing::AssertionResult sleeps(const Action& wait) {
  double least_ms = wait_ms;
  for (int attempt = 0; attempt < 5 && least_ms > most_cpu_ms; ++attempt) {
    const double before_ms = cpu_ms();
    wait();
    least_ms = std::min(least_ms, cpu_ms() - before_ms);
  }
  if (least_ms <= most_cpu_ms) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "Each of five waits of " << wait_ms << " ms took at least "
                                     << least_ms << " ms of processor time.";
}

NATIVE_CASE(sleep, until_a_timer, .claim = "Waiting for a timer does not keep the processor busy.",
            .rules = "LOOP-9", .needs = "posix", .tier = documented,
            .cites = "libuv:design#the-i-o-loop") {
  EXPECT_TRUE(sleeps([&] {
    now();
    after(1);
    after(wait_ms);
    run();
  }));
}

NATIVE_CASE(sleep, beside_a_far_timer,
            .claim = "No timer is so far off that its time-out wraps round to none at all.",
            .rules = "LOOP-9", .needs = "posix work") {
  Handle* far = unref(timer());
  for (const unsigned bits : {32, 44, 63}) {
    now();
    start(far, uint64_t{1} << bits);
    EXPECT_TRUE(sleeps([&] {
      work(nap);
      run();
    })) << "The timer was 2^"
        << bits << " ms off.";
  }
}

NATIVE_CASE(sleep, beside_quiet_streams,
            .claim = "Streams that are writable, drained or no longer read do not disturb a sleep.",
            .rules = "LOOP-9", .needs = "posix streams stream-pair") {
  const auto [writer, drained] = stream_pair();
  read(unref(drained));
  const auto [ignored_writer, ignored] = stream_pair();
  read(unref(ignored));
  busy_for_turns(1);
  run();
  stop_reading(ignored);
  put(ignored_writer, "x");
  EXPECT_TRUE(sleeps([&, stream = writer] {
    write(stream, "x");
    now();
    after(wait_ms);
    run();
  }));
}

NATIVE_CASE(sleep, until_work_ends,
            .claim = "Neither the loop nor idle workers keep the processor busy while a job waits.",
            .rules = "LOOP-9 POOL-3", .needs = "posix work") {
  EXPECT_TRUE(sleeps([&] {
    work([] {});
    work(nap);
    run();
  }));
}

}  // namespace
}  // namespace native
