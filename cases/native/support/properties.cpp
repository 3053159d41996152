#include "properties.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>

#include "frozen_clock.hpp"
#include "system.hpp"
#include "watchdog.hpp"

namespace native {
namespace {

using loopcheck::callback;
using loopcheck::extension;

// A loop may take a few turns to find out that an event has gone.
constexpr int most_empty_turns = 24;
// A sound loop may busy-wait through each of them, so running out is no failure.
constexpr int most_watches = 6;

[[noreturn]] void report_spin() { abandon("The loop spins while nothing is ready."); }

// Runs until the first run that is not cut short by a stop request that the case left behind.
template <class Done>
void run_until(Loop& loop, Done done) {
  loop.run();
  if (!done()) loop.run();
  if (!done()) abandon("run() returned although a referenced handle had an event to come.");
}

// Asks the loop whether it would sleep, which takes no time. Returns whether it could answer fully.
bool ask_for_sleep(Loop& loop) {
  const auto* embedding = extension<lc_embedding>(loop.api);
  if (embedding == nullptr || extension<lc_control>(loop.api) == nullptr) return false;
  const int descriptor = embedding->descriptor(loop.raw);
  const auto would_sleep = [&] {
    return embedding->timeout(loop.raw) != 0 && (descriptor < 0 || !is_readable(descriptor));
  };
  loop.now();
  Handle* keeper = loop.after(an_hour_ms);
  // A loop that keeps calling back has its reasons to stay awake.
  for (int empty_turns = 0, busy_turns = 0; busy_turns < 8 && !would_sleep();) {
    const uint64_t before = loop.callbacks;
    loop.run_nowait();
    ++(loop.callbacks == before ? empty_turns : busy_turns);
    if (empty_turns > most_empty_turns) report_spin();
  }
  loop.stop(keeper);
  return descriptor >= 0;
}

// Ends a run after a moment: by a wake-up where there are any, since a timer takes a millisecond.
class Alarm {
 public:
  explicit Alarm(Loop& loop) : loop_(loop) {
    const lc_adapter& api = loop.api;
    if (api.wakeup_open != nullptr &&
        api.wakeup_open(loop.raw, callback<&Alarm::ring>, this, &handle_) == LC_OK) {
      sender_ = std::thread([&api, wakeup = handle_] {
        std::this_thread::sleep_for(std::chrono::microseconds(60));
        api.wakeup_send(wakeup);
      });
    } else {
      handle_ = api.timer_open(loop.raw, callback<&Alarm::ring>, this);
      loop.now();
      api.timer_start(handle_, 1);
    }
    sleeps_before_ = count_sleeps();
  }

  bool has_rung() const { return handle_ == nullptr; }
  bool rang_before_any_sleep() const { return rang_before_any_sleep_; }

 private:
  void ring() {
    rang_before_any_sleep_ = sleeps_before_.has_value() && count_sleeps() == sleeps_before_;
    if (sender_.joinable()) sender_.join();
    loop_.api.close(std::exchange(handle_, nullptr), nullptr, nullptr);
    if (extension<lc_control>(loop_.api) != nullptr) loop_.stop_loop();
  }

  Loop& loop_;
  lc_handle* handle_ = nullptr;
  std::thread sender_;
  std::optional<int64_t> sleeps_before_;
  bool rang_before_any_sleep_ = false;
};

// Returns false if it saw neither a spin nor a sleep, as when another process had the CPU.
bool watch_for_sleep(Loop& loop) {
  using Clock = std::chrono::steady_clock;
  const Awaiting awaiting("a timer or wake-up that was to end the loop's sleep");
  const Clock::time_point start = Clock::now();
  const int64_t surplus = loop.turns - static_cast<int64_t>(loop.callbacks);
  Alarm alarm(loop);  // NOLINT(misc-const-correctness): its callback changes it.
  run_until(loop, [&] { return alarm.has_rung(); });
  // A loop whose clock lags may sleep for a millisecond again and again.
  const int64_t naps = (Clock::now() - start) / std::chrono::microseconds(500);
  if (loop.turns - static_cast<int64_t>(loop.callbacks) - surplus > most_empty_turns + naps) {
    report_spin();
  }
  return !alarm.rang_before_any_sleep();
}

// Each job waits on its thread until all have started.
struct Meeting {
  std::mutex mutex;
  std::condition_variable complete;
  int arrived = 0;

  void attend() {
    std::unique_lock lock(mutex);
    if (++arrived == default_pool_size) complete.notify_all();
    complete.wait(lock, [&] { return arrived == default_pool_size; });
  }
};

}  // namespace

void expect_no_spin(Loop& loop) {
  const bool answered = ask_for_sleep(loop);
  if (frozen_time_us() != 0 || (answered && !loop.proves_sleep)) return;
  for (int watch = 0; watch < most_watches; ++watch) {
    if (watch_for_sleep(loop)) return;
  }
}

void expect_whole_pool(Loop& loop) {
  const Awaiting awaiting("four jobs to run at once: the pool has lost a place");
  Meeting meeting;
  const Action attend = [&] { meeting.attend(); };
  for (int job = 0; job < default_pool_size; ++job) {
    if (job % 2 == 0 && extension<lc_jobs>(loop.api) != nullptr) {
      loop.submit(LC_JOB_SLOW, attend);
    } else {
      loop.work(attend);
    }
  }
  const uint64_t all_done = loop.callbacks + default_pool_size;
  run_until(loop, [&] { return loop.callbacks == all_done; });
}

Bystanders::Bystanders(Loop& loop)
    : loop_(loop), timer_{&loop.api}, wakeup_{&loop.api}, reader_{&loop.api} {
  const lc_adapter& api = loop.api;
  timer_.handle = api.timer_open(loop.raw, callback<&Bystander::close>, &timer_);
  api.timer_start(timer_.handle, 0);
  if (api.wakeup_open != nullptr) {
    must(api.wakeup_open(loop.raw, callback<&Bystander::close>, &wakeup_, &wakeup_.handle),
         "wakeup_open");
    api.wakeup_send(wakeup_.handle);
  }
  // Elsewhere a pair is a TCP connection, which takes too long to make for every program.
  const auto* pairs = extension<lc_stream_pair>(api);
  if (pairs == nullptr || api.read_start == nullptr || !is_posix()) return;
  lc_handle* writer = nullptr;
  must(pairs->open(loop.raw, &writer, &reader_.handle), "opening a stream pair");
  api.try_write(writer, "x", 1);
  api.close(writer, nullptr, nullptr);
  must(api.read_start(reader_.handle, callback<&Bystander::read>, &reader_), "read_start");
}

void Bystanders::expect_served() {
  const Awaiting awaiting("every handle to close, and for bystanders to get their events");
  run_until(loop_, [&] {
    return timer_.handle == nullptr && wakeup_.handle == nullptr && reader_.handle == nullptr;
  });
}

void Bystanders::Bystander::close() {
  if (handle == nullptr) abandon("A bystander was called back after it had been closed.");
  api->close(std::exchange(handle, nullptr), nullptr, nullptr);
}

void Bystanders::Bystander::read(int64_t size, const char* /*bytes*/) {
  if (size != 1) abandon("A bystander's stream lost its data.");
  close();
}

}  // namespace native
