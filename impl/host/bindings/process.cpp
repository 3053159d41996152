// What `process`, `console` and `performance` need from the system.
#include <poll.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <loopcheck/loader.hpp>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <filesystem>

#include "core/host.hpp"
#include "core/resource.hpp"
#include "core/trace.hpp"
#include "io/system_errors.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX names no header for it.

namespace loopcheck::host {
namespace {

// Blocks until all is written, as Node's standard streams do on files and terminals.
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
      return status_of(errno);
    }
  }
  return 0;
}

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
int64_t change_directory(const std::string& path) { return checked(chdir(path.c_str())); }

std::string executable_path() { return std::filesystem::absolute(program_path()); }

#ifdef __APPLE__
constexpr long maxrss_unit_bytes = 1;
#else
constexpr long maxrss_unit_bytes = 1024;
#endif

Value resource_usage() {
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  const auto microseconds = [](const timeval& time) {
    return time.tv_sec * 1'000'000 + time.tv_usec;
  };
  return Value::object({{"user", microseconds(used.ru_utime)},
                        {"system", microseconds(used.ru_stime)},
                        {"peakBytes", used.ru_maxrss * maxrss_unit_bytes}});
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

}  // namespace

void bind_process(Exports& exports) {
  const Options& options = Host::get().options;
  utsname system{};
  uname(&system);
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
      .function<&write_all>("write")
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
      .function<&exit_now>("exit")
      .function<&abort_now>("abort");
}

}  // namespace loopcheck::host
