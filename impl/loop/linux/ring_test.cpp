#include "linux/ring.hpp"

#include <gtest/gtest.h>
#include <refloop/refloop.hpp>

#include <atomic>
#include <thread>

namespace refloop::detail {
namespace {

void complete_one_request() {
  Ring ring;
  io_uring_prep_nop(ring.next_submission());
  ASSERT_TRUE(ring.enter(-1));
  int completions = 0;
  ring.harvest([&](const io_uring_cqe&) { ++completions; });
  EXPECT_EQ(completions, 1);
}

// For ThreadSanitizer: the later ring gets the addresses of the earlier one. The flag is relaxed,
// so that the test itself does not order the threads.
TEST(Ring, UnrelatedThreadsMayEachHaveOneInTurn) {
  try {
    const Ring allowed;
  } catch (const Error& error) {
    GTEST_SKIP() << error.what();  // Containers often deny io_uring.
  }
  std::atomic<bool> ended = false;
  const std::jthread later([&] {
    while (!ended.load(std::memory_order_relaxed)) std::this_thread::yield();
    complete_one_request();
  });
  complete_one_request();
  ended.store(true, std::memory_order_relaxed);
}

}  // namespace
}  // namespace refloop::detail
