// The handles that need no socket, apart from timers.
#include <atomic>
#include <thread>

#include "core.hpp"

namespace refloop {
namespace detail {
namespace {

class ListedPhaseHandle final : public PhaseHandle, private PhaseEntry {
 public:
  ListedPhaseHandle(Core& core, Phase phase, Callback<> callback)
      : PhaseHandle(core), list_(core.phase_list(phase)) {
    on_phase = std::move(callback);
  }

  void start() override {
    if (active() || closing()) return;
    list_.push_front(*this);
    core_.set_active(*this, true);
  }

  void stop() override {
    unlink();
    core_.set_active(*this, false);
  }

 private:
  void detach() override { stop(); }

  List<PhaseEntry>& list_;
};

class NotifyingWakeup final : public Wakeup, private WakeupEntry {
 public:
  NotifyingWakeup(Core& core, Callback<> on_wakeup)
      : Wakeup(core), on_wakeup_(std::move(on_wakeup)) {
    core.wakeups.push_back(*this);
    core.set_active(*this, true);
  }

  void send() override {
    senders_.fetch_add(1);
    if (!sent_.exchange(true)) core_.notifier.notify(Notifier::wakeups);
    senders_.fetch_sub(1, std::memory_order_release);
  }

 private:
  void deliver_if_sent() override {
    if (sent_.load() && sent_.exchange(false)) on_wakeup_();
  }

  // The callback for a send may close the handle before that send has returned.
  void detach() override {
    unlink();
    while (senders_.load(std::memory_order_acquire) != 0) std::this_thread::yield();
  }

  Callback<> on_wakeup_;
  std::atomic<bool> sent_ = false;
  std::atomic<int> senders_ = 0;
};

}  // namespace
}  // namespace detail

void Handle::close(Callback<> on_closed) { core_.close(*this, std::move(on_closed)); }
void Handle::set_referenced(bool referenced) { core_.set_referenced(*this, referenced); }
void Handle::dispose() { core_.delete_handle(*this); }

PhaseHandle& PhaseHandle::open(Loop& loop, Phase phase, Callback<> on_phase) {
  return loop.core().make_handle<detail::ListedPhaseHandle>(phase, std::move(on_phase));
}

Wakeup& Wakeup::open(Loop& loop, Callback<> on_wakeup) {
  return loop.core().make_handle<detail::NotifyingWakeup>(std::move(on_wakeup));
}

}  // namespace refloop
