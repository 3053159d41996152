#include "posix/signal_router.hpp"

namespace refloop {
namespace detail {
namespace {

class RoutedSignalWatcher final : public SignalWatcher {
 public:
  RoutedSignalWatcher(Core& core, Callback<> on_signal)
      : SignalWatcher(core), on_signal_(std::move(on_signal)) {
    subscription_.on_signal = [this] {
      on_signal_();
      if (subscription_.which == Signals::first_only) stop();
    };
  }

  Status start(int number, Signals which) override {
    if (closing()) return Status::invalid_argument;
    if (active() && number == subscription_.number) return Status::ok;
    stop();
    // A refusal must not open the router's pipe, which would change an embedder's time-out.
    if (!SignalRouter::can_catch(number)) return Status::invalid_argument;
    const Result<SignalRouter*> router = SignalRouter::of(core_);
    if (!router) return router.status();
    router_ = *router;
    const Status status = router_->subscribe(subscription_, number, which);
    core_.set_active(*this, status == Status::ok);
    return status;
  }

  void stop() override {
    if (router_ != nullptr) router_->unsubscribe(subscription_);
    core_.set_active(*this, false);
  }

 private:
  void detach() override { stop(); }

  // Nothing here needs the wait, but libuv does, and it shows in the order of callbacks.
  bool ready_to_close() const override {
    return router_ == nullptr || !router_->has_undelivered(subscription_);
  }

  Callback<> on_signal_;
  SignalRouter* router_ = nullptr;
  SignalSubscription subscription_;
};

}  // namespace
}  // namespace detail

SignalWatcher& SignalWatcher::open(Loop& loop, Callback<> on_signal) {
  return loop.core().make_handle<detail::RoutedSignalWatcher>(std::move(on_signal));
}

Result<SignalWatcher*> SignalWatcher::open(Loop& loop, int number, Callback<> on_signal) {
  SignalWatcher& watcher = open(loop, std::move(on_signal));
  const Status status = watcher.start(number);
  if (status == Status::ok) return &watcher;
  loop.core().delete_handle(watcher);
  return status;
}

}  // namespace refloop
