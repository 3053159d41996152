#include "posix/signal_router.hpp"

#include <signal.h>
#include <unistd.h>
#include <refloop/posix.hpp>

#include <array>
#include <atomic>
#include <mutex>
#include <thread>

namespace refloop {
namespace detail {

constexpr int signal_limit = 129;  // FreeBSD has the most.

// The handler's view of a loop. Routes are reused and never freed, so that it needs no lock.
struct SignalRoute {
  std::array<std::atomic<int>, signal_limit> subscribers{};
  std::atomic<int> writer = -1;  // Negative while the route is unused.
  SignalRoute* next = nullptr;
};

namespace {

struct CaughtSignal {
  int number;
  uint32_t delivery;
};

std::atomic<SignalRoute*> routes = nullptr;
std::atomic<uint32_t> deliveries = 0;
std::atomic<int> running_handlers = 0;
std::mutex routes_mutex;  // For everyone but the handler.
std::array<int, signal_limit> process_subscribers{};

void catch_signal(int number) {
  const int saved_errno = errno;
  ++running_handlers;
  const CaughtSignal caught = {number, deliveries++};
  for (SignalRoute* route = routes; route != nullptr; route = route->next) {
    if (route->subscribers[static_cast<size_t>(number)] == 0) continue;
    // With thousands of signals unread the pipe is full, and this one is lost.
    retry_interrupted([&] { return write(route->writer, &caught, sizeof caught); });
  }
  --running_handlers;
  errno = saved_errno;
}

Status set_action(int number, void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigfillset(&action.sa_mask);
  return sigaction(number, &action, nullptr) == 0 ? Status::ok : last_error();
}

SignalRoute& claim_route(int writer) {
  const std::lock_guard lock(routes_mutex);
  SignalRoute* route = routes;
  while (route != nullptr && route->writer >= 0) route = route->next;
  if (route == nullptr) routes = route = new SignalRoute{.next = routes};
  route->writer = writer;
  return *route;
}

class RoutedSignalWatcher final : public SignalWatcher {
 public:
  RoutedSignalWatcher(Core& core, SignalRouter& router, Callback<> on_signal)
      : SignalWatcher(core), router_(router) {
    subscription_.on_signal = std::move(on_signal);
  }

  Status start(int number) {
    const Status status = router_.subscribe(subscription_, number);
    core_.set_active(*this, status == Status::ok);
    return status;
  }

 private:
  void detach() override { router_.unsubscribe(subscription_); }

  SignalRouter& router_;
  SignalSubscription subscription_;
};

}  // namespace

Result<SignalRouter*> SignalRouter::of(Core& core) {
  if (core.platform_state == nullptr) {
    Pipe pipe;
    if (const Status status = pipe.open(Blocking::no); status != Status::ok) return status;
    const Result<Channel*> reader =
        core.open_channel(pipe.reader.release(), ChannelKind::signal_pipe);
    if (!reader) return reader.status();
    core.platform_state = std::make_unique<SignalRouter>(core, **reader, std::move(pipe.writer));
  }
  return static_cast<SignalRouter*>(core.platform_state.get());
}

SignalRouter::SignalRouter(Core& core, Channel& reader, Descriptor writer)
    : core_(core), reader_(reader), writer_(std::move(writer)), route_(claim_route(writer_.get())) {
  reader.owner = this;
  core.want(reader, io_input, true);
}

// Every subscription has ended, but a handler on another thread may have seen one.
SignalRouter::~SignalRouter() {
  while (running_handlers != 0) std::this_thread::yield();
  route_.writer = -1;
  core_.close_channel(reader_);
}

Status SignalRouter::subscribe(SignalSubscription& subscription, int number) {
  if (number <= 0 || number >= signal_limit) return Status::invalid_argument;
  const auto index = static_cast<size_t>(number);
  const std::lock_guard lock(routes_mutex);
  subscription.number = number;
  subscription.first_delivery = deliveries;
  ++route_.subscribers[index];
  if (const Status status = set_action(number, catch_signal); status != Status::ok) {
    --route_.subscribers[index];
    return status;
  }
  ++process_subscribers[index];
  subscriptions_.push_back(subscription);
  return Status::ok;
}

void SignalRouter::unsubscribe(SignalSubscription& subscription) {
  if (!subscription.linked()) return;
  subscription.unlink();
  const auto index = static_cast<size_t>(subscription.number);
  const std::lock_guard lock(routes_mutex);
  if (--process_subscribers[index] == 0) set_action(subscription.number, SIG_DFL);
  --route_.subscribers[index];
}

// Each signal is one event, in the order of delivery (SIG-1).
void SignalRouter::on_ready(IoBits /*ready*/) {
  std::array<CaughtSignal, 32> batch{};
  ssize_t size = 0;
  do {
    size = retry_interrupted([&] { return read(reader_.socket, batch.data(), sizeof batch); });
    const size_t count = size > 0 ? static_cast<size_t>(size) / sizeof batch[0] : 0;
    for (const CaughtSignal& caught : std::span(batch).first(count)) {
      subscriptions_.for_each([&](SignalSubscription& subscription) {
        const bool in_time =
            static_cast<int32_t>(caught.delivery - subscription.first_delivery) >= 0;
        if (subscription.number == caught.number && in_time) subscription.on_signal();
      });
    }
  } while (size == sizeof batch);
}

}  // namespace detail

Result<SignalWatcher*> SignalWatcher::open(Loop& loop, int number, Callback<> on_signal) {
  detail::Core& core = loop.core();
  const Result<detail::SignalRouter*> router = detail::SignalRouter::of(core);
  if (!router) return router.status();
  auto& watcher = core.make_handle<detail::RoutedSignalWatcher>(**router, std::move(on_signal));
  if (const Status status = watcher.start(number); status != Status::ok) {
    core.delete_handle(watcher);
    return status;
  }
  return &watcher;
}

}  // namespace refloop
