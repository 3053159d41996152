// What streams, listeners and datagram sockets share.
#pragma once

#include <refloop/net.hpp>

#include <cassert>

#include "core.hpp"

namespace refloop::detail {

// `Interface` is the public class that is being implemented.
template <class Interface>
class ChannelHandle : public Interface, protected ChannelOwner {
 public:
  explicit ChannelHandle(Core& core) : Interface(core) {}

  Result<Socket> descriptor() const override {
    if (channel_ == nullptr) return Status::bad_descriptor;
    return channel_->socket;
  }

  // Takes over a non-blocking socket, and closes it on failure.
  Status attach(Socket socket, ChannelKind kind) {
    const Status status = attach_or_leave(socket, kind);
    if (status != Status::ok) close_socket(socket);
    return status;
  }

 protected:
  Driver& driver() const { return *this->core_.driver; }
  bool wants(IoBits direction) const {
    return channel_ != nullptr && (channel_->wanted & direction) != 0;
  }
  void want(IoBits direction, bool wanted) {
    if (channel_ != nullptr) this->core_.want(*channel_, direction, wanted);
  }
  void set_active(bool is_active) { this->core_.set_active(*this, is_active); }

  Status attach_or_leave(Socket socket, ChannelKind kind) {
    if (this->closing()) return Status::invalid_argument;
    if (channel_ != nullptr) return Status::busy;
    const Result<Channel*> channel = driver().open(socket, kind);
    if (!channel) return channel.status();
    channel_ = *channel;
    channel_->owner = this;
    on_attached();
    return Status::ok;
  }

  // Makes a socket, unless there is one.
  Status ensure_socket(int family, ChannelKind kind) {
    if (channel_ != nullptr) return Status::ok;
    const Result<Socket> socket = open_socket(
        family, kind == ChannelKind::datagram ? Transport::datagram : Transport::stream);
    return socket ? attach(*socket, kind) : socket.status();
  }

  virtual void on_attached() {}

  void detach() override {
    unlink();
    if (channel_ != nullptr) this->core_.close_channel(*std::exchange(channel_, nullptr));
  }

  Channel* channel_ = nullptr;  // Null until there is a socket, and once the handle is closing.
};

// For a call that opens a handle and sets it up in one step.
template <class Interface>
Result<Interface*> keep_or_close(Interface& handle, Status status) {
  if (status == Status::ok) return &handle;
  handle.close();
  return status;
}

}  // namespace refloop::detail
