// uv_tty_t.
#include <refloop/descriptors.hpp>

#include "stream.hpp"

using namespace refloop;
using namespace uv_layer;

namespace {

constexpr int terminal_slot = 2;

Terminal& terminal_of(const uv_tty_t* tty) {
  return *static_cast<Terminal*>(tty->u.reserved[terminal_slot]);
}

}  // namespace

int uv_tty_init(uv_loop_t* loop, uv_tty_t* tty, uv_file descriptor, int /*unused*/) {
  const uv_handle_type type = LIBUV(uv_guess_handle)(descriptor);
  if (type == UV_FILE || type == UV_UNKNOWN_HANDLE) return UV_EINVAL;
  const Result<Terminal*> terminal =
      Terminal::adopt(init_stream(loop, as_stream(tty), UV_TTY), descriptor);
  tty->u.reserved[terminal_slot] = *terminal;
  if (!terminal) abandon_handle(as_handle(tty));
  return note_socket(tty, terminal.status());
}

int uv_tty_set_mode(uv_tty_t* tty, uv_tty_mode_t mode) {
  if (is_closing(tty)) return UV_EBADF;
  return to_uv(terminal_of(tty).set_mode(mode == UV_TTY_MODE_NORMAL ? TerminalMode::normal
                                         : mode == UV_TTY_MODE_IO   ? TerminalMode::binary
                                                                    : TerminalMode::raw));
}

int uv_tty_reset_mode() { return to_uv(Terminal::restore_mode()); }

int uv_tty_get_winsize(uv_tty_t* tty, int* width, int* height) {
  if (is_closing(tty)) return UV_EBADF;
  const Result<WindowSize> size = terminal_of(tty).window_size();
  if (!size) return to_uv(size.status());
  *width = size->columns;
  *height = size->rows;
  return 0;
}
