// What `process`, `console` and `performance` need from the system.
#include <poll.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <filesystem>

#include "core/host.hpp"
#include "core/resource.hpp"
#include "core/trace.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX names no header for it.

namespace loopcheck::host {
namespace {

// Zero, or a negated errno.
int status_of(int result) { return result < 0 ? -errno : 0; }

// Blocks until all is written, as Node's standard streams do on files, pipes and terminals.
int write_all(int descriptor, const Value& data) {
  const std::string text = data.is_string() ? data.to_string() : "";
  const Bytes bytes = data.is_string() ? Bytes() : data.to_bytes();
  std::string_view rest = data.is_string() ? text : std::string_view(bytes.data(), bytes.size());
  if (trace::enabled) trace::record::printed(descriptor, rest);
  while (!rest.empty()) {
    const ssize_t written = write(descriptor, rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(static_cast<size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return -errno;
    }
  }
  return 0;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

Value monotonic_ns() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return Value::adopt(JS_NewBigInt64(context, std::chrono::nanoseconds(now).count()));
}

const auto started = std::chrono::steady_clock::now();

double elapsed_ms() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - started)
      .count();
}

std::vector<std::string_view> environment() {
  std::vector<std::string_view> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return entries;
}

Value variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? Value() : Value(value);
}

// The real environment matters to the pool, which reads its size on first use, and to Date.
void set_variable(const std::string& name, const std::optional<std::string>& value) {
  if (value) {
    setenv(name.c_str(), value->c_str(), 1);
  } else {
    unsetenv(name.c_str());
  }
  if (name == "TZ") tzset();
}

std::string working_directory() { return std::filesystem::current_path(); }
int change_directory(const std::string& path) { return status_of(chdir(path.c_str())); }
int send_signal(int pid, int number) { return status_of(kill(pid, number)); }

std::string executable_path() {
  std::error_code error;
  const auto path = std::filesystem::read_symlink("/proc/self/exe", error);
  return error ? std::filesystem::absolute(Host::get().options.program) : path;
}

Value resource_usage() {
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  const auto microseconds = [](const timeval& time) {
    return time.tv_sec * 1'000'000 + time.tv_usec;
  };
  return Value::object({{"user", microseconds(used.ru_utime)},
                        {"system", microseconds(used.ru_stime)},
                        {"peakBytes", used.ru_maxrss * 1024}});
}

int64_t heap_bytes() {
  JSMemoryUsage used{};
  JS_ComputeMemoryUsage(JS_GetRuntime(context), &used);
  return used.malloc_size;
}

// Requests, handles, timers and immediates, in Node's order.
std::vector<const char*> active_resources() {
  std::vector<const char*> kinds;
  for (const bool handles : {false, true}) {
    for (const Resource* resource : Resource::all()) {
      const bool is_handle = dynamic_cast<const Handle*>(resource) != nullptr;
      if (is_handle == handles && resource->listed()) kinds.push_back(resource->kind());
    }
  }
  kinds.insert(kinds.end(), scheduler().timers.referenced_count(), "Timeout");
  kinds.insert(kinds.end(), scheduler().immediates.referenced_count(), "Immediate");
  return kinds;
}

void exit_now(int status) { Host::exit(status); }
void abort_now() { std::abort(); }

Value signal_numbers() {
#define SIGNAL(name) \
  {                  \
    #name, name      \
  }
  return Value::object({
      SIGNAL(SIGHUP),    SIGNAL(SIGINT),  SIGNAL(SIGQUIT),  SIGNAL(SIGILL),  SIGNAL(SIGTRAP),
      SIGNAL(SIGABRT),   SIGNAL(SIGIOT),  SIGNAL(SIGBUS),   SIGNAL(SIGFPE),  SIGNAL(SIGKILL),
      SIGNAL(SIGUSR1),   SIGNAL(SIGSEGV), SIGNAL(SIGUSR2),  SIGNAL(SIGPIPE), SIGNAL(SIGALRM),
      SIGNAL(SIGTERM),   SIGNAL(SIGCHLD), SIGNAL(SIGCONT),  SIGNAL(SIGSTOP), SIGNAL(SIGTSTP),
      SIGNAL(SIGTTIN),   SIGNAL(SIGTTOU), SIGNAL(SIGURG),   SIGNAL(SIGXCPU), SIGNAL(SIGXFSZ),
      SIGNAL(SIGVTALRM), SIGNAL(SIGPROF), SIGNAL(SIGWINCH), SIGNAL(SIGIO),   SIGNAL(SIGSYS),
  });
#undef SIGNAL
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

void bind_process(Exports& exports) {
  const Options& options = Host::get().options;
  utsname system{};
  uname(&system);
  Exports::type<SignalWatcher, Handle>();
  exports.value("program", options.program)
      .value("programArguments", convert::to(options.arguments))
      .value("nodeFlags", convert::to(options.node_flags))
      .value("settings", convert::to(options.settings))
      .value("version", LOOPJS_VERSION)
      .value("system", system.sysname)
      .value("machine", system.machine)
      .value("pid", getpid())
      .value("ppid", getppid())
      .value("uid", getuid())
      .value("gid", getgid())
      .value("signals", signal_numbers())
      .function<&write_all>("write")
      .function<&is_terminal>("isTerminal")
      .function<&monotonic_ns>("monotonicNs")
      .function<&elapsed_ms>("elapsedMs")
      .function<&environment>("environment")
      .function<&variable>("variable")
      .function<&set_variable>("setVariable")
      .function<&working_directory>("cwd")
      .function<&change_directory>("chdir")
      .function<&executable_path>("executablePath")
      .function<&resource_usage>("resourceUsage")
      .function<&heap_bytes>("heapBytes")
      .function<&active_resources>("activeResources")
      .function<&send_signal>("kill")
      .function<&SignalWatcher::open>("watchSignal")
      .function<&exit_now>("exit")
      .function<&abort_now>("abort");
}

}  // namespace loopcheck::host
