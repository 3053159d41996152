// What the program needs from its operating system.
#pragma once

namespace native {

bool is_posix();

// Undoes what the caller's settings could change, and ignores SIGPIPE as adapter.h requires.
void prepare_process();

// Sets UV_THREADPOOL_SIZE, or removes it if `size` is null.
void set_pool_size(const char* size);

}  // namespace native
