// The cores that the process's affinity and its control group's CPU quota allow, and their load.
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "threads/platform.hpp"

namespace refloop::detail {
namespace {

// Empty if it cannot be read.
std::string read_small_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return {};
  std::array<char, 4096> text;
  const size_t size = std::fread(text.data(), 1, text.size(), file);
  std::fclose(file);
  return {text.data(), size};
}

// From "QUOTA PERIOD". Without a limit, the quota is "max" or -1.
long cores_in(const std::string& limit) {
  char* rest = nullptr;
  const long quota = std::strtol(limit.c_str(), &rest, 10);
  const long period = std::strtol(rest, nullptr, 10);
  return quota > 0 && period > 0 ? quota / period : LONG_MAX;
}

// The tightest quota of a group and its ancestors. In a container, only the root may be visible.
template <class ReadLimit>
long tightest_quota(std::string_view groups, std::string_view line_start, ReadLimit read_limit) {
  const size_t found = groups.find(line_start);
  if (found == std::string_view::npos) return LONG_MAX;
  std::string_view path = groups.substr(found + line_start.size());
  path = path.substr(0, path.find('\n'));
  long cores = cores_in(read_limit(std::string()));
  for (; path.size() > 1 && path.front() == '/'; path = path.substr(0, path.rfind('/'))) {
    cores = std::min(cores, cores_in(read_limit(std::string(path))));
  }
  return cores;
}

unsigned count_cores() {
  cpu_set_t allowed;
  const bool is_known = sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0;
  long cores = is_known ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);

  const auto version_2 = [](const std::string& group) {
    return read_small_file("/sys/fs/cgroup" + group + "/cpu.max");
  };
  const auto version_1 = [](const std::string& group) {
    const std::string prefix = "/sys/fs/cgroup/cpu" + group + "/cpu.cfs_";
    return read_small_file(prefix + "quota_us") + read_small_file(prefix + "period_us");
  };
  const std::string groups = read_small_file("/proc/self/cgroup");
  cores = std::min({cores, tightest_quota(groups, "0::", version_2),
                    tightest_quota(groups, ":cpu:", version_1),
                    tightest_quota(groups, ":cpu,cpuacct:", version_1)});
  return static_cast<unsigned>(std::max(cores, 1L));
}

}  // namespace

unsigned available_cores() {
  static const unsigned cores = count_cores();
  return cores;
}

// The file is "0.10 0.25 0.40 RUNNABLE/ALL LAST_PID", and is about the whole machine.
bool cores_are_overbooked() {
  static const long online = sysconf(_SC_NPROCESSORS_ONLN);
  const std::string load = read_small_file("/proc/loadavg");
  const size_t before_count = load.rfind(' ', load.find('/'));
  return before_count != std::string::npos &&
         std::strtol(&load[before_count], nullptr, 10) > online;
}

int current_core() { return sched_getcpu(); }

bool leave_core() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return false;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<size_t>(current_core()), &others);
  if (sched_setaffinity(0, sizeof others, &others) != 0) return false;
  sched_setaffinity(0, sizeof allowed, &allowed);
  return true;
}

}  // namespace refloop::detail
