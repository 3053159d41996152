// What uv_tcp_t, uv_pipe_t and uv_tty_t share. The inner handle of each is a refloop::Stream.
#pragma once

#include "sockets.hpp"

namespace uv_layer {

template <class UvStream>
uv_stream_t* as_stream(UvStream* stream) {
  return reinterpret_cast<uv_stream_t*>(stream);
}

// Only until the close callback.
template <class UvStream>
refloop::Stream& inner_stream(const UvStream* stream) {
  return *inner_handle<refloop::Stream>(stream);
}

refloop::Stream& init_stream(uv_loop_t* loop, uv_stream_t* stream, uv_handle_type type);
// Gives the stream a descriptor, which stays the caller's if this fails.
int open_stream(uv_stream_t* stream, int descriptor, bool readable, bool writable);
int connect_stream(uv_connect_t* request, uv_stream_t* stream, const refloop::SocketAddress& peer,
                   uv_connect_cb on_connect);

}  // namespace uv_layer
