// A kqueue of its own, so that any backend can wait for it. Each watch holds its file open.
#include <fcntl.h>
#include <sys/event.h>
#include <sys/time.h>
#include <unistd.h>

#include "file_events/queue.hpp"
#include "posix/descriptor.hpp"

namespace refloop::detail {
namespace {

constexpr unsigned changes = NOTE_ATTRIB | NOTE_EXTEND;
constexpr unsigned renames = NOTE_WRITE | NOTE_DELETE | NOTE_RENAME | NOTE_REVOKE;

}  // namespace

Result<int> open_file_queue() {
  const int queue = kqueue();
  if (queue < 0) return last_error();
  fcntl(queue, F_SETFD, FD_CLOEXEC);
  return queue;
}

Result<int> add_file_watch(int queue, const char* path) {
  Descriptor file(open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (file.get() < 0) return last_error();
  struct kevent change{};
  change.ident = static_cast<uintptr_t>(file.get());
  change.filter = EVFILT_VNODE;
  change.flags = EV_ADD | EV_CLEAR;
  change.fflags = changes | renames;
  if (kevent(queue, &change, 1, nullptr, 0, nullptr) != 0) return last_error();
  return file.release();
}

void remove_file_watch(int /*queue*/, int watch) { close(watch); }

// One at a time: a callback may close a watch and open another that gets the same number.
std::vector<FileNotice> read_file_notices(int queue) {
  struct kevent event;
  const timespec no_wait = {};
  if (kevent(queue, nullptr, 0, &event, 1, &no_wait) != 1) return {};
  const bool changed = (event.fflags & changes) != 0;
  return {{.watch = static_cast<int>(event.ident), .renamed = !changed, .changed = changed}};
}

}  // namespace refloop::detail
