// Descriptors and errors on every POSIX system.
#include <fcntl.h>
#include <unistd.h>

#include "socket_api.hpp"

namespace refloop::detail {

// Even after EINTR the descriptor is gone, so there is no second try.
void close_socket(Socket socket) { close(socket); }

void set_blocking(int descriptor, Blocking blocking) {
  const int others = fcntl(descriptor, F_GETFL) & ~O_NONBLOCK;
  fcntl(descriptor, F_SETFL, blocking == Blocking::no ? others | O_NONBLOCK : others);
}

void allow_rebinding(Socket socket) {
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

Status translate_error(int code) {
  switch (code) {
#define REFLOOP_TRANSLATE(name, posix_name, value) \
  case posix_name:                                 \
    return Status::name;
    REFLOOP_SYSTEM_ERRORS(REFLOOP_TRANSLATE)
#undef REFLOOP_TRANSLATE
    case 0:
      return Status::ok;
    case EINPROGRESS:
      return Status::would_block;
    default:
      return Status::unknown;
  }
}

Status last_error() { return translate_error(errno); }

}  // namespace refloop::detail
