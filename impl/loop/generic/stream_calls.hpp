// Reading and writing a stream socket, for systems with no file of their own.
#pragma once

#include "net/socket.hpp"

namespace refloop::detail {

inline Result<size_t> read_stream(Socket socket, std::span<char> buffer) {
  return receive_bytes(socket, buffer);
}

inline Result<size_t> write_stream(Socket socket, std::string_view bytes) {
  return send_bytes(socket, bytes, nullptr);
}

}  // namespace refloop::detail
