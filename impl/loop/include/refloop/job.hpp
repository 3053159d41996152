// Blocking work on the process's thread pool.
#pragma once

#include <refloop/callback.hpp>
#include <refloop/loop.hpp>
#include <refloop/status.hpp>

namespace refloop {

enum class JobKind {
  ordinary,
  slow,  // Such as a name lookup. These may fill only half of the pool.
};

// Jobs start in the order of submission, and are reported in the order in which they finish.
class Job {
 public:
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Runs `work` on a pool thread, then `on_done` in the loop's poll phase. The job keeps the loop
  // alive, and is valid until `on_done` is called. It fails only if no thread can be started.
  static Result<Job*> submit(Loop& loop, Callback<> work, Callback<Status> on_done,
                             JobKind kind = JobKind::ordinary);
  // Status::busy once the work has started. Otherwise `on_done` will get Status::cancelled.
  Status cancel();
  // Blocks until the pool has no work left, of any loop, without calling back. It is for a process
  // that is about to exit. On a pool thread it returns at once.
  static void finish_all();

 protected:
  Job() = default;
  ~Job() = default;
};

}  // namespace refloop
