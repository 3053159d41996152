// The extensions that need POSIX.
#include "tables.hpp"

namespace adapters::reference {
namespace {

lc_status listen(lc_loop* self, const char* path, int backlog, lc_connection_callback on_connection,
                 void* user, lc_handle** result) {
  return hand_over(
      listen_on_path(self->loop, path, connection_callback(on_connection, user), backlog), result);
}

lc_status connect(lc_loop* self, const char* path, lc_status_callback on_connect, void* user,
                  lc_handle** result) {
  return hand_over(connect_to_path(self->loop, path, {on_connect, user}), result);
}

lc_status watch(lc_loop* self, int number, lc_callback on_signal, void* user, lc_handle** result) {
  return hand_over(SignalWatcher::open(self->loop, number, {on_signal, user}), result);
}

static_assert(DescriptorWatcher::readable == LC_READABLE &&
              DescriptorWatcher::writable == LC_WRITABLE &&
              DescriptorWatcher::peer_ended == LC_DISCONNECT &&
              DescriptorWatcher::urgent == LC_PRIORITIZED);

lc_status watch_open(lc_loop* self, int descriptor, lc_ready_callback on_ready, void* user,
                     lc_handle** result) {
  const auto report = [=](Status status, unsigned conditions) {
    on_ready(user, to_c(status), static_cast<int>(conditions));
  };
  return hand_over(DescriptorWatcher::open(self->loop, descriptor, report), result);
}

lc_status watch_start(lc_handle* watcher, int events) {
  return to_c(as<DescriptorWatcher>(watcher).start(static_cast<unsigned>(events)));
}

lc_status adopt(lc_loop* self, int descriptor, lc_handle** result) {
  Stream& stream = Stream::open(self->loop);
  return hand_over(stream, stream.adopt(descriptor), result);
}

std::vector<std::string> strings_from(const char* const* list) {
  std::vector<std::string> strings;
  for (; list != nullptr && *list != nullptr; ++list) strings.emplace_back(*list);
  return strings;
}

SpawnOptions from_c(const lc_spawn_options& given) {
  SpawnOptions options = {.file = given.file, .arguments = strings_from(given.arguments)};
  if (given.environment != nullptr) options.environment = strings_from(given.environment);
  if (given.directory != nullptr) options.directory = given.directory;
  for (size_t i = 0; i < options.stdio.size(); ++i) {
    if (given.stdio[i] == LC_STDIO_IGNORE) options.stdio[i] = Stdio::ignore;
    if (given.stdio[i] == LC_STDIO_PIPE) options.stdio[i] = Stdio::pipe;
  }
  return options;
}

lc_status spawn(lc_loop* self, const lc_spawn_options* options, lc_exit_callback on_exit,
                void* user, lc_child* result) {
  const Child child = Process::spawn(self->loop, from_c(*options), [=](ExitStatus status) {
    on_exit(user, status.code, status.signal);
  });
  *result = {
      .process = opaque(child.process),
      .pid = child.process != nullptr ? child.process->pid() : 0,
      .pipes = {opaque(child.pipes[0]), opaque(child.pipes[1]), opaque(child.pipes[2])},
  };
  return to_c(child.status);
}

const lc_unix_sockets unix_sockets = {.listen = listen, .connect = connect};
const lc_descriptors descriptors = {
    .watch_open = watch_open,
    .watch_start = watch_start,
    .watch_stop = [](lc_handle* watcher) { as<DescriptorWatcher>(watcher).stop(); },
    .adopt = adopt,
};
const lc_signals signals = {.open = watch};
const lc_processes processes = {
    .spawn = spawn,
    .kill = [](lc_handle* process, int signal) { return to_c(as<Process>(process).kill(signal)); },
};

}  // namespace

const void* platform_extension(std::string_view name) {
  if (name == LC_EXTENSION_UNIX_SOCKETS) return &unix_sockets;
  if (name == LC_EXTENSION_DESCRIPTORS) return &descriptors;
  if (name == LC_EXTENSION_SIGNALS) return &signals;
  if (name == LC_EXTENSION_PROCESSES) return &processes;
  return nullptr;
}

}  // namespace adapters::reference
