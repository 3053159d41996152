// Datagram sockets.
#include <algorithm>

#include "net/channel_handle.hpp"
#include "net/outbox.hpp"

namespace refloop {
namespace detail {
namespace {

constexpr size_t max_datagrams_per_event = 32;

// Calls `send` with the destination in the system's form, or with null.
template <class Send>
auto with_destination(const Address* to, Send send) -> decltype(send(nullptr)) {
  if (to == nullptr) return send(nullptr);
  const Result<SocketAddress> address = SocketAddress::parse(*to);
  if (!address) return address.status();
  return send(&*address);
}

class DatagramSocket final : public ChannelHandle<UdpSocket> {
 public:
  using ChannelHandle::ChannelHandle;

  Status create_socket(int family) override {
    return channel_ != nullptr ? Status::busy : ensure_socket(family, ChannelKind::datagram);
  }

  Status adopt(Socket socket, BindOptions options) override {
    if (channel_ != nullptr) return Status::busy;
    if (driver().is_watching(socket)) return Status::already_exists;
    options.report_errors = false;
    Status status = set_blocking(socket, Blocking::no);
    if (status == Status::ok) status = apply_bind_options(socket, default_family, options);
    if (status == Status::ok) status = attach_or_leave(socket, ChannelKind::datagram);
    if (status == Status::ok) connected_ = address_of(socket, Side::peer)->size > 0;
    return status;
  }

  Status bind(const SocketAddress& local, BindOptions options) override {
    const Status status = ensure_socket(local.family(), ChannelKind::datagram);
    return status == Status::ok ? bind_socket(channel_->socket, local, options) : status;
  }

  Status connect_to(const SocketAddress& peer) override {
    if (connected_) return Status::already_connected;
    Status status = ensure_bound(peer.family());
    if (status == Status::ok) status = connect_socket(channel_->socket, peer);
    connected_ = status == Status::ok;
    return status;
  }

  Status disconnect() override {
    if (!connected_ || closing()) return Status::not_connected;
    const Status status = disconnect_socket(channel_->socket);
    connected_ = status != Status::ok;
    return status;
  }

  Status receive_start_into(BufferLender lend, FilledCallback on_filled, bool in_batches) override {
    if (closing() || !lend) return Status::invalid_argument;
    if (const Status status = ensure_bound(default_family); status != Status::ok) return status;
    lend_ = std::move(lend);
    on_filled_ = std::move(on_filled);
    in_batches_ = in_batches;
    if (!receiving()) want(io_input, true);
    set_active(true);
    return Status::ok;
  }

  void receive_stop() override {
    want(io_input, false);
    if (!wants(io_output)) set_active(false);
  }

  bool receiving() const override { return wants(io_input); }

  Status send(const Address* to, std::string bytes, Callback<Status> on_sent) override {
    return with_destination(to, [&](const SocketAddress* address) {
      return add_send(address, std::move(bytes), std::move(on_sent));
    });
  }

  Status send_slices(const OutgoingDatagram& datagram, Callback<Status> on_sent) override {
    return add_send(datagram.to, datagram.parts, std::move(on_sent));
  }

  Result<size_t> try_send_many(std::span<const OutgoingDatagram> datagrams) override {
    if (datagrams.empty()) return Status::invalid_argument;
    for (const OutgoingDatagram& datagram : datagrams) {
      if (const Status status = prepare_to_send(datagram.to); status != Status::ok) return status;
    }
    if (queued_sends() > 0) return Status::would_block;
    size_t sent = 0;
    while (sent < datagrams.size()) {
      const Result<size_t> count = send_datagrams(channel_->socket, datagrams.subspan(sent));
      if (!count) return sent > 0 ? sent : count;
      sent += *count;
    }
    return sent;
  }

  size_t queued_sends() const override { return sends_.unreported(); }
  size_t queued_bytes() const override { return sends_.unsent_bytes(); }

 private:
  Status ensure_bound(int family) {
    if (closing()) return Status::bad_descriptor;
    return channel_ != nullptr ? Status::ok : bind(any_address(family), {});
  }

  Status prepare_to_send(const SocketAddress* to) {
    if (connected_ != (to == nullptr)) {
      return connected_ ? Status::already_connected : Status::destination_required;
    }
    return ensure_bound(to != nullptr ? to->family() : default_family);
  }

  // Only a datagram with none before it goes at once. One sent from a send's callback waits for
  // poll, so that a chain of them cannot starve the loop.
  template <class Bytes>
  Status add_send(const SocketAddress* to, Bytes bytes, Callback<Status> on_sent) {
    if (const Status status = prepare_to_send(to); status != Status::ok) return status;
    const bool goes_at_once = queued_sends() == 0 && !reporting_;
    sends_.add(std::move(bytes), std::move(on_sent)).to = to != nullptr ? *to : SocketAddress();
    set_active(true);
    if (goes_at_once) flush();
    if (sends_.has_waiting()) want(io_output, true);
    return Status::ok;
  }

  void on_ready(IoBits ready) override {
    assert(!closing());
    if ((ready & io_input) != 0) receive_available(ReceiveQueue::datagrams);
    if ((ready & io_error) != 0) receive_available(ReceiveQueue::errors);
    if ((ready & io_output) == 0 || closing()) return;
    flush();
    report_sends();
  }

  // An error ends the event, but not the receiving (UDP-2).
  void receive_available(ReceiveQueue queue) {
    for (size_t count = 0; count < max_datagrams_per_event && receiving();) {
      std::span<char> buffer;
      lend_(buffer);
      const bool is_batch = in_batches_ && buffer.size() >= largest_datagram;
      const size_t received = is_batch ? receive_batch(buffer, queue) : receive_one(buffer, queue);
      if (received == 0) return;
      count += received;
    }
  }

  // The lender may have stopped or closed the socket.
  Result<size_t> receive(std::span<IncomingDatagram> datagrams, ReceiveQueue queue) {
    if (datagrams.front().buffer.empty()) return Status::no_buffer_space;
    if (!receiving()) return Status::would_block;
    return driver().receive(*channel_, datagrams, queue);
  }

  size_t receive_one(std::span<char> buffer, ReceiveQueue queue) {
    IncomingDatagram datagram{buffer};
    const Result<size_t> count = receive({&datagram, 1}, queue);
    if (!count) datagram.size = count.status();
    on_filled_(datagram);
    return *count;
  }

  size_t receive_batch(std::span<char> buffer, ReceiveQueue queue) {
    using Lease = IncomingDatagram::Lease;
    std::array<IncomingDatagram, max_datagram_batch> batch;
    const size_t room = std::min(buffer.size() / largest_datagram, batch.size());
    for (size_t i = 0; i < room; ++i) {
      batch[i].buffer = buffer.subspan(i * largest_datagram, largest_datagram);
      batch[i].lease = Lease::continues;
    }
    const Result<size_t> count = receive(std::span(batch).first(room), queue);
    for (size_t i = 0; i < *count && receiving(); ++i) on_filled_(batch[i]);
    on_filled_({.buffer = buffer,
                .size = count ? Status::would_block : count.status(),
                .lease = count ? Lease::batch_ends : Lease::ends});
    return *count;
  }

  void flush() {
    if (!sends_.has_waiting()) return;
    while (sends_.has_waiting()) {
      const Result<size_t> sent = send_waiting();
      if (sent.status() == Status::would_block) return;
      if (!sent) {
        sends_.end_front(sent.status());
        break;
      }
      for (size_t i = 0; i < *sent; ++i) sends_.end_front(Status::ok);
    }
    core_.defer(*this);
  }

  Result<size_t> send_waiting() {
    std::array<OutgoingDatagram, max_datagram_batch> batch;
    size_t count = 0;
    for (const Outgoing& request : sends_.waiting()) {
      batch[count++] = {request.unsent(), request.to.size > 0 ? &request.to : nullptr};
      if (count == batch.size()) break;
    }
    return driver().send(*channel_, std::span(batch).first(count));
  }

  void report_sends() {
    const bool was_reporting = std::exchange(reporting_, true);
    sends_.report_ended();
    reporting_ = was_reporting;
    if (sends_.has_waiting()) return;
    want(io_output, false);
    if (!receiving()) set_active(false);
  }

  void cancel_requests() override {
    sends_.cancel_waiting();
    report_sends();
  }

  BufferLender lend_;
  FilledCallback on_filled_;
  Outbox sends_{core_};
  bool connected_ = false;
  bool reporting_ = false;
  bool in_batches_ = false;
};

}  // namespace
}  // namespace detail

UdpSocket& UdpSocket::open(Loop& loop) { return loop.core().make_handle<detail::DatagramSocket>(); }

Result<UdpSocket*> UdpSocket::open(Loop& loop, const Address& address) {
  const Result<SocketAddress> local = SocketAddress::parse(address);
  if (!local) return local.status();
  UdpSocket& socket = open(loop);
  return detail::keep_or_close(socket, socket.bind(*local));
}

Status UdpSocket::connect(const Address& peer) {
  const Result<SocketAddress> address = SocketAddress::parse(peer);
  return address ? connect_to(*address) : address.status();
}

Status UdpSocket::receive_start(ReceiveCallback on_datagram) {
  return receive_start_into(
      [this](std::span<char>& buffer) { buffer = core_.sockets.read_buffer(); },
      [callback = std::move(on_datagram)](const IncomingDatagram& datagram) {
        if (datagram.size.status() == Status::would_block) return;
        callback(datagram.size.status(), {datagram.buffer.data(), *datagram.size},
                 *datagram.sender.to_text());
      });
}

Status UdpSocket::send_borrowed(const Address* to, std::string_view bytes,
                                Callback<Status> on_sent) {
  const std::array parts = {Slice{bytes.data(), bytes.size()}};
  return detail::with_destination(to, [&](const SocketAddress* address) {
    return send_slices({parts, address}, std::move(on_sent));
  });
}

Result<size_t> UdpSocket::try_send(const Address* to, std::string_view bytes) {
  const std::array parts = {Slice{bytes.data(), bytes.size()}};
  const Result<size_t> sent = detail::with_destination(to, [&](const SocketAddress* address) {
    return try_send_many(std::array{OutgoingDatagram{parts, address}});
  });
  return sent ? bytes.size() : sent;
}

}  // namespace refloop
