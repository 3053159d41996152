// Between IoBits and the event masks of poll(2), which epoll, io_uring and event ports share.
#pragma once

#include <poll.h>

#include "driver/channel.hpp"

namespace refloop::detail {

#ifdef POLLRDHUP
inline constexpr int poll_peer_ended = POLLRDHUP;
#else
inline constexpr int poll_peer_ended = 0;
#endif

inline short to_poll_mask(IoBits interest) {
  const auto mask_if = [=](IoBits bit, int mask) { return (interest & bit) != 0 ? mask : 0; };
  return static_cast<short>(mask_if(io_input, POLLIN) | mask_if(io_output, POLLOUT) |
                            mask_if(io_peer_ended, poll_peer_ended) | mask_if(io_urgent, POLLPRI));
}

inline IoBits from_poll_mask(int mask) {
  const auto bit_if = [=](int found, IoBits bit) { return (mask & found) != 0 ? bit : 0; };
  return static_cast<IoBits>(bit_if(POLLIN, io_input) | bit_if(POLLOUT, io_output) |
                             bit_if(poll_peer_ended, io_peer_ended) | bit_if(POLLPRI, io_urgent) |
                             bit_if(POLLERR | POLLNVAL, io_error) | bit_if(POLLHUP, io_hangup));
}

}  // namespace refloop::detail
