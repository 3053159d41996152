// What streams, listeners and datagram sockets share.
#pragma once

#include <refloop/net.hpp>

#include <list>
#include <string>

#include "core.hpp"

namespace refloop::detail {

// `Interface` is the public class that is being implemented.
template <class Interface>
class ChannelHandle : public Interface, protected ChannelOwner {
 public:
  ChannelHandle(Core& core, Channel& channel) : Interface(core), channel_(&channel) {
    channel.owner = this;
  }

  Result<Address> local_address() const override { return address_from(local_address_of); }
  Result<Address> peer_address() const override { return address_from(peer_address_of); }

 protected:
  Driver& driver() const { return *this->core_.driver; }
  void want_output(bool wanted) { this->core_.want(*channel_, io_output, wanted); }
  // A handle is active while it wants input.
  void want_input(bool wanted) {
    this->core_.want(*channel_, io_input, wanted);
    this->core_.set_active(*this, wanted);
  }

  void detach() override { this->core_.close_channel(*std::exchange(channel_, nullptr)); }

  Channel* channel_;  // Null once the handle is closing.

 private:
  Result<Address> address_from(Result<SocketAddress> (*query)(Socket)) const {
    if (channel_ == nullptr) return Status::bad_descriptor;
    const Result<SocketAddress> address = query(channel_->socket);
    if (!address) return address.status();
    return address->to_text();
  }
};

inline Result<Channel*> open_channel_for(Core& core, const SocketAddress& address,
                                         ChannelKind kind) {
  const Result<Socket> socket = open_socket(
      address.family(), kind == ChannelKind::datagram ? Transport::datagram : Transport::stream);
  if (!socket) return socket.status();
  return core.open_channel(*socket, kind);
}

// A write, or the sending of a datagram.
struct OutgoingBytes {
  std::string owned;
  std::string_view unsent;  // Within `owned`, or the caller's memory.
  Callback<Status> on_done;
  Status status = Status::ok;
};

// Requests that wait to be sent, and those that have ended and wait to be reported.
template <class Request>
class Outbox {
 public:
  explicit Outbox(Core& core) : core_(core) {}

  bool has_waiting() const { return !waiting_.empty(); }
  bool has_ended() const { return !ended_.empty(); }
  Request& front() { return waiting_.front(); }

  // With `owned` not empty, that is what is sent.
  Request& add(std::string owned, std::string_view borrowed, Callback<Status> on_done) {
    core_.begin_request();
    Request& request = waiting_.emplace_back();
    request.owned = std::move(owned);
    request.unsent = request.owned.empty() ? borrowed : request.owned;
    request.on_done = std::move(on_done);
    return request;
  }

  void end_front(Status status) {
    front().status = status;
    ended_.splice(ended_.end(), waiting_, waiting_.begin());
  }

  void cancel_waiting() {
    while (has_waiting()) end_front(Status::cancelled);
  }

  // One that ends during these callbacks waits for the next call.
  void report_ended() {
    for (size_t count = ended_.size(); count > 0; --count) {
      const Callback<Status> on_done = std::move(ended_.front().on_done);
      const Status status = ended_.front().status;
      ended_.pop_front();
      core_.end_request();
      on_done(status);
    }
  }

 private:
  Core& core_;
  std::list<Request> waiting_;
  std::list<Request> ended_;
};

}  // namespace refloop::detail
