// Watching descriptors, terminals and Unix-domain addresses. A Windows build has none of these.
#pragma once

#include <refloop/stream.hpp>

namespace refloop {

// A name that starts with a zero byte is in Linux's abstract namespace, and an empty one asks Linux
// to choose such a name. Status::invalid_argument if it is too long or has another zero byte.
Result<SocketAddress> address_of_path(std::string_view path);
// The reverse. The view points into `address`.
std::string_view path_of(const SocketAddress& address);

// Reports when a descriptor is ready, and leaves the I/O to the caller. It is active while started.
class DescriptorWatcher : public Handle {
 public:
  // The conditions, which combine with `|`.
  static constexpr unsigned readable = 1;
  static constexpr unsigned writable = 2;
  static constexpr unsigned peer_ended = 4;  // The peer will send no more.
  static constexpr unsigned urgent = 8;  // Out-of-band data. FreeBSD's and NetBSD's kqueue lack it.

  // The conditions that hold; or Status::bad_descriptor for an error on the descriptor, and
  // watching has then stopped.
  using ReadyCallback = Callback<Status, unsigned>;

  // Makes the descriptor non-blocking. It stays the caller's, who may close it whenever the watcher
  // is stopped. A file is always ready, and gives Status::not_permitted. Status::already_exists,
  // here and from start(), if another handle of the loop is watching it.
  static Result<DescriptorWatcher*> open(Loop& loop, int descriptor, ReadyCallback on_ready);
  // Calls back in every poll while one of `conditions` holds. It replaces the earlier set, and
  // drops what the present poll has found. An empty set stops the watcher.
  virtual Status start(unsigned conditions) = 0;
  virtual void stop() = 0;

 protected:
  using Handle::Handle;
};

enum class TerminalMode {
  normal,  // As it was found.
  raw,     // Input comes key by key, without echo or signals.
  binary,  // Output, too, passes unchanged.
};

struct WindowSize {
  int columns = 0;
  int rows = 0;
};

// The controls of a stream that is a terminal. The stream owns them, until it is closed.
class Terminal {
 public:
  // As Stream::adopt(). Other processes share a terminal and expect it to block, so the stream uses
  // one that is opened afresh, and `descriptor` stays the caller's. Where that cannot be done, it
  // takes over `descriptor` and its writes block.
  static Result<Terminal*> adopt(Stream& stream, int descriptor);
  // Undoes the first change of mode in the process, as closing that terminal's stream does. A
  // signal handler may call it, and gets Status::busy if it has interrupted such a change.
  static Status restore_mode();

  virtual Status set_mode(TerminalMode mode) = 0;
  virtual Result<WindowSize> window_size() const = 0;

 protected:
  ~Terminal() = default;
};

}  // namespace refloop
