// oneTBB as a pool. It has no loop, so completions return through a lock-free list, with one
// wake-up a batch. That is cheaper than the poll that a real loop waits in, and than oneTBB's own
// blocking queue, which stalls when a worker is preempted.
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/version.h>
#include <semaphore.h>

#include <atomic>
#include <loopcheck/adapter.hpp>

#include "workloads/workloads.hpp"

namespace bench {
namespace {

class TbbPool {
 public:
  struct Job {
    Job* next;
    lc_callback on_done;
    void* owner;
  };

  static std::string introduce(const Settings& /*settings*/) { return TBB_runtime_version(); }
  static bool has_pool() { return true; }

  template <auto Run, auto OnDone>
  void submit(Job& job, void* owner) {
    ++in_flight_;
    job = {.on_done = loopcheck::callback<OnDone>, .owner = owner};
    shared_.arena.enqueue([&shared = shared_, &job] {
      Run();
      shared.finish(job);
    });
  }

  void run() {
    while (in_flight_ > 0) {
      sem_wait(&shared_.ready);
      for (Job* next = shared_.finished.exchange(nullptr); next != nullptr; --in_flight_) {
        const Job job = *next;
        next = job.next;
        job.on_done(job.owner);
      }
    }
  }

 private:
  static constexpr int workers = 4;

  struct Shared {
    Shared() { sem_init(&ready, 0, 0); }

    void finish(Job& job) {
      Job* first = finished.load(std::memory_order_relaxed);
      do {
        job.next = first;
      } while (!finished.compare_exchange_weak(first, &job));
      if (first == nullptr) sem_post(&ready);
    }

    // The limit counts the submitting thread, which runs no job.
    tbb::global_control limit{tbb::global_control::max_allowed_parallelism, workers + 1};
    tbb::task_arena arena{workers, 0};
    alignas(128) std::atomic<Job*> finished = nullptr;
    sem_t ready{};
  };

  // Never destroyed: a worker may still be inside finish() when its job has been taken.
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
