// Work on the thread pool. Hidden jobs hold every thread, so the program's own wait in the queue
// until it lets one thread go on. That thread has handed in each job by the time it starts the
// next.
#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "player.hpp"
#include "support/properties.hpp"
#include "support/watchdog.hpp"

namespace native::generated {
namespace {

// What the pool's threads share with the program. Each job has a ticket, in the order of
// submission.
struct Board {
  std::mutex mutex;
  std::condition_variable started;
  std::condition_variable released;
  int last_started = 0;
  int last_released = 0;
  int threads_held = 0;
  bool all_released = false;
  std::string ran;  // The labels of the jobs that have begun since it was last read.
};

struct Pool;

struct Job : Object {
  bool is_due() const override { return state == State::finished; }
  bool may_be_ready() const override { return is_due(); }
  void let_go() override;

  enum class State : uint8_t { waiting, running, finished, delivered };

  Pool* pool = nullptr;
  Request* request = nullptr;  // Null if it cannot be cancelled.
  State state = State::waiting;
  int ticket = 0;
  bool holds_thread = false;
  bool is_slow = false;
};

// It is the object with the name that no call can give.
struct Pool : Object {
  static Pool& of(Player& player) {
    std::unique_ptr<Object>& place = player.objects[0];
    if (!place) place = std::make_unique<Pool>(player);
    return static_cast<Pool&>(*place);
  }

  explicit Pool(Player& its_player) : player(its_player) {
    const Awaiting awaiting("four jobs to run at once");
    for (int thread = 1; thread < default_pool_size; ++thread) {
      player.helper_loop.work([shared = board] {
        std::unique_lock lock(shared->mutex);
        if (++shared->threads_held == default_pool_size - 1) shared->started.notify_one();
        shared->released.wait(lock, [&] { return shared->all_released; });
      });
    }
    const int ticket = submit_stopper();
    std::unique_lock lock(board->mutex);
    board->started.wait(lock, [&] {
      return board->threads_held == default_pool_size - 1 && board->last_started == ticket;
    });
  }

  Action body(int ticket, bool holds_thread, std::string label) const {
    return [shared = board, ticket, holds_thread, label = std::move(label)] {
      std::unique_lock lock(shared->mutex);
      shared->ran += label;
      if (!holds_thread) return;
      shared->last_started = ticket;
      shared->started.notify_one();
      shared->released.wait(
          lock, [&] { return shared->all_released || shared->last_released >= ticket; });
    };
  }

  int submit_stopper() {
    player.helper_loop.work(body(++tickets, true, ""));
    return tickets;
  }

  std::vector<Job*> unfinished() const {
    std::vector<Job*> jobs = player.all<Job>(kind::job);
    std::erase_if(jobs, [](const Job* job) { return job->state >= Job::State::finished; });
    std::ranges::sort(jobs, {}, &Job::ticket);
    return jobs;
  }

  // Lets the running job end and those behind it run, as far as the next that holds its thread.
  Outcome advance() {
    std::vector<Job*> ending = unfinished();
    if (ending.empty()) return declined;
    const auto holder = std::ranges::find_if(ending, [](const Job* job) {
      return job->holds_thread && job->state == Job::State::waiting;
    });
    Job* next = holder != ending.end() ? *holder : nullptr;
    ending.erase(holder, ending.end());
    for (const Job* job : ending) {
      if (!player.can_claim(*job->home, wakeup_source)) return declined;
    }
    for (Job* job : ending) {
      player.claim(*job->home, wakeup_source);
      job->state = Job::State::finished;
    }
    if (next != nullptr) next->state = Job::State::running;
    const int ticket = next != nullptr ? next->ticket : submit_stopper();

    const Awaiting awaiting("the pool to start its next job");
    std::unique_lock lock(board->mutex);
    board->last_released = ticket - 1;
    board->released.notify_all();
    board->started.wait(lock, [&] { return board->last_started == ticket; });
    return "began" + std::exchange(board->ran, {});
  }

  void quieten() override {
    const std::scoped_lock lock(board->mutex);
    board->all_released = true;
    board->released.notify_all();
  }

  Player& player;
  const std::shared_ptr<Board> board = std::make_shared<Board>();
  int tickets = 0;
};

void Job::let_go() {
  while (state < State::finished && pool->advance()) {
  }
}

// libuv's lane for slow work is out of an adapter's reach, so a slow job never has to compete.
bool slow_lane_is_clear(Player& player) {
  return std::ranges::none_of(player.all<Job>(kind::job), [](const Job* job) {
    return job->state == Job::State::waiting ||
           (job->is_slow && job->state != Job::State::delivered);
  });
}

enum class Way : uint8_t { work, job, slow_job };

template <Way Chosen>
Outcome submit(Call& call) {
  if (Chosen == Way::slow_job && !slow_lane_is_clear(call.player)) return declined;
  Pool& pool = Pool::of(call.player);
  auto& job = call.add<Job>(kind::job);
  job.pool = &pool;
  job.ticket = ++pool.tickets;
  job.holds_thread = call.word() == "long";
  job.is_slow = Chosen == Way::slow_job;
  const Action body = pool.body(job.ticket, job.holds_thread, ' ' + job.label());
  const Completion on_done = [&player = call.player, &job](lc_status status) {
    job.state = Job::State::delivered;
    job.kind = kind::nothing;  // No call applies to it any more.
    player.event(job, "done", status_text(status));
  };
  if (Chosen == Way::work) {
    call.loop.work(body, on_done);
  } else {
    job.request = call.loop.submit(job.is_slow ? LC_JOB_SLOW : LC_JOB_ORDINARY, body, on_done);
  }
  return done;
}

Outcome let_pool_go_on(Call& call) {
  return call.player.objects.contains(0) ? Pool::of(call.player).advance() : declined;
}

Outcome cancel(Call& call) {
  auto& job = call.target<Job>();
  if (job.request == nullptr || !call.player.claim(call.home, wakeup_source)) return declined;
  const lc_status status = call.loop.cancel(job.request);
  if (status == LC_OK) job.state = Job::State::finished;
  return status_text(status);
}

}  // namespace

std::vector<Verb> pool_verbs() {
  using namespace group;
  const std::vector<std::string_view> lengths = {"short", "short", "long"};
  return {
      {"work", work, 8, kind::loop, submit<Way::work>, 'r', lengths, nullptr, Stages::open, true},
      {"let_pool_go_on", work, 14, kind::nothing, let_pool_go_on},
      {"job", jobs, 12, kind::loop, submit<Way::job>, 'r', lengths, nullptr, Stages::open, true},
      {"slow_job", jobs, 6, kind::loop, submit<Way::slow_job>, 'r', lengths},
      {"cancel", jobs, 10, kind::job, cancel, 0, {}, nullptr, Stages::any},
  };
}

}  // namespace native::generated
