// The handle behind `child_process`.
#include "io/command.hpp"
#include "io/stream.hpp"

namespace loopcheck::host {
namespace {

// Its object gets onexit(code, signal).
class Process final : public Handle {
 public:
  Process() : Handle("ProcessWrap") {}

  // Returns {status, pid, pipes}. There may be pipes even when the program could not be run.
  Value spawn(const Value& command) {
    lc_child child{};
    const lc_status status =
        spawn_command(command, loop(), callback<&Process::on_exit>, this, &child);
    if (status == LC_OK) attach(child.process);
    const Value pipes = Value::array();
    for (lc_handle* pipe : child.pipes) {
      Stream* stream = pipe == nullptr ? nullptr : create<Stream>(Stream::Role::pipe);
      if (stream != nullptr) stream->attach(pipe);
      pipes.push(convert::to(stream));
    }
    return Value::object({{"status", status}, {"pid", child.pid}, {"pipes", pipes}});
  }

  lc_status kill(int signal) const {
    if (raw() == nullptr) return LC_ESRCH;
    return extension<lc_processes>(adapter())->kill(raw(), signal);
  }

 private:
  void on_exit(int32_t exit_code, int32_t signal) { emit("onexit", {exit_code, signal}); }
};

Process* open_process() {
  require_extension<lc_processes>("child_process.spawn");
  return Handle::create<Process>();
}

}  // namespace

void bind_child(Exports& exports) {
  Stream::bind();
  Exports::type<Process, Handle>().function<&Process::spawn>("spawn").function<&Process::kill>(
      "kill");
  exports.function<&open_process>("open").function<&run_command>("run");
}

}  // namespace loopcheck::host
