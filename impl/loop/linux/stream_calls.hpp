// Reading and writing a stream socket on Linux. A non-blocking call is never interrupted.
#pragma once

#include <sys/socket.h>

#include "likelihood.hpp"
#include "linux/system_call.hpp"
#include "net/socket.hpp"

namespace refloop::detail {

inline Result<size_t> count_or_error(long result) {
  if (usually(result >= 0)) return static_cast<size_t>(result);
  return result == -ENOBUFS ? Status::would_block : translate_error(static_cast<int>(-result));
}

inline Result<size_t> read_stream(Socket socket, std::span<char> buffer) {
  return count_or_error(system_call(SYS_recvfrom, socket, address_argument(buffer.data()),
                                    static_cast<long>(buffer.size()), 0));
}

inline Result<size_t> write_stream(Socket socket, std::string_view bytes) {
  return count_or_error(system_call(SYS_sendto, socket, address_argument(bytes.data()),
                                    static_cast<long>(bytes.size()), MSG_NOSIGNAL));
}

}  // namespace refloop::detail
