// Terminals as streams, and their modes.
#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <refloop/descriptors.hpp>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "net/stream.hpp"
#include "net/system.hpp"
#include "process_mark.hpp"

namespace refloop {
namespace detail {
namespace {

Status apply_settings(int descriptor, int when, const termios& settings) {
  return status_of(retry_interrupted([&] { return tcsetattr(descriptor, when, &settings); }));
}

// The first terminal whose mode the process has changed, as it was. A signal handler may need it,
// so a flag guards it and not a mutex.
class FirstChange {
 public:
  void remember(int descriptor, const termios& settings) {
    lock();
    if (descriptor_ < 0) {
      descriptor_ = descriptor;
      settings_ = settings;
    }
    locked_.clear();
  }

  void forget(int descriptor, bool restores) {
    lock();
    if (descriptor == descriptor_) {
      if (restores) apply_settings(descriptor_, TCSANOW, settings_);
      descriptor_ = -1;
    }
    locked_.clear();
  }

  Status restore() {
    if (locked_.test_and_set()) return Status::busy;
    const int saved_errno = errno;
    const Status status =
        descriptor_ < 0 ? Status::ok : apply_settings(descriptor_, TCSANOW, settings_);
    errno = saved_errno;
    locked_.clear();
    return status;
  }

 private:
  void lock() {
    while (locked_.test_and_set()) std::this_thread::yield();
  }

  std::atomic_flag locked_;
  int descriptor_ = -1;
  termios settings_{};
};

constinit FirstChange first_change;

termios settings_for(TerminalMode mode, termios settings) {
  if (mode == TerminalMode::normal) return settings;
  settings.c_iflag &= ~tcflag_t{BRKINT | ICRNL | ISTRIP | IXON};
  settings.c_lflag &= ~tcflag_t{ECHO | ICANON | IEXTEN | ISIG};
  if (mode == TerminalMode::raw) {
    settings.c_iflag &= ~tcflag_t{INPCK};
    settings.c_oflag |= ONLCR;
  } else {
    settings.c_iflag &= ~tcflag_t{IGNBRK | IGNCR | INLCR | PARMRK};
    settings.c_oflag &= ~tcflag_t{OPOST};
    settings.c_lflag &= ~tcflag_t{ECHONL};
    settings.c_cflag &= ~tcflag_t{CSIZE | PARENB};
  }
  settings.c_cflag |= CS8;
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  return settings;
}

class StreamTerminal final : public Terminal {
 public:
  explicit StreamTerminal(int descriptor) : descriptor_(descriptor) {}

  Status set_mode(TerminalMode mode) override {
    if (mode == mode_) return Status::ok;
    if (mode_ == TerminalMode::normal) {
      if (tcgetattr(descriptor_, &normal_) != 0) return last_error();
      first_change.remember(descriptor_, normal_);
    }
    // Output that is still queued was written for the old mode.
    const Status status = apply_settings(descriptor_, TCSADRAIN, settings_for(mode, normal_));
    if (status == Status::ok) mode_ = mode;
    changed_in_ = {};
    return status;
  }

  Result<WindowSize> window_size() const override {
    winsize size{};
    if (ioctl(descriptor_, TIOCGWINSZ, &size) != 0) return last_error();
    return WindowSize{.columns = size.ws_col, .rows = size.ws_row};
  }

  // A forked child leaves the mode that its parent has set.
  void close() const { first_change.forget(descriptor_, !changed_in_.inherited()); }

 private:
  int descriptor_;
  TerminalMode mode_ = TerminalMode::normal;
  termios normal_{};
  ProcessMark changed_in_;
};

// Opening the name of a pseudo-terminal's master side would make another terminal.
Descriptor reopen(int descriptor) {
  std::array<char, 256> path{};
  if (ptsname(descriptor) != nullptr || ttyname_r(descriptor, path.data(), path.size()) != 0) {
    return {};
  }
  const int access = fcntl(descriptor, F_GETFL) & O_ACCMODE;
  return Descriptor(open(path.data(), access | O_NOCTTY | O_CLOEXEC));
}

// So that both numbers agree on whether they block.
void redirect(int descriptor, int to) {
  const int flags = fcntl(descriptor, F_GETFD);
  retry_interrupted([&] { return dup2(to, descriptor); });
  fcntl(descriptor, F_SETFD, flags);
}

Status adopt_terminal(ChannelStream& stream, int descriptor) {
  const bool is_terminal = isatty(descriptor) != 0;
  Descriptor own = is_terminal ? reopen(descriptor) : Descriptor();
  const Status status = stream.adopt_as_it_is(own.get() >= 0 ? own.get() : descriptor, {});
  if (status != Status::ok) return status;
  if (own.get() >= 0) {
    redirect(descriptor, own.release());
  } else if (is_terminal && stream.writable()) {
    stream.never_queue_writes();
    return Status::ok;
  }
  return stream.set_blocking(false);
}

}  // namespace
}  // namespace detail

Result<Terminal*> Terminal::adopt(Stream& stream, int descriptor) {
  auto& owner = static_cast<detail::ChannelStream&>(stream);
  if (const Status status = detail::adopt_terminal(owner, descriptor); status != Status::ok)
    return status;
  auto terminal = std::make_unique<detail::StreamTerminal>(*stream.descriptor());
  Terminal* controls = terminal.get();
  owner.set_before_close([owned = std::move(terminal)] { owned->close(); });
  return controls;
}

Status Terminal::restore_mode() { return detail::first_change.restore(); }

}  // namespace refloop
