// How a stream gets its socket, and gives it up: binding, connecting, listening and adopting.
#include "net/listener.hpp"
#include "net/stream.hpp"

namespace refloop {
namespace detail {

Status ChannelStream::create_socket(int family) {
  return channel_ != nullptr ? Status::busy : ensure_socket(family, ChannelKind::stream);
}

Status ChannelStream::attach_connected(Socket socket) {
  const Status status = attach(socket, ChannelKind::stream);
  if (status == Status::ok) access_ = {};
  return status;
}

void ChannelStream::attach_connected(Channel& channel) {
  assert(channel_ == nullptr && channel.wanted == 0);
  channel.kind = ChannelKind::stream;
  channel.owner = this;
  channel_ = &channel;
  access_ = {};
}

Status ChannelStream::adopt(Socket socket, Access access) {
  if (driver().is_watching(socket)) return Status::already_exists;
  const Status status = adopt_as_it_is(socket, access);
  return status == Status::ok ? set_blocking(false) : status;
}

Status ChannelStream::adopt_as_it_is(Socket socket, Access access) {
  const Result<DescriptorFacts> facts = inspect(socket);
  if (!facts) return facts.status();
  if (channel_ == nullptr || channel_->socket != socket) {
    const Status status = attach_or_leave(socket, ChannelKind::stream);
    if (status != Status::ok) return status;
  }
  channel_->medium = facts->medium;
  channel_->owns_socket = !facts->is_standard;
  access_ = {access.read && facts->access.read, access.write && facts->access.write};
  return Status::ok;
}

// A socket that refuses these, as a Unix-domain one does, has no use for them.
void ChannelStream::on_attached() {
  if (no_delay_) set_socket_no_delay(channel_->socket, true);
  if (keep_alive_.has_value()) set_socket_keep_alive(channel_->socket, keep_alive_);
}

Status ChannelStream::bind(const SocketAddress& local, BindOptions options) {
  const bool to_path = is_path(local);
  if (to_path && channel_ != nullptr) return Status::invalid_argument;
  // If only one descriptor is left, listening is refused either way.
  core_.sockets.reserve_spare();
  Status status = ensure_socket(local.family(), ChannelKind::stream);
  if (status != Status::ok) return status;
  allow_rebinding(channel_->socket);
  status = bind_socket(channel_->socket, local,
                       {.ipv6_only = options.ipv6_only, .reuse_port = options.reuse_port});
  if (to_path) {
    if (status == Status::ok) before_close_ = unbinder_of(local);
    if (status != Status::ok) ChannelHandle::detach();  // So that it may be bound again.
    return status;
  }
  if (status != Status::ok && status != Status::address_in_use) return status;
  deferred_failure_ = status;
  return Status::ok;
}

Result<SocketAddress> ChannelStream::address(Side side) const {
  const bool has_failed =
      deferred_failure_ != Status::ok && !is_path(*Stream::address(Side::local));
  return has_failed ? deferred_failure_ : Stream::address(side);
}

Status ChannelStream::connect_to(const SocketAddress& peer, Callback<Status> on_connect) {
  if (on_connect_.has_value()) return Status::already_in_progress;
  if (closing()) return Status::invalid_argument;
  if (deferred_failure_ == Status::ok) {
    const Status status = start_connecting(peer);
    // Some systems learn of a refusal at once, and others later.
    if (status != Status::ok && status != Status::connection_refused && !is_path(peer)) {
      return status;
    }
    deferred_failure_ = status;
  }
  expect_connection(std::move(on_connect));
  if (!is_path(peer)) want(io_output, true);
  conclude_connecting(deferred_failure_);
  return Status::ok;
}

void ChannelStream::expect_connection(Callback<Status> on_connect) {
  core_.begin_request();
  on_connect_ = std::move(on_connect);
}

// Success is reported by poll, and a failure that is known already by a pending pass (NET-9).
void ChannelStream::conclude_connecting(Status status) {
  deferred_failure_ = status;
  if (status == Status::ok) return want(io_output, true);
  core_.defer(*this);
}

// A TCP stream takes writes even if connecting fails; a Unix-domain one refuses them.
Status ChannelStream::start_connecting(const SocketAddress& peer) {
  Status status = ensure_socket(peer.family(), ChannelKind::stream);
  if (status != Status::ok) return status;
  status = driver().connect(*channel_, peer);
  if (status == Status::ok || !is_path(peer)) access_ = {};
  return status;
}

void ChannelStream::finish_connecting() {
  Status status = std::exchange(deferred_failure_, Status::ok);
  if (status == Status::ok) {
    status = driver().connect_result(*channel_);
    if (status == Status::would_block) return;
  }
  const bool has_output = writes_.has_waiting() || on_shutdown_.has_value();
  if (status != Status::ok || !has_output) want(io_output, false);
  end_request(on_connect_, status);
  if (status == Status::ok || closing()) return;
  // A shutdown behind them waits for the stream's next event, or for its closing.
  writes_.cancel_waiting();
  writes_.report_ended();
}

Status ChannelStream::listen(int backlog, Callback<> on_connection) {
  if (closing() || passes_sockets_) return Status::invalid_argument;
  if (deferred_failure_ != Status::ok) return deferred_failure_;
  Status status = ensure_socket(default_family, ChannelKind::stream);
  if (status == Status::ok) status = start_listening(core_, *channel_, backlog);
  if (status != Status::ok) return status;
  listening_ = true;
  on_connection_ = std::move(on_connection);
  want(io_input, waiting_sockets_.empty());
  set_active(true);
  return Status::ok;
}

void ChannelStream::accept_one() {
  if (!waiting_sockets_.empty()) return;
  const Result<Socket> socket = accept_connection(core_, *channel_);
  if (!socket) return;
  waiting_sockets_.push_back(*socket);
  on_connection_();
  if (!waiting_sockets_.empty()) want(io_input, false);
}

Result<Socket> ChannelStream::take_socket() {
  if (waiting_sockets_.empty()) return Status::would_block;
  const Socket socket = waiting_sockets_.front();
  waiting_sockets_.erase(waiting_sockets_.begin());
  if (listening_) want(io_input, true);
  return socket;
}

Status ChannelStream::accept(Stream& into) {
  const Result<Socket> socket = take_socket();
  if (!socket) return socket.status();
  auto& stream = static_cast<ChannelStream&>(into);
  if (listening_) return stream.attach_connected(*socket);
  // What a peer passes may be of any kind.
  const Status status = stream.adopt(*socket, {});
  if (status != Status::ok) close_socket(*socket);
  return status;
}

Status ChannelStream::set_no_delay(bool enabled) {
  const Status status =
      channel_ != nullptr ? set_socket_no_delay(channel_->socket, enabled) : Status::ok;
  if (status == Status::ok) no_delay_ = enabled;
  return status;
}

Status ChannelStream::set_keep_alive(std::optional<KeepAlive> probing) {
  const Status status =
      channel_ != nullptr ? set_socket_keep_alive(channel_->socket, probing) : Status::ok;
  if (status == Status::ok) keep_alive_ = probing;
  return status;
}

Status ChannelStream::set_blocking(bool blocking) {
  if (channel_ == nullptr) return Status::bad_descriptor;
  return detail::set_blocking(channel_->socket, blocking ? Blocking::yes : Blocking::no);
}

Status ChannelStream::reset_on_close() {
  if (on_shutdown_.has_value()) return Status::invalid_argument;
  return channel_ != nullptr ? set_socket_resets(channel_->socket) : Status::bad_descriptor;
}

// A path goes first: once the socket is closed, another process may make one of that name.
void ChannelStream::detach() {
  std::exchange(before_close_, {})();
  ChannelHandle::detach();
  reading_ = false;
  access_ = {.read = false, .write = false};
  for (const Socket socket : std::exchange(waiting_sockets_, {})) close_socket(socket);
}

Result<Stream*> adopt_stream(Core& core, Socket socket) {
  auto& stream = core.make_handle<ChannelStream>();
  return keep_or_close<Stream>(stream, stream.attach_connected(socket));
}

}  // namespace detail

Stream& Stream::open(Loop& loop) { return loop.core().make_handle<detail::ChannelStream>(); }

Result<Stream*> Stream::accept() {
  if (waiting_sockets().empty()) return Status::would_block;
  Stream& stream = core_.make_handle<detail::ChannelStream>();
  return detail::keep_or_close(stream, accept(stream));
}

Result<Stream*> Stream::connect(Loop& loop, const Address& peer, Callback<Status> on_connect) {
  const Result<SocketAddress> address = SocketAddress::parse(peer);
  if (!address) return address.status();
  Stream& stream = open(loop);
  return detail::keep_or_close(stream, stream.connect_to(*address, std::move(on_connect)));
}

Result<std::array<Stream*, 2>> Stream::open_pair(Loop& loop) {
  const Result<std::array<detail::Socket, 2>> sockets = detail::open_socket_pair();
  if (!sockets) return sockets.status();
  const Result<Stream*> first = adopt_stream(loop.core(), (*sockets)[0]);
  const Result<Stream*> second = adopt_stream(loop.core(), (*sockets)[1]);
  if (first && second) return std::array{*first, *second};
  if (first) (*first)->close();
  if (second) (*second)->close();
  return first ? second.status() : first.status();
}

}  // namespace refloop
