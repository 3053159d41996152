// Node's own start-up leaves a wake-up for the first poll, which opens an empty callback scope.
// A script can tell in two ways: stranded ticks run before that poll's messages and signals, and
// an unreferenced immediate runs at once. It is sent only then, so that it hides no loop's faults.
#pragma once

#include <loopcheck/adapter.hpp>
#include <loopcheck/node/tasks.hpp>

namespace loopcheck::host {

class StartupWakeup {
 public:
  // Wake-ups run in the order they were opened, so this comes before any port.
  StartupWakeup(const lc_adapter& adapter, lc_loop* loop, node::Tasks& tasks)
      : adapter_(adapter), tasks_(tasks) {
    if (adapter.wakeup_open == nullptr) return;
    sendable_ = adapter.wakeup_open(loop, callback<&StartupWakeup::on_wakeup>, this, &handle_) == 0;
    if (!sendable_) handle_ = nullptr;
    if (sendable_) adapter.set_ref(handle_, 0);
  }

  void would_show() {
    if (sendable_) adapter_.wakeup_send(handle_);
  }
  void poll_reached() { sendable_ = false; }
  void close() {
    if (handle_ != nullptr) adapter_.close(handle_, nullptr, nullptr);
  }

 private:
  void on_wakeup() {
    poll_reached();
    tasks_.in_scope([] { return node::Completion::normal; });
  }

  const lc_adapter& adapter_;
  node::Tasks& tasks_;
  lc_handle* handle_ = nullptr;
  bool sendable_ = false;
};

}  // namespace loopcheck::host
