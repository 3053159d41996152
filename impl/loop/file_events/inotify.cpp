// Linux's inotify.
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "file_events/queue.hpp"
#include "posix/descriptor.hpp"

namespace refloop::detail {
namespace {

constexpr uint32_t changes = IN_ATTRIB | IN_MODIFY;
constexpr uint32_t renames = IN_CREATE | IN_DELETE | IN_DELETE_SELF | IN_MOVE | IN_MOVE_SELF;

Result<int> or_error(int result) { return result >= 0 ? Result<int>(result) : last_error(); }

}  // namespace

Result<int> open_file_queue() { return or_error(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)); }

Result<int> add_file_watch(int queue, const char* path) {
  return or_error(inotify_add_watch(queue, path, changes | renames));
}

void remove_file_watch(int queue, int watch) {
  if (queue >= 0) inotify_rm_watch(queue, watch);
}

std::vector<FileNotice> read_file_notices(int queue) {
  std::array<char, 4096> bytes;
  const ssize_t size = retry_interrupted([&] { return read(queue, bytes.data(), bytes.size()); });
  std::vector<FileNotice> notices;
  for (const char* next = bytes.data(); next - bytes.data() < size;) {
    inotify_event event;
    std::memcpy(&event, next, sizeof event);
    const char* name = next + sizeof event;
    next = name + event.len;
    // As in libuv, any other bit counts as a rename, even the one that marks a folder.
    notices.push_back({.watch = event.wd,
                       .entry = event.len > 0 ? name : "",
                       .renamed = (event.mask & ~changes) != 0,
                       .changed = (event.mask & changes) != 0});
  }
  return notices;
}

}  // namespace refloop::detail
