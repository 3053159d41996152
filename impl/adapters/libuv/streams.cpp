// TCP and Unix-domain streams.
#include <sys/un.h>
#include <unistd.h>

#include <cstring>

#include "libuv.hpp"

namespace adapters::libuv {
namespace {

lc_handle* open_tcp(uv_loop_t* loop) {
  lc_handle* socket = allocate<uv_tcp_t>();
  uv_tcp_init(loop, uv<uv_tcp_t>(socket));
  return socket;
}

void accept(uv_stream_t* listener, int result) {
  lc_handle* stream = nullptr;
  lc_status status = status_of(result);
  if (status == LC_OK) {
    lc_handle* made = (listener->type == UV_TCP ? open_tcp : open_pipe)(listener->loop);
    status = hand_over(status_of(uv_accept(listener, uv<uv_stream_t>(made))), made, &stream);
  }
  handle_of(listener)->on_connection(listener->data, status, stream);
}

lc_status listen(lc_handle* listener, int backlog, lc_connection_callback on_connection,
                 void* user) {
  const int error = uv_listen(uv<uv_stream_t>(listener), backlog, accept);
  if (error != 0) return status_of(error);
  listener->on_connection = on_connection;
  uv(listener)->data = user;
  return LC_OK;
}

lc_status bind(lc_loop* loop, const lc_address* address, lc_handle** result) {
  SocketAddress local;
  if (!local.parse(*address)) return LC_EINVAL;
  lc_handle* socket = open_tcp(&loop->uv);
  return hand_over(status_of(uv_tcp_bind(uv<uv_tcp_t>(socket), &local.any, 0)), socket, result);
}

lc_status connect(lc_handle* socket, const lc_address* address, lc_status_callback on_connect,
                  void* user) {
  SocketAddress peer;
  if (!peer.parse(*address)) return LC_EINVAL;
  return request<uv_connect_t>(on_connect, user, [&](auto* made, auto finish) {
    return uv_tcp_connect(made, uv<uv_tcp_t>(socket), &peer.any, finish);
  });
}

lc_status reset(lc_handle* stream, lc_callback on_close, void* user) {
  if (uv(stream)->type != UV_TCP) return LC_ENOTSUP;
  stream->on_close = on_close;
  stream->close_user = user;
  return status_of(uv_tcp_close_reset(uv<uv_tcp_t>(stream), finish_close));
}

lc_status tcp_listen(lc_loop* loop, const lc_address* address, int backlog,
                     lc_connection_callback on_connection, void* user, lc_handle** result) {
  lc_handle* listener = nullptr;
  if (const lc_status status = bind(loop, address, &listener)) return status;
  return hand_over(listen(listener, backlog, on_connection, user), listener, result);
}

lc_status tcp_connect(lc_loop* loop, const lc_address* address, lc_status_callback on_connect,
                      void* user, lc_handle** result) {
  if (!SocketAddress().parse(*address)) return LC_EINVAL;
  lc_handle* stream = open_tcp(&loop->uv);
  return hand_over(connect(stream, address, on_connect, user), stream, result);
}

lc_status tcp_address(lc_handle* socket, int of_peer, lc_address* address) {
  if (uv(socket)->type != UV_TCP) return LC_ENOTSUP;
  SocketAddress found{};
  int size = sizeof found;
  const auto get = of_peer != 0 ? uv_tcp_getpeername : uv_tcp_getsockname;
  if (const int error = get(uv<uv_tcp_t>(socket), &found.any, &size)) return status_of(error);
  return describe(&found.any, address);
}

lc_status tcp_nodelay(lc_handle* stream, int enabled) {
  if (uv(stream)->type != UV_TCP) return LC_ENOTSUP;
  return status_of(uv_tcp_nodelay(uv<uv_tcp_t>(stream), enabled));
}

void deliver_read(uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
  if (size != 0) handle_of(stream)->on_read(stream->data, count_or_status(size), buffer->base);
}

lc_status read_start(lc_handle* stream, lc_read_callback on_read, void* user) {
  const int result = uv_read_start(uv<uv_stream_t>(stream), lend_read_buffer, deliver_read);
  if (result != 0 && result != UV_EALREADY) return status_of(result);
  stream->on_read = on_read;
  uv(stream)->data = user;
  return LC_OK;
}

int64_t try_write(lc_handle* stream, const char* bytes, size_t size) {
  const uv_buf_t buffer = buffer_of(bytes, size);
  return count_or_status(uv_try_write(uv<uv_stream_t>(stream), &buffer, 1));
}

lc_status write(lc_handle* stream, const char* bytes, size_t size, lc_status_callback on_written,
                void* user) {
  const uv_buf_t buffer = buffer_of(bytes, size);
  return request<uv_write_t>(on_written, user, [&](auto* made, auto finish) {
    return uv_write(made, uv<uv_stream_t>(stream), &buffer, 1, finish);
  });
}

lc_status shutdown(lc_handle* stream, lc_status_callback on_shutdown, void* user) {
  return request<uv_shutdown_t>(on_shutdown, user, [&](auto* made, auto finish) {
    return uv_shutdown(made, uv<uv_stream_t>(stream), finish);
  });
}

lc_status open_pair(lc_loop* loop, lc_handle** first, lc_handle** second) {
  uv_os_sock_t sockets[2];
  if (const int error = uv_socketpair(SOCK_STREAM, 0, sockets, 0, 0)) return status_of(error);
  if (const lc_status status = adopt(loop, sockets[0], first)) {
    ::close(sockets[0]);
    ::close(sockets[1]);
    return status;
  }
  const lc_status status = adopt(loop, sockets[1], second);
  if (status != LC_OK) ::close(sockets[1]);
  return hand_over(status, *first, first);
}

// Node refuses a path that libuv would cut short.
bool fits(const char* path) { return std::strlen(path) <= sizeof(sockaddr_un::sun_path); }

lc_status unix_listen(lc_loop* loop, const char* path, int backlog,
                      lc_connection_callback on_connection, void* user, lc_handle** result) {
  if (!fits(path)) return LC_EINVAL;
  lc_handle* listener = open_pipe(&loop->uv);
  lc_status status = status_of(uv_pipe_bind(uv<uv_pipe_t>(listener), path));
  if (status == LC_OK) status = listen(listener, backlog, on_connection, user);
  return hand_over(status, listener, result);
}

lc_status unix_connect(lc_loop* loop, const char* path, lc_status_callback on_connect, void* user,
                       lc_handle** result) {
  if (!fits(path)) return LC_EINVAL;
  *result = open_pipe(&loop->uv);
  return request<uv_connect_t>(on_connect, user, [&](auto* made, auto finish) {
    uv_pipe_connect(made, uv<uv_pipe_t>(*result), path, finish);
    return 0;
  });
}

}  // namespace

lc_handle* open_pipe(uv_loop_t* loop) {
  lc_handle* pipe = allocate<uv_pipe_t>();
  uv_pipe_init(loop, uv<uv_pipe_t>(pipe), 0);
  return pipe;
}

lc_status adopt(lc_loop* loop, int descriptor, lc_handle** result) {
  lc_handle* stream = open_pipe(&loop->uv);
  return hand_over(status_of(uv_pipe_open(uv<uv_pipe_t>(stream), descriptor)), stream, result);
}

void add_streams(lc_adapter& table) {
  table.tcp_listen = tcp_listen;
  table.tcp_connect = tcp_connect;
  table.tcp_address = tcp_address;
  table.tcp_nodelay = tcp_nodelay;
  table.read_start = read_start;
  table.read_stop = [](lc_handle* stream) { uv_read_stop(uv<uv_stream_t>(stream)); };
  table.try_write = try_write;
  table.write = write;
  table.shutdown = shutdown;
}

const lc_stream_pair stream_pair = {.open = open_pair};
const lc_unix_sockets unix_sockets = {.listen = unix_listen, .connect = unix_connect};
const lc_tcp_sockets tcp_sockets = {
    .bind = bind, .listen = listen, .connect = connect, .reset = reset};

}  // namespace adapters::libuv
