#include "io/command.hpp"

#include <array>

namespace loopcheck::host {
namespace {

class Run {
 public:
  explicit Run(const Value& command)
      : input_(command.get("input")),
        timeout_ms_(command.get("timeout").to_integer()),
        output_limit_(command.get("maxBuffer").to_double()),
        kill_signal_(static_cast<int>(command.get("killSignal").to_integer())) {
    const lc_status status = adapter().create(&loop_);
    if (status != LC_OK) throw_error("Error", status_name(status), "spawnSync cannot start a loop");
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() {
    close_pipes();
    close(timer_);
    close(child_.process);
    adapter().run(loop_);
    adapter().destroy(loop_);
  }

  Value execute(const Value& command) {
    const Bytes input = input_.to_bytes();
    error_ = spawn_command(command, loop_, callback<&Run::on_exit>, this, &child_);
    if (error_ != LC_OK) return Value::object({{"error", error_}, {"pid", 0}});
    if (timeout_ms_ > 0) {
      timer_ = adapter().timer_open(loop_, callback<&Run::on_timeout>, this);
      adapter().set_ref(timer_, 0);
      adapter().now(loop_);
      adapter().timer_start(timer_, timeout_ms_);
    }
    if (lc_handle* pipe = child_.pipes[0]) {
      constexpr auto on_sent = callback<&Run::on_sent>;
      if (!input.empty())
        this->on_sent(adapter().write(pipe, input.data(), input.size(), on_sent, this));
      adapter().shutdown(pipe, callback<&Run::on_shutdown>, this);
    }
    if (child_.pipes[1]) adapter().read_start(child_.pipes[1], callback<&Run::on_read<1>>, this);
    if (child_.pipes[2]) adapter().read_start(child_.pipes[2], callback<&Run::on_read<2>>, this);
    adapter().run(loop_);
    const Value output =
        Value::array({nullptr, Value::bytes(output_[1]), Value::bytes(output_[2])});
    return Value::object({{"error", error_ != LC_OK ? error_ : pipe_error_},
                          {"pid", child_.pid},
                          {"code", exit_code_},
                          {"signal", signal_},
                          {"output", output}});
  }

 private:
  static void close(lc_handle*& handle) {
    if (handle != nullptr) adapter().close(std::exchange(handle, nullptr), nullptr, nullptr);
  }

  void close_pipes() {
    for (lc_handle*& pipe : child_.pipes) close(pipe);
  }

  // The pipes close too, since a grandchild may hold them open.
  void abort(lc_status reason) {
    if (error_ != LC_OK) return;
    error_ = reason;
    if (child_.process) extension<lc_processes>(adapter())->kill(child_.process, kill_signal_);
    close_pipes();
  }

  void on_timeout() { abort(LC_ETIMEDOUT); }
  void on_shutdown(lc_status /*status*/) {}

  void on_sent(lc_status status) {
    if (pipe_error_ == LC_OK) pipe_error_ = status;
  }

  template <size_t Descriptor>
  void on_read(int64_t size, const char* bytes) {
    if (size < 0) return;
    output_[Descriptor].append(bytes, size);
    const auto total = static_cast<double>(output_[1].size() + output_[2].size());
    if (output_limit_ > 0 && total > output_limit_) abort(LC_ENOBUFS);
  }

  void on_exit(int32_t exit_code, int32_t signal) {
    exit_code_ = exit_code;
    signal_ = signal;
    close(child_.process);
  }

  Value input_;
  int64_t timeout_ms_;
  double output_limit_;
  int kill_signal_;
  lc_loop* loop_ = nullptr;
  lc_handle* timer_ = nullptr;
  lc_child child_{};
  std::array<std::string, 3> output_;
  lc_status error_ = LC_OK;
  lc_status pipe_error_ = LC_OK;
  int32_t exit_code_ = 0;
  int32_t signal_ = 0;
};

}  // namespace

lc_status spawn_command(const Value& command, lc_loop* on_loop, lc_exit_callback on_exit,
                        void* user, lc_child* child) {
  using Strings = std::vector<std::string>;
  const auto pointers = [](const Strings& words) {
    std::vector<const char*> list;
    for (const std::string& word : words) list.push_back(word.c_str());
    list.push_back(nullptr);
    return list;
  };
  const std::string file = command.get("file").to_string();
  const std::string directory = command.get("cwd").to_string();
  const auto arguments = convert::from<Strings>(command.get("args"));
  const auto environment = convert::from<Strings>(command.get("env"));
  const auto stdio = convert::from<std::vector<lc_stdio>>(command.get("stdio"));
  const auto argument_list = pointers(arguments);
  const auto environment_list = pointers(environment);
  const lc_spawn_options options{file.c_str(),
                                 argument_list.data(),
                                 environment_list.data(),
                                 directory.empty() ? nullptr : directory.c_str(),
                                 {stdio.at(0), stdio.at(1), stdio.at(2)}};
  return extension<lc_processes>(adapter())->spawn(on_loop, &options, on_exit, user, child);
}

Value run_command(const Value& command) {
  require_extension<lc_processes>("child_process.spawnSync");
  return Run(command).execute(command);
}

}  // namespace loopcheck::host
