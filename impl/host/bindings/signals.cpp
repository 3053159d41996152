// Signals: their numbers, sending them and watching for them.
#include <csignal>

#include "core/resource.hpp"
#include "io/system_errors.hpp"

namespace loopcheck::host {
namespace {

int64_t send_signal(int pid, int number) { return checked(kill(pid, number)); }

Value signal_numbers() {
  return Value::object({
      NAMED(SIGHUP),    NAMED(SIGINT),  NAMED(SIGQUIT),  NAMED(SIGILL),  NAMED(SIGTRAP),
      NAMED(SIGABRT),   NAMED(SIGIOT),  NAMED(SIGBUS),   NAMED(SIGFPE),  NAMED(SIGKILL),
      NAMED(SIGUSR1),   NAMED(SIGSEGV), NAMED(SIGUSR2),  NAMED(SIGPIPE), NAMED(SIGALRM),
      NAMED(SIGTERM),   NAMED(SIGCHLD), NAMED(SIGCONT),  NAMED(SIGSTOP), NAMED(SIGTSTP),
      NAMED(SIGTTIN),   NAMED(SIGTTOU), NAMED(SIGURG),   NAMED(SIGXCPU), NAMED(SIGXFSZ),
      NAMED(SIGVTALRM), NAMED(SIGPROF), NAMED(SIGWINCH), NAMED(SIGIO),   NAMED(SIGSYS),
  });
}

class SignalWatcher final : public Handle {
 public:
  SignalWatcher() : Handle("SignalWrap") {}

  // A watcher, or a status.
  static Value open(int number) {
    const auto& signals = require_extension<lc_signals>("A signal listener");
    auto* watcher = create<SignalWatcher>();
    watcher->unref();  // SIG-2
    lc_handle* handle = nullptr;
    const lc_status status =
        signals.open(loop(), number, callback<&SignalWatcher::on_signal>, watcher, &handle);
    if (status != LC_OK) {
      watcher->close();
      return status;
    }
    watcher->attach(handle);
    return watcher->object();
  }

 private:
  void on_signal() { emit("onsignal"); }
};

}  // namespace

void bind_signals(Exports& exports) {
  Exports::type<SignalWatcher, Handle>();
  exports.value("numbers", signal_numbers())
      .function<&send_signal>("send")
      .function<&SignalWatcher::open>("watch");
}

}  // namespace loopcheck::host
