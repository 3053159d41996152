// Child processes.
#include "tables.hpp"

namespace adapters::reference {
namespace {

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

}  // namespace

const lc_processes processes = {
    .spawn = spawn,
    .kill = [](lc_handle* process, int signal) { return to_c(as<Process>(process).kill(signal)); },
};

}  // namespace adapters::reference
