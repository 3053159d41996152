// The system's queue of changes to files. CMake chooses the mechanism.
#pragma once

#include <refloop/status.hpp>

#include <string>
#include <vector>

namespace refloop::detail {

struct FileNotice {
  int watch;
  std::string entry;  // Empty for the watched file itself.
  bool renamed;
  bool changed;
};

// A descriptor that is readable while notices wait.
Result<int> open_file_queue();
// A file that is watched already may get the same number again.
Result<int> add_file_watch(int queue, const char* path);
// With a negative `queue`, it leaves alone a queue that another process may share.
void remove_file_watch(int queue, int watch);
// Some of the waiting notices, in order; none only if there are none. It does not block.
std::vector<FileNotice> read_file_notices(int queue);

}  // namespace refloop::detail
