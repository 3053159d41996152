// Signals, child processes and Unix-domain paths. A Windows build has none of these.
#pragma once

#include <refloop/net.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace refloop {

// As Listener::open(). Closing the listener removes `path`.
Result<Listener*> listen_on_path(Loop& loop, std::string_view path, Callback<Stream&> on_connection,
                                 int backlog = Listener::default_backlog);
// As Stream::connect(). A missing path, too, is reported through `on_connect`.
Result<Stream*> connect_to_path(Loop& loop, std::string_view path, Callback<Status> on_connect);

// Called once for each delivery of a signal, after the poll phase's other events.
class SignalWatcher : public Handle {
 public:
  // Closing a signal's last watcher in the process restores its default action.
  static Result<SignalWatcher*> open(Loop& loop, int number, Callback<> on_signal);

 protected:
  using Handle::Handle;
};

enum class Stdio { ignore, inherit, pipe };

struct SpawnOptions {
  std::string file;                    // Looked up in the child's PATH unless it has a slash.
  std::vector<std::string> arguments;  // From argv[0]. Empty means `file` alone.
  std::optional<std::vector<std::string>> environment;  // "NAME=value"; nothing means inherit.
  std::optional<std::string> directory;
  std::array<Stdio, 3> stdio = {Stdio::inherit, Stdio::inherit, Stdio::inherit};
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
  virtual Status kill(int signal) = 0;

 protected:
  using Handle::Handle;
};

}  // namespace refloop
