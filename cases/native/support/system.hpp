// What the program needs from its operating system.
#pragma once

#include <functional>

namespace native {

bool is_posix();
bool has_linux_sockets();

// Undoes what the caller's settings could change, and ignores SIGPIPE as adapter.h requires.
void prepare_process();

// Sets UV_THREADPOOL_SIZE, or removes it if `size` is null.
void set_pool_size(const char* size);

bool has_default_action(int signal);

// A thread that `action` starts is never given a signal.
void with_signals_blocked(const std::function<void()>& action);

// Among the lowest few hundred. Zero where the system cannot tell.
int count_open_descriptors();

bool is_readable(int descriptor);

}  // namespace native
