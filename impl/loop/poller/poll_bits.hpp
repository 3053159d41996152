// Between IoBits and the event masks of poll(2), which epoll, io_uring and event ports share.
#pragma once

#include <poll.h>

#include "driver/driver.hpp"

namespace refloop::detail {

inline short to_poll_mask(IoBits interest) {
  return static_cast<short>(((interest & io_input) != 0 ? POLLIN : 0) |
                            ((interest & io_output) != 0 ? POLLOUT : 0));
}

inline IoBits from_poll_mask(int mask) {
  return static_cast<IoBits>(((mask & POLLIN) != 0 ? io_input : 0) |
                             ((mask & POLLOUT) != 0 ? io_output : 0) |
                             ((mask & (POLLERR | POLLHUP | POLLNVAL)) != 0 ? io_broken : 0));
}

}  // namespace refloop::detail
