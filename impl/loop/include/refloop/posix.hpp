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

enum class Signals {
  every,
  // The watcher stops after its callback. If no other kind watches the signal, its default action
  // is back as soon as it arrives.
  first_only,
};

// Called once for each delivery of a signal, after the poll phase's other events. Stopping a
// signal's last watcher in the process restores its default action.
class SignalWatcher : public Handle {
 public:
  static SignalWatcher& open(Loop& loop, Callback<> on_signal);
  // Opens one and starts it.
  static Result<SignalWatcher*> open(Loop& loop, int number, Callback<> on_signal);

  // Stops watching any other signal. Starting again on the same signal changes nothing.
  virtual Status start(int number, Signals which = Signals::every) = 0;
  virtual void stop() = 0;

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
  // Each that is not negative becomes the child's descriptor of that index, in place of `stdio`.
  std::vector<int> descriptors;
  // With either, the child also drops its supplementary groups, if it may.
  std::optional<uint32_t> user_id;
  std::optional<uint32_t> group_id;
  bool detached = false;  // Whether the child leads a session of its own.
};

// The parent's end and the child's of what Stdio::pipe makes, for use in `descriptors`. The caller
// owns both.
Result<std::array<int, 2>> open_child_pipe();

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
