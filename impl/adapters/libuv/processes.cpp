// Signals and child processes.
#include "libuv.hpp"

namespace adapters::libuv {
namespace {

lc_status watch_signal(lc_loop* loop, int number, lc_callback on_signal, void* user,
                       lc_handle** result) {
  lc_handle* watcher = allocate<uv_signal_t>(user);
  watcher->callback = on_signal;
  if (const int error = uv_signal_init(&loop->uv, uv<uv_signal_t>(watcher))) {
    release(watcher);
    return status_of(error);
  }
  const auto deliver = [](uv_signal_t* signal, int /*number*/) { call_back(signal); };
  const int error = uv_signal_start(uv<uv_signal_t>(watcher), deliver, number);
  return hand_over(status_of(error), watcher, result);
}

uv_stdio_container_t prepare_stdio(lc_loop* loop, lc_stdio kind, int descriptor, lc_handle** pipe) {
  if (kind == LC_STDIO_IGNORE) return {.flags = UV_IGNORE};
  if (kind == LC_STDIO_INHERIT) return {.flags = UV_INHERIT_FD, .data = {.fd = descriptor}};
  *pipe = open_pipe(&loop->uv);
  constexpr auto both_ways = UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE;
  return {.flags = static_cast<uv_stdio_flags>(both_ways),
          .data = {.stream = uv<uv_stream_t>(*pipe)}};
}

void report_exit(uv_process_t* process, int64_t exit_code, int signal) {
  handle_of(process)->on_exit(process->data, static_cast<int32_t>(exit_code), signal);
}

lc_status spawn(lc_loop* loop, const lc_spawn_options* options, lc_exit_callback on_exit,
                void* user, lc_child* child) {
  *child = {};
  uv_stdio_container_t stdio[3];
  for (int i = 0; i < 3; ++i) {
    stdio[i] = prepare_stdio(loop, options->stdio[i], i, &child->pipes[i]);
  }
  const uv_process_options_t uv_options = {
      .exit_cb = report_exit,
      .file = options->file,
      .args = const_cast<char**>(options->arguments),
      .env = const_cast<char**>(options->environment),
      .cwd = options->directory,
      .stdio_count = 3,
      .stdio = stdio,
  };
  lc_handle* process = allocate<uv_process_t>(user);
  process->on_exit = on_exit;
  const int error = uv_spawn(&loop->uv, uv<uv_process_t>(process), &uv_options);
  if (error == 0) child->pid = uv<uv_process_t>(process)->pid;
  // A spawn that fails before the fork leaves its pipes without descriptors.
  for (lc_handle*& pipe : child->pipes) {
    uv_os_fd_t descriptor = -1;
    if (pipe != nullptr) hand_over(status_of(uv_fileno(uv(pipe), &descriptor)), pipe, &pipe);
  }
  return hand_over(status_of(error), process, &child->process);
}

lc_status kill(lc_handle* process, int signal) {
  // Once the child has been reaped, its number may be another process's.
  if (uv_is_active(uv(process)) == 0) return LC_ESRCH;
  return status_of(uv_process_kill(uv<uv_process_t>(process), signal));
}

}  // namespace

const lc_signals signals = {.open = watch_signal};
const lc_processes processes = {.spawn = spawn, .kill = kill};

}  // namespace adapters::libuv
