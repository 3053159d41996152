// Carries signals from the process's handler to the loops that watch them, through a pipe per loop.
#pragma once

#include <refloop/posix.hpp>

#include <cstdint>

#include "posix/loop_services.hpp"

namespace refloop::detail {

struct SignalSubscription : Link {
  int number = 0;
  Signals which = Signals::every;
  // It is for those of the loop's signals of that number that are counted in this range.
  uint32_t first_caught = 0;
  uint32_t end_caught = 0;  // Set when it ends.
  Callback<> on_signal;
};

struct SignalRoute;

class SignalRouter final : public LoopService {
 public:
  static Result<SignalRouter*> of(Core& core) {
    return LoopServices::get<SignalRouter>(core, &LoopServices::signals);
  }

  explicit SignalRouter(Core& core);
  ~SignalRouter() override;
  Status connect() override;

  static bool can_catch(int number);
  Status subscribe(SignalSubscription& subscription, int number, Signals which = Signals::every);
  void unsubscribe(SignalSubscription& subscription);
  // Whether poll has yet to come to a signal that was caught for a subscription that has ended.
  bool has_undelivered(const SignalSubscription& subscription) const;

  // The children that have not been reaped, and their one subscription to SIGCHLD.
  List<Link> children;
  SignalSubscription child_exits;

 private:
  void on_ready(IoBits ready) override;
  void deliver_next(size_t number);
  void deliver_overflow();

  Descriptor writer_;
  SignalRoute& route_;
  List<SignalSubscription> subscriptions_;
};

}  // namespace refloop::detail
