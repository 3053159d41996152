// oneTBB as a pool. It has no loop, so completions return through its own blocking queue, which
// is cheaper than the poll that a real loop must wait in.
#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/version.h>

#include <loopcheck/adapter.hpp>

#include "workloads/workloads.hpp"

namespace bench {
namespace {

class TbbPool {
 public:
  struct Job {};

  static std::string introduce(const Settings& /*settings*/) { return TBB_runtime_version(); }
  static bool has_pool() { return true; }

  template <auto Run, auto OnDone>
  void submit(Job& /*job*/, void* owner) {
    ++in_flight_;
    shared_.arena.enqueue([&finished = shared_.finished, owner] {
      Run();
      finished.push({.on_done = loopcheck::callback<OnDone>, .owner = owner});
    });
  }

  void run() {
    for (Completion completion; in_flight_ > 0; --in_flight_) {
      shared_.finished.pop(completion);
      completion.on_done(completion.owner);
    }
  }

 private:
  static constexpr int workers = 4;

  struct Completion {
    lc_callback on_done = nullptr;
    void* owner = nullptr;
  };

  struct Shared {
    // The limit counts the submitting thread, which runs no job.
    tbb::global_control limit{tbb::global_control::max_allowed_parallelism, workers + 1};
    tbb::task_arena arena{workers, 0};
    tbb::concurrent_bounded_queue<Completion> finished;
  };

  // Never destroyed: a worker may still be inside push() when its completion has been taken.
  static Shared& shared() {
    static auto* const instance = new Shared;
    return *instance;
  }

  Shared& shared_ = shared();
  int64_t in_flight_ = 0;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) { return bench::run_subject<bench::TbbPool>(argc, argv); }
