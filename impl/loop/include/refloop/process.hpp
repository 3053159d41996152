// Child processes.
#pragma once

#include <refloop/net.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace refloop {

enum class Stdio { ignore, inherit, pipe };

// On Windows the text is UTF-8.
struct SpawnOptions {
  // Looked up in the child's PATH unless it has a slash. On Windows it names an .exe or .com file,
  // with or without that ending. A batch file is never run, since its shell would run arguments.
  std::string file;
  std::vector<std::string> arguments;  // From argv[0]. Empty means `file` alone.
  // "NAME=value"; nothing means inherit. On Windows, SystemRoot is added if it is missing.
  std::optional<std::vector<std::string>> environment;
  std::optional<std::string> directory;
  std::array<Stdio, 3> stdio = {Stdio::inherit, Stdio::inherit, Stdio::inherit};

  // Windows refuses these three with Status::not_supported.

  // Each that is not negative becomes the child's descriptor of that index, in place of `stdio`.
  std::vector<int> descriptors;
  // With either, the child also drops its supplementary groups, if it may.
  std::optional<uint32_t> user_id;
  std::optional<uint32_t> group_id;

  bool detached = false;  // Whether the child leads a session of its own, or has no console.
};

struct ExitStatus {
  int code = 0;
  int signal = 0;  // Zero unless a signal ended the child.
};

class Process;

// When the program cannot be run there is no process, but a pipe that is not null still reads
// Status::end_of_stream and must be closed.
struct Child {
  Status status = Status::ok;
  Process* process = nullptr;
  std::array<Stream*, 3> pipes = {};  // One for each Stdio::pipe.
};

// It is active until the exit is reported. Closing it earlier leaves the child running.
class Process : public Handle {
 public:
  // The child starts with default signal actions and no signal blocked.
  static Child spawn(Loop& loop, const SpawnOptions& options, Callback<ExitStatus> on_exit);
  virtual int pid() const = 0;
  // Signal 0 only tests for the child. On Windows, 2, 3, 9 and 15 (SIGINT, SIGQUIT, SIGKILL and
  // SIGTERM) all end it at once, and the rest give Status::not_implemented.
  virtual Status kill(int signal) = 0;

 protected:
  using Handle::Handle;
};

}  // namespace refloop
