// Joins the engine to Node's scheduling. There is one Host, which lives until the process ends.
#pragma once

#include <loopcheck/node/scheduler.hpp>

#include "core/options.hpp"
#include "core/startup_wakeup.hpp"
#include "engine/value.hpp"

namespace loopcheck::host {

class Host final : private node::Engine {
 public:
  [[noreturn]] static void run(Options options, const lc_adapter& adapter, lc_loop* loop);
  static Host& get() { return *instance_; }

  // Runs `body`, and holds what it throws for the scheduler to report.
  template <class Body>
  node::Completion attempt(Body&& body) {
    try {
      body();
      return node::Completion::normal;
    } catch (const PendingException&) {
      held_exception_ = take_exception();
      return node::Completion::threw;
    }
  }

  // Calls one of the functions that js/internal/boot.js exports.
  Value call_hook(const char* name, std::initializer_list<Value> arguments = {}) const;
  // Treats `error` as an uncaught exception. Returns only if the script handled it.
  void raise(const Value& error, bool from_promise);
  // Ends the process at once.
  [[noreturn]] static void exit(int status);

  // Whether the script has ended and the loop is only closing handles.
  bool finished() const { return finished_; }

  const Options options;
  const lc_adapter& adapter;
  lc_loop* const loop;
  node::Scheduler scheduler;
  StartupWakeup startup_wakeup;

 private:
  Host(Options given, const lc_adapter& loaded, lc_loop* created);

  void run_microtasks() override;
  void report_exception() override;
  node::Completion run_entry() override { return run_hook("runEntry"); }
  node::Completion emit_before_exit() override { return run_hook("emitBeforeExit"); }
  node::Completion emit_exit() override { return run_hook("emitExit"); }
  void phase_began(node::Phase phase) override;

  node::Completion run_hook(const char* name);
  [[noreturn]] void die_of(const Value& error, std::optional<int> status) const;
  void close_loop();

  static inline Host* instance_ = nullptr;
  Value hooks_;
  Value held_exception_;
  bool finished_ = false;
};

inline node::Scheduler& scheduler() { return Host::get().scheduler; }

}  // namespace loopcheck::host
