#include "io/standard_pipe.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <mutex>
#include <thread>

#include "core/program.hpp"
#include "core/trace.hpp"
#include "io/system_errors.hpp"

namespace loopcheck::host {
namespace {

int poll_one(int descriptor, short events, int timeout_ms) {
  pollfd entry{descriptor, events, 0};
  while (poll(&entry, 1, timeout_ms) < 0 && errno == EINTR) {
  }
  return entry.revents;
}

ssize_t write_once(int descriptor, std::string_view bytes) {
  const ssize_t sent = send(descriptor, bytes.data(), bytes.size(), MSG_DONTWAIT);
  if (sent >= 0 || errno != ENOTSOCK) return sent;
  // A pipe that polls as writable has room for PIPE_BUF bytes.
  if (poll_one(descriptor, POLLOUT, 0) != 0)
    return write(descriptor, bytes.data(), std::min<size_t>(bytes.size(), PIPE_BUF));
  errno = EAGAIN;
  return -1;
}

void start_detached_thread(void (*body)(void*), void* user) { std::thread(body, user).detach(); }

}  // namespace

StartThread* start_thread = start_detached_thread;

int64_t write_available(int descriptor, std::string_view bytes) {
  size_t taken = 0;
  while (taken < bytes.size()) {
    const ssize_t written = write_once(descriptor, bytes.substr(taken));
    if (written >= 0) {
      taken += static_cast<size_t>(written);
    } else if (errno == EAGAIN) {
      break;
    } else if (errno != EINTR) {
      return status_of(errno);
    }
  }
  return static_cast<int64_t>(taken);
}

// Shared with the waiting thread, which may outlast the handle.
struct StandardPipe::Watch {
  static void wait(void* user) {
    const std::unique_ptr<std::shared_ptr<Watch>> owner(static_cast<std::shared_ptr<Watch>*>(user));
    Watch& watch = **owner;
    poll_one(watch.descriptor, watch.events, -1);
    const std::scoped_lock lock(watch.mutex);
    watch.has_thread = false;
    if (watch.wakeup != nullptr) adapter().wakeup_send(watch.wakeup);
  }

  int descriptor = 0;
  short events = 0;
  std::mutex mutex;
  lc_handle* wakeup = nullptr;
  bool has_thread = false;
};

StandardPipe::StandardPipe(int descriptor)
    : Handle("PipeWrap"), descriptor_(descriptor), watch_(std::make_shared<Watch>()) {
  watch_->descriptor = descriptor;
  watch_->events = descriptor == STDIN_FILENO ? POLLIN : POLLOUT;
  trace::referenced(trace_id(), false);
}

void StandardPipe::bind() {
  Exports::type<StandardPipe, Handle>()
      .function<&StandardPipe::read_start>("readStart")
      .function<&StandardPipe::read_stop>("readStop")
      .function<&StandardPipe::write>("write")
      .function<&StandardPipe::shutdown>("shutdown");
}

lc_status StandardPipe::read_start() {
  if (descriptor_ != STDIN_FILENO) return LC_ENOTCONN;
  require_facility(adapter().wakeup_open != nullptr, "wakeups", "process.stdin on a pipe");
  reading_ = true;
  wake_when_ready();
  return LC_OK;
}

void StandardPipe::read_stop() {
  reading_ = false;
  update_hold();
}

int64_t StandardPipe::write(const Value& data, const Value& on_written) {
  const Bytes memory = data.to_bytes();
  const std::string_view bytes(memory.data(), memory.size());
  if (trace::enabled) trace::record::printed(descriptor_, bytes);
  const int64_t taken = write_available(descriptor_, bytes);
  if (taken < 0 || taken == std::ssize(bytes)) return taken;
  unwritten_ = bytes.substr(static_cast<size_t>(taken));
  request_ = new Request("SimpleWriteWrap", on_written, data);
  wake_when_ready();
  return taken;
}

lc_status StandardPipe::shutdown(const Value& on_shutdown) {
  ::shutdown(descriptor_, SHUT_WR);  // A pipe has no such thing, and Node ignores the failure.
  request_ = new Request("SimpleShutdownWrap", on_shutdown);
  wake_when_ready();
  return LC_OK;
}

void StandardPipe::before_close() {
  reading_ = false;
  const std::scoped_lock lock(watch_->mutex);
  watch_->wakeup = nullptr;
}

void StandardPipe::wake_when_ready() {
  const std::scoped_lock lock(watch_->mutex);
  if (watch_->wakeup == nullptr) {
    const lc_status status =
        adapter().wakeup_open(loop(), callback<&StandardPipe::on_wakeup>, this, &watch_->wakeup);
    if (status != LC_OK)
      throw_error("Error", status_name(status), "The loop refused a wake-up handle");
    attach(watch_->wakeup);
  }
  update_hold();
  const bool is_shutdown = request_ != nullptr && unwritten_.empty();
  if (is_shutdown || poll_one(descriptor_, watch_->events, 0) != 0) {
    adapter().wakeup_send(watch_->wakeup);
  } else if (!std::exchange(watch_->has_thread, true)) {
    start_thread(Watch::wait, new std::shared_ptr(watch_));
  }
}

void StandardPipe::on_wakeup() {
  read_available();
  if (request_ != nullptr) continue_request();
  if (reading_ || request_ != nullptr) wake_when_ready();
}

// As libuv does: up to 32 reads, and after a short one only the end of the input.
void StandardPipe::read_available() {
  static char buffer[65536];
  int wanted = ~0;
  for (int left = 32; left > 0 && reading_; --left) {
    if ((poll_one(descriptor_, POLLIN, 0) & wanted) == 0) return;
    const int64_t size = checked(read(descriptor_, buffer, sizeof buffer));
    if (size == LC_EAGAIN) return;
    if (size <= 0) read_stop();
    if (size < std::ssize(buffer)) wanted = POLLHUP;
    emit("onread", {size > 0 ? Value::bytes({buffer, static_cast<size_t>(size)})
                             : Value(size == 0 ? int64_t{LC_EOF} : size)});
  }
}

void StandardPipe::continue_request() {
  const int64_t taken = write_available(descriptor_, unwritten_);
  unwritten_.remove_prefix(taken < 0 ? unwritten_.size() : static_cast<size_t>(taken));
  if (!unwritten_.empty()) return;
  Request* const finished = std::exchange(request_, nullptr);
  update_hold();
  finished->complete(static_cast<lc_status>(std::min<int64_t>(taken, LC_OK)));
}

}  // namespace loopcheck::host
