// Carries signals from the process's handler to the loops that watch them, through a pipe a loop.
#pragma once

#include <refloop/callback.hpp>

#include <cstdint>

#include "core.hpp"
#include "posix/descriptor.hpp"

namespace refloop::detail {

struct SignalSubscription : Link {
  int number = 0;
  uint32_t first_delivery = 0;  // Signals that were caught before it began are not for it.
  Callback<> on_signal;
};

struct SignalRoute;

class SignalRouter final : public PlatformState, private ChannelOwner {
 public:
  // Makes the loop's router on first use.
  static Result<SignalRouter*> of(Core& core);

  SignalRouter(Core& core, Channel& reader, Descriptor writer);
  ~SignalRouter() override;

  Status subscribe(SignalSubscription& subscription, int number);
  void unsubscribe(SignalSubscription& subscription);

  // The children that have not been reaped, and their one subscription to SIGCHLD.
  List<Link> children;
  SignalSubscription child_exits;

 private:
  void on_ready(IoBits ready) override;

  Core& core_;
  Channel& reader_;
  Descriptor writer_;
  SignalRoute& route_;
  List<SignalSubscription> subscriptions_;
};

}  // namespace refloop::detail
