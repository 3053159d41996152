// For systems with neither inotify nor kqueue, where only FilePoller works.
#include "file_events/queue.hpp"

namespace refloop::detail {

Result<int> open_file_queue() { return Status::not_supported; }
Result<int> add_file_watch(int /*queue*/, const char* /*path*/) { return Status::not_supported; }
void remove_file_watch(int /*queue*/, int /*watch*/) {}
std::vector<FileNotice> read_file_notices(int /*queue*/) { return {}; }

}  // namespace refloop::detail
