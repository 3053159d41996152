// The part of Loop that wraps sockets, signals and processes.
#include "loop.hpp"

namespace native {

using loopcheck::callback;

namespace {

constexpr int backlog = 128;
constexpr auto accepted = callback<&Handle::connection>;
constexpr auto finished = callback<&Request::finish>;

}  // namespace

lc_status Loop::try_listen(const lc_address& address, Acceptor on_connection, Handle** listener) {
  Handle* handle = *listener = add_handle();
  handle->on_connection = std::move(on_connection);
  lc_handle* opened = nullptr;
  const lc_status status = api.tcp_listen(raw, &address, backlog, accepted, handle, &opened);
  if (status == LC_OK) handle->raw = opened;
  return status;
}

Handle* Loop::listen(Acceptor on_connection) {
  Handle* listener = nullptr;
  must(try_listen(any_loopback_port, std::move(on_connection), &listener), "tcp_listen");
  return listener;
}

Handle* Loop::listen_on_path(const std::string& path, Acceptor on_connection) {
  Handle* handle = add_handle();
  handle->on_connection = std::move(on_connection);
  must(
      offered<lc_unix_sockets>().listen(raw, path.c_str(), backlog, accepted, handle, &handle->raw),
      "listening on a path");
  return handle;
}

lc_status Loop::try_connect(const lc_address& address, Completion on_connect, Handle** stream) {
  Handle* handle = *stream = add_handle();
  Request* request = add_request(handle, std::move(on_connect));
  lc_handle* opened = nullptr;
  const lc_status status = api.tcp_connect(raw, &address, finished, request, &opened);
  if (status == LC_OK) handle->raw = opened;
  return submitted(request, status);
}

Handle* Loop::connect(const lc_address& address, Completion on_connect) {
  Handle* stream = nullptr;
  must(try_connect(address, std::move(on_connect), &stream), "tcp_connect");
  return stream;
}

Handle* Loop::connect_to_path(const std::string& path, Completion on_connect) {
  Handle* handle = add_handle();
  Request* request = add_request(handle, std::move(on_connect));
  must(offered<lc_unix_sockets>().connect(raw, path.c_str(), finished, request, &handle->raw),
       "connecting to a path");
  return handle;
}

lc_address Loop::address_of(Handle* socket, bool of_peer) {
  lc_address address{};
  must(api.tcp_address(socket->raw, of_peer ? 1 : 0, &address), "tcp_address");
  return address;
}

std::pair<Handle*, Handle*> Loop::stream_pair() {
  Handle* first = add_handle();
  Handle* second = add_handle();
  must(offered<lc_stream_pair>().open(raw, &first->raw, &second->raw), "opening a stream pair");
  return {first, second};
}

std::pair<Handle*, Handle*> Loop::tcp_pair() {
  Handle* server = nullptr;
  Handle* listener = listen([&](Handle* stream) {
    server = stream;
    close(listener);
  });
  Handle* client =
      connect(address_of(listener), [](lc_status status) { must(status, "connecting"); });
  run();
  must(server != nullptr ? LC_OK : LC_ENOTCONN, "accepting");
  return {client, server};
}

void Loop::read(Handle* stream, Reader on_read) {
  stream->on_read = std::move(on_read);
  must(api.read_start(stream->raw, callback<&Handle::read>, stream), "read_start");
}

int64_t Loop::try_write(Handle* stream, std::string_view bytes) {
  return api.try_write(stream->raw, bytes.data(), bytes.size());
}

void Loop::put(Handle* stream, std::string_view bytes) {
  const int64_t taken = try_write(stream, bytes);
  if (std::cmp_equal(taken, bytes.size())) return;
  must(taken < 0 ? static_cast<lc_status>(taken) : LC_EAGAIN, "try_write");
}

lc_status Loop::write(Handle* stream, std::string bytes, Completion on_written) {
  Request* request = add_request(stream, std::move(on_written), std::move(bytes));
  const std::string& kept = request->bytes;
  return submitted(request, api.write(stream->raw, kept.data(), kept.size(), finished, request));
}

void Loop::write_stuck(Handle* stream, Completion on_written) {
  // Windows takes any one write whole while its buffer has room, so the buffers are filled first.
  const std::string chunk(size_t{1} << 16, 'x');
  while (try_write(stream, chunk) > 0) {
  }
  must(write(stream, std::string(size_t{32} << 20, 'x'), std::move(on_written)), "write");
}

lc_status Loop::shutdown(Handle* stream, Completion on_shutdown) {
  Request* request = add_request(stream, std::move(on_shutdown));
  return submitted(request, api.shutdown(stream->raw, finished, request));
}

Handle* Loop::udp_socket() {
  Handle* handle = add_handle();
  must(offered<lc_udp>().open(raw, &any_loopback_port, &handle->raw), "opening a UDP socket");
  return handle;
}

lc_address Loop::udp_address(Handle* socket) {
  lc_address address{};
  must(offered<lc_udp>().address(socket->raw, &address), "reading a UDP socket's address");
  return address;
}

void Loop::receive(Handle* socket, Reader on_datagram) {
  socket->on_read = std::move(on_datagram);
  must(offered<lc_udp>().receive_start(socket->raw, callback<&Handle::datagram>, socket),
       "receive_start");
}

lc_status Loop::send(Handle* socket, const lc_address* to, std::string bytes, Completion on_sent) {
  Request* request = add_request(socket, std::move(on_sent), std::move(bytes));
  const std::string& kept = request->bytes;
  return submitted(request, offered<lc_udp>().send(socket->raw, to, kept.data(), kept.size(),
                                                   finished, request));
}

lc_status Loop::reset(Handle* stream, Action on_close) {
  stream->on_close = std::move(on_close);
  const lc_status status =
      offered<lc_tcp_sockets>().reset(stream->raw, callback<&Handle::close_done>, stream);
  stream->closing = status == LC_OK;
  return status;
}

Handle* Loop::watch(int descriptor, std::function<void(lc_status, int)> on_ready) {
  Handle* handle = add_handle();
  handle->on_ready = std::move(on_ready);
  lc_handle* opened = nullptr;
  const lc_status status = offered<lc_descriptors>().watch_open(
      raw, descriptor, callback<&Handle::ready>, handle, &opened);
  if (status != LC_EEXIST) must(status, "watching a descriptor");
  if (status == LC_OK) handle->raw = opened;
  return handle;
}

Handle* Loop::watch_signal(int number, Action on_signal) {
  Handle* handle = add_handle(std::move(on_signal));
  must(offered<lc_signals>().open(raw, number, callback<&Handle::event>, handle, &handle->raw),
       "watching a signal");
  return handle;
}

Child Loop::spawn(const lc_spawn_options& options, std::function<void(int, int)> on_exit) {
  Handle* process = add_handle();
  process->on_exit = std::move(on_exit);
  lc_child started{};
  const lc_status status =
      offered<lc_processes>().spawn(raw, &options, callback<&Handle::exit>, process, &started);
  if (status == LC_OK) process->raw = started.process;
  Child child = {.status = status, .pid = started.pid, .process = process};
  for (int i = 0; i < 3; ++i) {
    if (started.pipes[i] == nullptr) continue;
    child.pipes[i] = add_handle();
    child.pipes[i]->raw = started.pipes[i];
  }
  return child;
}

}  // namespace native
