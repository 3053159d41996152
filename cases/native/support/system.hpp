// What the program needs from its operating system.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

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

// How often this thread has given up its CPU to wait. Nothing where the system cannot tell.
std::optional<int64_t> count_sleeps();

int process_id();

// On Windows it is a stand-in that knows few commands: see impl/emulation/programs.
extern const char* const shell_program;

// Gives a child's exit code, or -1 if it has none. It leaves the child for the loop to reap.
int await_exit(int pid);

}  // namespace native
