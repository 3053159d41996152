#include "threads/ticket_queue.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <vector>

namespace refloop::detail {
namespace {

// So small that the backlog is in constant use.
using SmallQueue = TicketQueue<intptr_t, 8>;

TEST(TicketQueue, AgreesWithAnOrderedMap) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    SmallQueue queue;
    std::map<uint64_t, int> model;
    uint64_t last_ticket = 0;
    for (int step = 0; step < 2000; ++step) {
      if (random() % 100 < 30 + seed) {
        last_ticket = queue.push(step);
        model[last_ticket] = step;
      } else if (random() % 3 == 0) {
        const uint64_t ticket = last_ticket - random() % std::min<uint64_t>(last_ticket + 1, 20);
        ASSERT_EQ(queue.withdraw(ticket), model.erase(ticket) == 1);
      } else if (intptr_t item = 0; queue.try_pop(item)) {
        ASSERT_FALSE(model.empty());
        ASSERT_EQ(item, model.extract(model.begin()).mapped());
      } else {
        ASSERT_TRUE(model.empty());
        ASSERT_TRUE(queue.empty());
      }
    }
  }
}

TEST(TicketQueue, DrainingLeavesWhatIsPushedMeanwhile) {
  SmallQueue queue;
  for (int item = 0; item < 20; ++item) queue.push(item);
  int next = 0;
  for (const int end : {20, 40}) {
    queue.drain([&](intptr_t item) {
      EXPECT_EQ(item, next++);
      queue.push(item + 20);
    });
    EXPECT_EQ(next, end);
  }
}

TEST(TicketQueue, EachItemLeavesOnceWhenThreadsRace) {
  constexpr int threads_a_side = 3;
  constexpr int items_each = 10'000;
  SmallQueue queue;
  std::vector<std::atomic<int>> exits(threads_a_side * items_each);
  std::atomic<size_t> remaining = exits.size();
  const auto leave = [&](intptr_t item) {
    ++exits[static_cast<size_t>(item)];
    --remaining;
  };
  std::vector<std::thread> threads;
  for (int side = 0; side < threads_a_side; ++side) {
    threads.emplace_back([&, side] {
      for (int item = side * items_each; item < (side + 1) * items_each; ++item) {
        const uint64_t ticket = queue.push(item);
        if (item % 5 == 0 && queue.withdraw(ticket)) leave(item);
      }
    });
    threads.emplace_back([&] {
      std::array<intptr_t, threads_a_side> last_of_producer = {-1, -1, -1};
      for (intptr_t item = 0; remaining > 0;) {
        if (!queue.try_pop(item)) {
          std::this_thread::yield();
          continue;
        }
        EXPECT_LT(std::exchange(last_of_producer[static_cast<size_t>(item / items_each)], item),
                  item);
        leave(item);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_TRUE(std::ranges::all_of(exits, [](const std::atomic<int>& count) { return count == 1; }));
}

TEST(TicketQueue, AnItemAtTheHeadIsPoppedOrWithdrawnButNotBoth) {
  constexpr intptr_t items = 100'000;
  SmallQueue queue;
  std::vector<intptr_t> popped;
  std::thread consumer([&] {
    for (intptr_t item = 0; item != items;) {
      if (queue.try_pop(item)) popped.push_back(item);
    }
  });
  std::vector<intptr_t> kept;
  for (intptr_t item = 0; item < items; ++item) {
    const uint64_t ticket = queue.push(item);
    for (intptr_t pause = item % 8; pause > 0; --pause) relax_cpu();
    if (!queue.withdraw(ticket)) kept.push_back(item);
  }
  kept.push_back(items);
  queue.push(items);
  consumer.join();
  EXPECT_TRUE(popped == kept);
}

}  // namespace
}  // namespace refloop::detail
