// POLL-1 and POLL-2 describe epoll, so they bind only the two loops that wait with it. These tests
// are no part of the corpus.
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <loopcheck/loader.hpp>
#include <vector>

#include "support/loop.hpp"

namespace native {
namespace {

class EpollBatches : public testing::TestWithParam<const char*>, public Loop {
 protected:
  EpollBatches() : Loop(loopcheck::load_adapter(GetParam())) {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }

  int reads_in_one_turn(int always_ready_streams) {
    int reads = 0;
    std::vector<Handle*> writers;
    for (int i = 0; i < always_ready_streams; ++i) {
      const auto [writer, reader] = stream_pair();
      writers.push_back(writer);
      read(reader, [&, own_writer = writer](lc_status, std::string_view) {
        ++reads;
        put(own_writer, "x");
      });
    }
    run_nowait();
    for (Handle* writer : writers) put(writer, "x");
    run_nowait();
    return reads;
  }
};

TEST_P(EpollBatches, StreamsAreServedInTheOrderTheyBecameReady) {
  std::vector<Handle*> writers;
  for (const char* label : {"0", "1", "2", "3"}) {
    const auto [writer, reader] = stream_pair();
    writers.push_back(writer);
    read(reader, noting(label));
  }
  run_nowait();
  for (const size_t index : {2, 0, 3, 1}) put(writers[index], "x");
  run_nowait();
  EXPECT_EQ(trace, "2, 0, 3, 1");
}

TEST_P(EpollBatches, ABatchThatIsNotFullEndsPoll) { EXPECT_EQ(reads_in_one_turn(1023), 1023); }

TEST_P(EpollBatches, FullBatchesAreFetched48Times) {
  EXPECT_EQ(reads_in_one_turn(1024), 48 * 1024);
}

INSTANTIATE_TEST_SUITE_P(Linux, EpollBatches, testing::Values(EPOLL_ADAPTER, LIBUV_ADAPTER));

}  // namespace
}  // namespace native
