#include "net/listener.hpp"

#include "net/stream.hpp"

namespace refloop {
namespace detail {
namespace {

class SocketListener final : public ChannelHandle<Listener> {
 public:
  SocketListener(Core& core, Callback<Stream&> on_connection)
      : ChannelHandle(core), on_connection_(std::move(on_connection)) {}

  Status listen(const SocketAddress& address, int backlog) {
    Status status = ensure_socket(address.family(), ChannelKind::stream);
    if (status != Status::ok) return status;
    allow_rebinding(channel_->socket);
    status = bind_socket(channel_->socket, address);
    if (status != Status::ok) return status;
    unbind_ = unbinder_of(address);
    status = start_listening(core_, *channel_, backlog);
    if (status != Status::ok) return status;
    want(io_input, true);
    set_active(true);
    return Status::ok;
  }

 private:
  void on_ready(IoBits /*ready*/) override {
    const Result<Socket> socket = accept_connection(core_, *channel_);
    if (!socket) return;
    if (const Result<Stream*> stream = adopt_stream(core_, *socket)) on_connection_(**stream);
  }

  void detach() override {
    unbind_();
    ChannelHandle::detach();
  }

  Callback<Stream&> on_connection_;
  Callback<> unbind_;
};

// Otherwise they would wait without an answer, and keep the listener ready and the loop spinning.
void turn_clients_away(Core& core, Channel& channel) {
  core.sockets.release_spare();
  while (const Result<Socket> socket = core.driver->accept(channel)) close_socket(*socket);
  core.sockets.reserve_spare();
}

}  // namespace

Status start_listening(Core& core, Channel& channel, int backlog) {
  Status status = core.sockets.reserve_spare();
  if (status == Status::ok) status = listen_on_socket(channel.socket, backlog);
  if (status == Status::ok) channel.kind = ChannelKind::listener;
  return status;
}

Result<Socket> accept_connection(Core& core, Channel& channel) {
  const Result<Socket> socket = core.driver->accept(channel);
  if (socket.status() == Status::out_of_descriptors ||
      socket.status() == Status::system_out_of_descriptors) {
    turn_clients_away(core, channel);
  }
  return socket;
}

Result<Listener*> open_listener(Core& core, const SocketAddress& address, int backlog,
                                Callback<Stream&> on_connection) {
  auto& listener = core.make_handle<SocketListener>(std::move(on_connection));
  return keep_or_close<Listener>(listener, listener.listen(address, backlog));
}

}  // namespace detail

Result<Listener*> Listener::open(Loop& loop, const Address& address,
                                 Callback<Stream&> on_connection, int backlog) {
  const Result<SocketAddress> local = SocketAddress::parse(address);
  if (!local) return local.status();
  return open_listener(loop.core(), *local, backlog, std::move(on_connection));
}

}  // namespace refloop
