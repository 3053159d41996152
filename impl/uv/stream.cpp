// uv_stream_t. Programs go on calling a stream after its close callback, while its memory lasts, so
// each function can answer without the inner handle.
#include "stream.hpp"

#include <unistd.h>

using namespace refloop;

namespace uv_layer {
namespace {

constexpr unsigned max_buffers = 1024 * 1024;

template <class Request, class UvCallback>
Callback<Status> begin_request(Request* request, uv_req_type type, uv_stream_t* stream,
                               UvCallback on_done) {
  request->type = type;
  request->handle = stream;
  request->cb = on_done;
  return [request](Status status) {
    if (request->cb != nullptr) request->cb(request, to_uv(status));
  };
}

// The descriptor to pass with a write, which is no_socket if there is none.
Result<int> check_write(uv_stream_t* stream, unsigned count, uv_stream_t* passed) {
  if (count < 1 || count > max_buffers) return Status::invalid_argument;
  if (inner_handle(stream) == nullptr) return Status::bad_descriptor;
  int descriptor = no_socket;
  if (passed == nullptr) return descriptor;
  if (passed->type == UV_TTY || uv_fileno(as_handle(passed), &descriptor) != 0) {
    return Status::bad_descriptor;
  }
  return descriptor;
}

int accept_datagram_socket(Stream& server, uv_udp_t* client) {
  const Result<int> socket = server.take_socket();
  if (!socket) return to_uv(socket.status());
  const int error = uv_udp_open(client, *socket);
  if (error != 0) close(*socket);
  return error;
}

}  // namespace

Stream& init_stream(uv_loop_t* loop, uv_stream_t* stream, uv_handle_type type) {
  static constexpr CloseHooks hooks = {
      .on_closing = [](uv_handle_t* handle) { as_stream(handle)->io_watcher.fd = -1; }};
  init_handle(loop, as_handle(stream), type, &hooks);
  stream->alloc_cb = nullptr;
  stream->read_cb = nullptr;
  stream->io_watcher.fd = -1;
  Stream& opened = Stream::open(inner(loop));
  opened.count_queued_bytes_in(stream->write_queue_size);
  attach(as_handle(stream), opened);
  return opened;
}

int open_stream(uv_stream_t* stream, int descriptor, bool readable, bool writable) {
  if (is_closing(stream)) return UV_EINVAL;
  return note_socket(stream, inner_stream(stream).adopt(descriptor, {readable, writable}));
}

int connect_stream(uv_connect_t* request, uv_stream_t* stream, const SocketAddress& peer,
                   uv_connect_cb on_connect) {
  if (inner_handle(stream) == nullptr) return UV_EINVAL;
  // A request that is refused may be the one that is still under way.
  const uv_connect_t before = *request;
  const Status status =
      inner_stream(stream).connect_to(peer, begin_request(request, UV_CONNECT, stream, on_connect));
  if (status != Status::ok) *request = before;
  return note_socket(stream, status);
}

}  // namespace uv_layer

using namespace uv_layer;

int uv_listen(uv_stream_t* stream, int backlog, uv_connection_cb on_connection) {
  const bool has_address = stream->type == UV_NAMED_PIPE && stream->io_watcher.fd >= 0;
  if (is_closing(stream) || (stream->type != UV_TCP && !has_address)) return UV_EINVAL;
  const Status status =
      inner_stream(stream).listen(backlog, [stream] { stream->connection_cb(stream, 0); });
  if (status == Status::ok) stream->connection_cb = on_connection;
  return note_socket(stream, status);
}

int uv_accept(uv_stream_t* server, uv_stream_t* client) {
  if (is_closing(server) || inner_stream(server).waiting_sockets().empty()) return UV_EAGAIN;
  if (client->type == UV_UDP) {
    return accept_datagram_socket(inner_stream(server), reinterpret_cast<uv_udp_t*>(client));
  }
  if (is_closing(client) || (client->type != UV_TCP && client->type != UV_NAMED_PIPE)) {
    return UV_EINVAL;
  }
  return note_socket(client, inner_stream(server).accept(inner_stream(client)));
}

int uv_read_start(uv_stream_t* stream, uv_alloc_cb allocate, uv_read_cb on_read) {
  if (stream == nullptr || allocate == nullptr || on_read == nullptr || is_closing(stream)) {
    return UV_EINVAL;
  }
  if (inner_stream(stream).reading()) return UV_EALREADY;
  stream->alloc_cb = allocate;
  stream->read_cb = on_read;
  const auto on_filled = [stream](std::span<char> lent, const Result<size_t>& size) {
    const uv_buf_t buffer = buffer_of(lent);
    stream->read_cb(stream, size.status() == Status::would_block ? 0 : count_or_error(size),
                    &buffer);
  };
  return to_uv(inner_stream(stream).read_start_into(lender_of(stream), on_filled));
}

int uv_read_stop(uv_stream_t* stream) {
  if (!is_closing(stream)) inner_stream(stream).read_stop();
  return 0;
}

int uv_write2(uv_write_t* request, uv_stream_t* stream, const uv_buf_t buffers[], unsigned count,
              uv_stream_t* passed, uv_write_cb on_written) {
  const Result<int> attached = check_write(stream, count, passed);
  if (!attached) return to_uv(attached.status());
  request->send_handle = passed;
  return to_uv(inner_stream(stream).write_slices(
      slices_of(buffers, count), begin_request(request, UV_WRITE, stream, on_written), *attached));
}

int uv_write(uv_write_t* request, uv_stream_t* stream, const uv_buf_t buffers[], unsigned count,
             uv_write_cb on_written) {
  return uv_write2(request, stream, buffers, count, nullptr, on_written);
}

int uv_try_write2(uv_stream_t* stream, const uv_buf_t buffers[], unsigned count,
                  uv_stream_t* passed) {
  const Result<int> attached = check_write(stream, count, passed);
  if (!attached) return to_uv(attached.status());
  return count_or_error(
      inner_stream(stream).try_write_slices(slices_of(buffers, count), *attached));
}

int uv_try_write(uv_stream_t* stream, const uv_buf_t buffers[], unsigned count) {
  return uv_try_write2(stream, buffers, count, nullptr);
}

int uv_shutdown(uv_shutdown_t* request, uv_stream_t* stream, uv_shutdown_cb on_shutdown) {
  if (uv_is_writable(stream) == 0) return UV_ENOTCONN;
  return to_uv(
      inner_stream(stream).shutdown(begin_request(request, UV_SHUTDOWN, stream, on_shutdown)));
}

int uv_is_readable(const uv_stream_t* stream) {
  return !is_closing(stream) && inner_stream(stream).readable();
}

int uv_is_writable(const uv_stream_t* stream) {
  return !is_closing(stream) && inner_stream(stream).writable();
}

int uv_stream_set_blocking(uv_stream_t* stream, int blocking) {
  return is_closing(stream) ? UV_EBADF : to_uv(inner_stream(stream).set_blocking(blocking != 0));
}
