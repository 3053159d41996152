// Streams, listeners and datagram sockets. A request that is refused never calls back; one that is
// accepted calls back exactly once, and keeps the loop alive until then.
#pragma once

#include <refloop/handles.hpp>
#include <refloop/status.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace refloop {

struct Address {
  std::string ip;     // IPv4 or IPv6, as text; never a host name.
  uint16_t port = 0;  // Binding to 0 asks the system for a free port.
};

// A handle that owns a socket.
class SocketHandle : public Handle {
 public:
  virtual Result<Address> local_address() const = 0;
  virtual Result<Address> peer_address() const = 0;

 protected:
  using Handle::Handle;
};

// A TCP or Unix-domain connection. It is active while it reads.
class Stream : public SocketHandle {
 public:
  // With Status::ok the bytes are not empty, and last until the callback returns. With
  // Status::end_of_stream or an error, reading has stopped.
  using ReadCallback = Callback<Status, std::string_view>;

  // A peer's refusal arrives through `on_connect`, and the stream must still be closed.
  static Result<Stream*> connect(Loop& loop, const Address& peer, Callback<Status> on_connect);
  // Two streams, connected to each other.
  static Result<std::array<Stream*, 2>> open_pair(Loop& loop);

  Status read_start(ReadCallback on_read) {
    return read_start_raw([callback = std::move(on_read)](int64_t size, const char* bytes) {
      if (size < 0) return callback(static_cast<Status>(size), {});
      callback(Status::ok, {bytes, static_cast<size_t>(size)});
    });
  }
  // The same for a C function: it gets a count of bytes, or a Status as a negative number.
  virtual Status read_start_raw(Callback<int64_t, const char*> on_read) = 0;
  virtual void read_stop() = 0;

  // Writes all of `bytes`, after any earlier writes.
  virtual Status write(std::string bytes, Callback<Status> on_written = {}) = 0;
  // The same without a copy: the caller keeps `bytes` unchanged until `on_written`.
  virtual Status write_borrowed(std::string_view bytes, Callback<Status> on_written) = 0;
  // How much the system took at once. Status::would_block if none, or if earlier writes wait.
  Result<size_t> try_write(std::string_view bytes) {
    const int64_t size = try_write_raw(bytes);
    if (size < 0) return static_cast<Status>(size);
    return static_cast<size_t>(size);
  }
  // The same for a C caller: a count of bytes, or a Status as a negative number.
  virtual int64_t try_write_raw(std::string_view bytes) = 0;
  // Ends the sending side once the earlier writes are done.
  virtual Status shutdown(Callback<Status> on_shutdown = {}) = 0;

  virtual Status set_no_delay(bool enabled) = 0;

 protected:
  using SocketHandle::SocketHandle;
};

// Accepts one connection a turn. While the process is out of descriptors it turns clients away.
class Listener : public SocketHandle {
 public:
  static constexpr int default_backlog = 511;

  // The callee must close each stream. Listening on "::" takes IPv4 connections too.
  static Result<Listener*> open(Loop& loop, const Address& address, Callback<Stream&> on_connection,
                                int backlog = default_backlog);

 protected:
  using SocketHandle::SocketHandle;
};

// It is active while it receives.
class UdpSocket : public SocketHandle {
 public:
  // A datagram, which may be empty, and its sender; or an error. Receiving goes on after either.
  using ReceiveCallback = Callback<Status, std::string_view, const Address&>;

  static Result<UdpSocket*> open(Loop& loop, const Address& address);
  // Fixes the peer. From then on `to` is null when sending.
  virtual Status connect(const Address& peer) = 0;

  virtual Status receive_start(ReceiveCallback on_datagram) = 0;
  virtual void receive_stop() = 0;

  // As Stream's three ways of writing, for one whole datagram.
  virtual Status send(const Address* to, std::string bytes, Callback<Status> on_sent = {}) = 0;
  virtual Status send_borrowed(const Address* to, std::string_view bytes,
                               Callback<Status> on_sent) = 0;
  virtual Result<size_t> try_send(const Address* to, std::string_view bytes) = 0;

 protected:
  using SocketHandle::SocketHandle;
};

}  // namespace refloop
