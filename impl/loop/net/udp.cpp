// Datagram sockets.
#include <optional>

#include "net/channel_handle.hpp"

namespace refloop {
namespace detail {
namespace {

constexpr int max_datagrams_per_event = 32;

// Nothing stands for the connected peer.
using Destination = std::optional<SocketAddress>;

const SocketAddress* pointer_to(const Destination& to) { return to.has_value() ? &*to : nullptr; }

struct OutgoingDatagram : OutgoingBytes {
  Destination to;
};

class DatagramSocket final : public ChannelHandle<UdpSocket> {
 public:
  using ChannelHandle::ChannelHandle;

  Status connect(const Address& peer) override {
    if (closing()) return Status::bad_descriptor;
    if (connected_) return Status::already_connected;
    const Result<SocketAddress> address = SocketAddress::parse(peer);
    if (!address) return address.status();
    const Status status = connect_socket(channel_->socket, *address);
    connected_ = status == Status::ok;
    return status;
  }

  Status receive_start(ReceiveCallback on_datagram) override {
    if (closing()) return Status::invalid_argument;
    on_datagram_ = std::move(on_datagram);
    want_input(true);
    return Status::ok;
  }

  void receive_stop() override {
    if (!closing()) want_input(false);
  }

  Status send(const Address* to, std::string bytes, Callback<Status> on_sent) override {
    return add_send(to, std::move(bytes), "", std::move(on_sent));
  }

  Status send_borrowed(const Address* to, std::string_view bytes,
                       Callback<Status> on_sent) override {
    return add_send(to, {}, bytes, std::move(on_sent));
  }

  Result<size_t> try_send(const Address* to, std::string_view bytes) override {
    const Result<Destination> destination = resolve(to);
    if (!destination) return destination.status();
    if (has_unreported_sends()) return Status::would_block;
    return send_bytes(channel_->socket, bytes, pointer_to(*destination));
  }

 private:
  Result<Destination> resolve(const Address* to) const {
    if (closing()) return Status::bad_descriptor;
    if (to == nullptr) {
      if (!connected_) return Status::destination_required;
      return Destination();
    }
    if (connected_) return Status::already_connected;
    const Result<SocketAddress> address = SocketAddress::parse(*to);
    if (!address) return address.status();
    return Destination(*address);
  }

  bool has_unreported_sends() const { return sends_.has_waiting() || sends_.has_ended(); }

  // Only a datagram with none before it goes at once. One sent from a send's callback waits for
  // poll, so that a chain of them cannot starve the loop.
  Status add_send(const Address* to, std::string owned, std::string_view borrowed,
                  Callback<Status> on_sent) {
    const Result<Destination> destination = resolve(to);
    if (!destination) return destination.status();
    const bool goes_at_once = !has_unreported_sends() && !reporting_;
    sends_.add(std::move(owned), borrowed, std::move(on_sent)).to = *destination;
    if (goes_at_once) flush();
    if (sends_.has_waiting()) want_output(true);
    return Status::ok;
  }

  void on_ready(IoBits ready) override {
    if ((ready & io_input) != 0) receive_available();
    if ((ready & io_output) == 0 || closing()) return;
    flush();
    reporting_ = true;
    sends_.report_ended();
    reporting_ = false;
    if (!closing() && !sends_.has_waiting()) want_output(false);
  }

  void receive_available() {
    for (int count = 0; count < max_datagrams_per_event && active(); ++count) {
      SocketAddress sender;
      const Result<std::string_view> bytes = driver().receive(*channel_, sender);
      if (bytes.status() == Status::would_block) return;
      on_datagram_(bytes.status(), *bytes, *sender.to_text());
      if (!bytes) return;
    }
  }

  void flush() {
    if (!sends_.has_waiting()) return;
    Status status = Status::ok;
    while (sends_.has_waiting() && status == Status::ok) {
      const OutgoingDatagram& datagram = sends_.front();
      status = driver().send(*channel_, datagram.unsent, pointer_to(datagram.to)).status();
      if (status == Status::would_block) return;
      sends_.end_front(status);
    }
    core_.defer(*this);
  }

  void cancel_requests() override {
    sends_.cancel_waiting();
    sends_.report_ended();
  }

  ReceiveCallback on_datagram_;
  Outbox<OutgoingDatagram> sends_{core_};
  bool connected_ = false;
  bool reporting_ = false;
};

}  // namespace
}  // namespace detail

Result<UdpSocket*> UdpSocket::open(Loop& loop, const Address& address) {
  const Result<detail::SocketAddress> local = detail::SocketAddress::parse(address);
  if (!local) return local.status();
  detail::Core& core = loop.core();
  const Result<detail::Channel*> channel =
      open_channel_for(core, *local, detail::ChannelKind::datagram);
  if (!channel) return channel.status();
  if (const Status status = bind_socket((*channel)->socket, *local); status != Status::ok) {
    core.close_channel(**channel);
    return status;
  }
  return &core.make_handle<detail::DatagramSocket>(**channel);
}

}  // namespace refloop
