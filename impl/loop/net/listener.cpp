// Accepting connections.
#include "net/channel_handle.hpp"
#include "net/stream.hpp"

namespace refloop {
namespace detail {
namespace {

class SocketListener final : public ChannelHandle<Listener> {
 public:
  SocketListener(Core& core, Channel& channel, int family, Callback<Stream&> on_connection,
                 Callback<> on_unbind)
      : ChannelHandle(core, channel),
        family_(family),
        on_connection_(std::move(on_connection)),
        on_unbind_(std::move(on_unbind)) {
    reserve_descriptor();
    want_input(true);
  }

 private:
  // One connection an event (NET-3).
  void on_ready(IoBits /*ready*/) override {
    const Result<Socket> socket = driver().accept(*channel_);
    if (socket) {
      if (const Result<Stream*> stream = adopt_stream(core_, *socket)) on_connection_(**stream);
    } else if (socket.status() == Status::out_of_descriptors ||
               socket.status() == Status::system_out_of_descriptors) {
      turn_clients_away();
    }
  }

  // Otherwise they would wait without an answer, and keep the listener ready and the loop spinning.
  void turn_clients_away() {
    if (core_.spare_socket != no_socket) close_socket(std::exchange(core_.spare_socket, no_socket));
    while (const Result<Socket> socket = driver().accept(*channel_)) close_socket(*socket);
    reserve_descriptor();
  }

  void reserve_descriptor() {
    if (core_.spare_socket != no_socket) return;
    const Result<Socket> socket = open_socket(family_, Transport::stream);
    if (socket) core_.spare_socket = *socket;
  }

  // A path goes first: once the socket is closed, another process may make one of that name.
  void detach() override {
    on_unbind_();
    ChannelHandle::detach();
  }

  int family_;
  Callback<Stream&> on_connection_;
  Callback<> on_unbind_;
};

}  // namespace

Result<Listener*> open_listener(Core& core, const SocketAddress& address, int backlog,
                                Callback<Stream&> on_connection, Callback<> on_unbind) {
  const Result<Channel*> channel = open_channel_for(core, address, ChannelKind::listener);
  if (!channel) return channel.status();
  const Socket socket = (*channel)->socket;
  allow_rebinding(socket);
  Status status = bind_socket(socket, address);
  if (status == Status::ok) {
    status = listen_on_socket(socket, backlog);
    if (status != Status::ok) on_unbind();
  }
  if (status != Status::ok) {
    core.close_channel(**channel);
    return status;
  }
  return &core.make_handle<SocketListener>(**channel, address.family(), std::move(on_connection),
                                           std::move(on_unbind));
}

}  // namespace detail

Result<Listener*> Listener::open(Loop& loop, const Address& address,
                                 Callback<Stream&> on_connection, int backlog) {
  const Result<detail::SocketAddress> local = detail::SocketAddress::parse(address);
  if (!local) return local.status();
  return open_listener(loop.core(), *local, backlog, std::move(on_connection));
}

}  // namespace refloop
