#include "posix/signal_router.hpp"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cassert>
#include <mutex>
#include <thread>

namespace refloop::detail {

constexpr size_t signal_limit = 129;  // FreeBSD has the most.

// The handler's view of a loop. Routes are reused and never freed, so that it needs no lock. The
// counts say how many signals there were, and the pipe in which order, so a full pipe loses none.
struct SignalRoute {
  struct Counts {
    std::atomic<int> subscribers = 0;
    std::atomic<uint32_t> caught = 0;
    std::atomic<uint32_t> delivered = 0;
  };

  // The process that connected it is the only one that may write to its pipe.
  bool announce(unsigned char number) const {
    return process == getpid() && retry_interrupted([&] { return write(writer, &number, 1); }) == 1;
  }

  void drop_undelivered() {
    for (Counts& each : counts) each.delivered = each.caught.load();
  }

  std::array<Counts, signal_limit> counts{};
  std::atomic<bool> overflowed = false;  // Whether a signal was counted but not announced.
  std::atomic<int> writer = -1;
  std::atomic<pid_t> process = 0;
  bool in_use = false;
  SignalRoute* next = nullptr;
};

namespace {

constexpr unsigned char no_signal = 0;

// One signal's subscribers in the whole process.
struct Subscribers {
  int& of_kind(Signals which) { return which == Signals::every ? to_every : to_first; }

  int to_every = 0;
  int to_first = 0;
};

std::atomic<SignalRoute*> routes = nullptr;
std::atomic<int> running_handlers = 0;
std::mutex routes_mutex;  // For everyone but the handler.
std::array<Subscribers, signal_limit> process_subscribers{};

// The counts wrap around.
bool precedes(uint32_t count, uint32_t other) { return static_cast<int32_t>(count - other) < 0; }

void catch_signal(int number) {
  const int saved_errno = errno;
  ++running_handlers;
  for (SignalRoute* route = routes; route != nullptr; route = route->next) {
    SignalRoute::Counts& counts = route->counts[static_cast<size_t>(number)];
    if (counts.subscribers == 0) continue;
    ++counts.caught;
    if (route->announce(static_cast<unsigned char>(number))) continue;
    route->overflowed = true;
    // The loop may have emptied the pipe before it could see that.
    route->announce(no_signal);
  }
  --running_handlers;
  errno = saved_errno;
}

Status set_action(int number, const Subscribers& subscribers) {
  struct sigaction action = {};
  action.sa_handler = subscribers.to_every + subscribers.to_first > 0 ? catch_signal : SIG_DFL;
  action.sa_flags = SA_RESTART;
  if (subscribers.to_every == 0) action.sa_flags |= static_cast<int>(SA_RESETHAND);
  sigfillset(&action.sa_mask);
  return sigaction(number, &action, nullptr) == 0 ? Status::ok : last_error();
}

// The parent's other threads and its undelivered signals stay with the parent.
void start_afresh_in_child() {
  running_handlers = 0;
  for (SignalRoute* route = routes; route != nullptr; route = route->next) {
    route->drop_undelivered();
  }
  routes_mutex.unlock();
}

SignalRoute& claim_route() {
  [[maybe_unused]] static const int registered = pthread_atfork(
      [] { routes_mutex.lock(); }, [] { routes_mutex.unlock(); }, start_afresh_in_child);
  const std::lock_guard lock(routes_mutex);
  SignalRoute* route = routes;
  while (route != nullptr && route->in_use) route = route->next;
  if (route == nullptr) routes = route = new SignalRoute{.next = routes};
  route->in_use = true;
  route->drop_undelivered();
  return *route;
}

}  // namespace

SignalRouter::SignalRouter(Core& core) : LoopService(core), route_(claim_route()) {}

// Every subscription has ended, but a handler on another thread may have seen one.
SignalRouter::~SignalRouter() {
  while (running_handlers != 0) std::this_thread::yield();
  const std::lock_guard lock(routes_mutex);
  route_.in_use = false;
}

Status SignalRouter::connect() {
  stop_reading();
  writer_ = {};
  Pipe pipe;
  Status status = pipe.open(Blocking::no);
  if (status == Status::ok)
    status = start_reading(std::move(pipe.reader), ChannelKind::signal_pipe);
  if (status != Status::ok) return status;
  writer_ = std::move(pipe.writer);
  route_.writer = writer_.get();
  route_.process = getpid();
  if (route_.overflowed) route_.announce(no_signal);
  return Status::ok;
}

bool SignalRouter::can_catch(int number) {
  if (number == no_signal || number == SIGKILL || number == SIGSTOP) return false;
  return static_cast<size_t>(number) < signal_limit && sigaction(number, nullptr, nullptr) == 0;
}

Status SignalRouter::subscribe(SignalSubscription& subscription, int number, Signals which) {
  assert(can_catch(number));
  const auto index = static_cast<size_t>(number);
  SignalRoute::Counts& counts = route_.counts[index];
  const std::lock_guard lock(routes_mutex);
  // One that comes back to the same signal still gets those that were caught for it, as in libuv.
  const bool resumes = subscription.number == number && has_undelivered(subscription);
  if (!resumes) subscription.first_caught = subscription.end_caught = counts.caught;
  subscription.number = number;
  subscription.which = which;

  Subscribers subscribers = process_subscribers[index];
  ++subscribers.of_kind(which);
  ++counts.subscribers;
  if (const Status status = set_action(number, subscribers); status != Status::ok) {
    --counts.subscribers;
    return status;
  }
  process_subscribers[index] = subscribers;
  subscriptions_.push_back(subscription);
  return Status::ok;
}

void SignalRouter::unsubscribe(SignalSubscription& subscription) {
  if (!subscription.linked()) return;
  subscription.unlink();
  const auto index = static_cast<size_t>(subscription.number);
  const std::lock_guard lock(routes_mutex);
  Subscribers& subscribers = process_subscribers[index];
  if (--subscribers.of_kind(subscription.which) == 0) set_action(subscription.number, subscribers);
  --route_.counts[index].subscribers;
  subscription.end_caught = route_.counts[index].caught;
}

bool SignalRouter::has_undelivered(const SignalSubscription& subscription) const {
  const uint32_t delivered = route_.counts[static_cast<size_t>(subscription.number)].delivered;
  return subscription.first_caught != subscription.end_caught &&
         precedes(delivered, subscription.end_caught);
}

// Each signal is one event, in the order of delivery (SIG-1).
void SignalRouter::on_ready(IoBits /*ready*/) {
  std::array<unsigned char, 32> batch{};
  ssize_t size = 0;
  do {
    size = retry_interrupted([&] { return read(descriptor(), batch.data(), sizeof batch); });
    for (ssize_t i = 0; i < size; ++i) deliver_next(batch[static_cast<size_t>(i)]);
  } while (size == sizeof batch);
  if (route_.overflowed.exchange(false)) deliver_overflow();
}

void SignalRouter::deliver_next(size_t number) {
  SignalRoute::Counts& counts = route_.counts[number];
  if (counts.delivered == counts.caught) return;
  const uint32_t count = counts.delivered++;
  subscriptions_.for_each([&](SignalSubscription& subscription) {
    const bool in_time = !precedes(count, subscription.first_caught);
    if (static_cast<size_t>(subscription.number) == number && in_time) subscription.on_signal();
  });
}

void SignalRouter::deliver_overflow() {
  for (size_t number = 1; number < signal_limit; ++number) {
    const SignalRoute::Counts& counts = route_.counts[number];
    for (uint32_t left = counts.caught - counts.delivered; left > 0; --left) deliver_next(number);
  }
}

}  // namespace refloop::detail
