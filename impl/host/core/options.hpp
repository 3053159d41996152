// The command line.
#pragma once

#include <loopcheck/node/rejections.hpp>

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace loopcheck::host {

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Options {
  enum class Action { run, describe, help, version };

  Action action = Action::run;
  std::string loop = "refloop";
  std::optional<std::string> trace_path;
  node::RejectionMode rejection_mode = node::RejectionMode::raise;

  std::string program;
  // Node's flags as typed, which is process.execArgv.
  std::vector<std::string> node_flags;
  // The same and those of NODE_OPTIONS, as {long name, value}, for the modules to act on.
  std::vector<std::vector<std::string>> settings;
  // The script, unless there is code to evaluate, and then its arguments.
  std::vector<std::string> arguments;
};

// Throws UsageError.
Options parse_options(int argc, char** argv);

extern const std::string_view usage;

}  // namespace loopcheck::host
