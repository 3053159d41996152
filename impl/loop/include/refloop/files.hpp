// Watching files for changes. A Windows build has neither way.
#pragma once

#include <refloop/handles.hpp>
#include <refloop/status.hpp>

#include <cstdint>
#include <string>

namespace refloop {

struct FileEvent {
  // The entry of a watched folder, or else the last part of the watched path. It lasts until the
  // callback returns.
  const char* name;
  bool renamed;  // It appeared, vanished or moved.
  bool changed;  // Its contents or attributes did.
};

// Hears from the system of changes to a file, or to a folder and its entries: through inotify on
// Linux, and through kqueue on macOS and the BSDs, which does not name or watch the entries.
class FileWatcher : public Handle {
 public:
  static FileWatcher& open(Loop& loop, Callback<const FileEvent&> on_event);
  // Status::invalid_argument if it is started; Status::not_supported on any other system.
  virtual Status start(const std::string& path) = 0;
  virtual void stop() = 0;
  // Empty while it is stopped.
  virtual const std::string& path() const = 0;

 protected:
  using Handle::Handle;
};

struct FileTime {
  long seconds = 0;  // As in timespec.
  long nanoseconds = 0;

  bool operator==(const FileTime&) const = default;
};

// The fields of stat(). Those that a system lacks are zero.
struct FileInfo {
  uint64_t device = 0, mode = 0, links = 0, user_id = 0, group_id = 0, special_device = 0;
  uint64_t inode = 0, size = 0, block_size = 0, blocks = 0, flags = 0, generation = 0;
  FileTime accessed, modified, changed, created;
};

// Looks at a path on the pool at intervals, which works on every file system. It reports each
// change other than an access, and each error that differs from the one before.
class FilePoller : public Handle {
 public:
  // Gets what was last seen and what is there now, which is all zeros after an error.
  using ChangeCallback = Callback<Status, const FileInfo&, const FileInfo&>;
  // Runs on a pool thread.
  using Probe = Result<FileInfo> (*)(const char* path);

  static Result<FileInfo> stat(const char* path);
  // Its close callback waits for a probe that has begun.
  static FilePoller& open(Loop& loop, ChangeCallback on_change, Probe probe = stat);
  // Does nothing if it is started.
  virtual Status start(const std::string& path, uint64_t interval_ms) = 0;
  virtual void stop() = 0;
  // Empty while it is stopped.
  virtual const std::string& path() const = 0;

 protected:
  using Handle::Handle;
};

}  // namespace refloop
