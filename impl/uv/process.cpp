// uv_process_t.
#include <unistd.h>
#include <refloop/posix.hpp>

#include <vector>

#include "handle.hpp"
#include "stream.hpp"

namespace uv_layer {
namespace {

using refloop::Stdio;

std::vector<std::string> strings_from(char* const* list) {
  std::vector<std::string> strings;
  for (; list != nullptr && *list != nullptr; ++list) strings.emplace_back(*list);
  return strings;
}

refloop::SpawnOptions options_from(const uv_process_options_t& given) {
  refloop::SpawnOptions options = {.file = given.file,
                                   .arguments = strings_from(given.args),
                                   .stdio = {Stdio::ignore, Stdio::ignore, Stdio::ignore},
                                   .detached = (given.flags & UV_PROCESS_DETACHED) != 0};
  if (given.env != nullptr) options.environment = strings_from(given.env);
  if (given.cwd != nullptr) options.directory = given.cwd;
  if ((given.flags & UV_PROCESS_SETUID) != 0) options.user_id = given.uid;
  if ((given.flags & UV_PROCESS_SETGID) != 0) options.group_id = given.gid;
  return options;
}

// The descriptors of one child. The caller has the handles for our ends of its pipes already, so
// refloop cannot make those.
class ChildDescriptors {
 public:
  ChildDescriptors() = default;
  ChildDescriptors(const ChildDescriptors&) = delete;
  ChildDescriptors& operator=(const ChildDescriptors&) = delete;
  ~ChildDescriptors() {
    for (const Pipe& pipe : pipes_) {
      close(pipe.theirs);
      if (pipe.ours >= 0) close(pipe.ours);
    }
  }

  int add(const uv_stdio_container_t& slot) {
    int& descriptor = numbers.emplace_back(-1);
    switch (slot.flags & (UV_CREATE_PIPE | UV_INHERIT_FD | UV_INHERIT_STREAM)) {
      case UV_IGNORE:
        return 0;
      case UV_CREATE_PIPE:
        return add_pipe(slot, descriptor);
      case UV_INHERIT_FD:
        descriptor = slot.data.fd;
        // A negative number but -1 is ignored.
        return descriptor == -1 ? UV_EINVAL : 0;
      case UV_INHERIT_STREAM:
        return uv_fileno(as_handle(slot.data.stream), &descriptor) == 0 ? 0 : UV_EINVAL;
      default:
        return UV_EINVAL;
    }
  }

  // The flags are from the child's point of view.
  int open_our_ends() {
    for (Pipe& pipe : pipes_) {
      const uv_stdio_flags flags = pipe.slot->flags;
      const int status =
          open_stream(pipe.slot->data.stream, pipe.ours, (flags & UV_WRITABLE_PIPE) != 0,
                      (flags & UV_READABLE_PIPE) != 0);
      if (status != 0) return status;
      pipe.ours = -1;
    }
    return 0;
  }

  std::vector<int> numbers;

 private:
  struct Pipe {
    const uv_stdio_container_t* slot;
    int ours;
    int theirs;
  };

  int add_pipe(const uv_stdio_container_t& slot, int& theirs) {
    if (slot.data.stream->type != UV_NAMED_PIPE) return UV_EINVAL;
    const refloop::Result<std::array<int, 2>> ends = refloop::open_child_pipe();
    if (!ends) return to_uv(ends.status());
    theirs = (*ends)[1];
    pipes_.push_back({&slot, (*ends)[0], theirs});
    return 0;
  }

  std::vector<Pipe> pipes_;
};

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_spawn(uv_loop_t* loop, uv_process_t* process, const uv_process_options_t* given) {
  init_handle(loop, as_handle(process), UV_PROCESS);
  ChildDescriptors descriptors;
  for (int i = 0; i < given->stdio_count; ++i) {
    if (const int status = descriptors.add(given->stdio[i]); status != 0) {
      forget_handle(as_handle(process));
      return status;
    }
  }

  refloop::SpawnOptions options = options_from(*given);
  options.descriptors = descriptors.numbers;
  const refloop::Child child =
      refloop::Process::spawn(inner(loop), options, [process](refloop::ExitStatus status) {
        if (process->exit_cb != nullptr) process->exit_cb(process, status.code, status.signal);
      });
  if (child.process != nullptr) {
    process->pid = child.process->pid();
    process->exit_cb = given->exit_cb;
    attach(as_handle(process), *child.process);
  }
  // Node expects its pipes to be open even if the program could not be run.
  const int status = descriptors.open_our_ends();
  return status != 0 ? status : to_uv(child.status);
}
