// Datagram sockets.
#pragma once

#include <refloop/socket.hpp>

namespace refloop {

struct OutgoingDatagram {
  std::span<const Slice> parts;
  const SocketAddress* to = nullptr;  // Null for the connected peer.
};

// The outcome of receiving into a lent buffer.
struct IncomingDatagram {
  enum class Lease : uint8_t {
    ends,       // The buffer is handed back.
    continues,  // This is one of a batch, and `buffer` is a part of the lent one.
    batch_ends  // There is no datagram, and the buffer of a batch is handed back.
  };

  std::span<char> buffer;
  // Status::would_block when nothing was there, and Status::no_buffer_space for an empty buffer.
  Result<size_t> size = Status::would_block;
  SocketAddress sender;  // For an ICMP error, the host that reported it.
  bool truncated = false;
  bool is_icmp_error = false;  // See BindOptions::report_errors.
  Lease lease = Lease::ends;
};

// A multicast group. All three are IP addresses as text, of one family.
struct Membership {
  std::string group;
  std::string interface_ip;  // Empty lets the system choose. For IPv6, such as "::%eth0".
  std::string source;        // Empty means any sender.
};

// It is active while it receives or sends. One that is used unbound gets a free port.
class UdpSocket : public SocketHandle {
 public:
  // A datagram, which may be empty, and its sender; or an error. Receiving goes on after either.
  using ReceiveCallback = Callback<Status, std::string_view, const Address&>;
  using FilledCallback = Callback<const IncomingDatagram&>;
  static constexpr size_t largest_datagram = size_t{64} * 1024;

  // A socket that is bound to `address`.
  static Result<UdpSocket*> open(Loop& loop, const Address& address);

  // Setting one up step by step, as with Stream.
  static UdpSocket& open(Loop& loop);
  virtual Status create_socket(int family) = 0;
  // Of the options, only the two for reuse apply.
  virtual Status adopt(NativeSocket descriptor, BindOptions options = {}) = 0;
  virtual Status bind(const SocketAddress& local, BindOptions options = {}) = 0;

  // Fixes the peer. From then on `to` is null when sending.
  Status connect(const Address& peer);
  virtual Status connect_to(const SocketAddress& peer) = 0;
  virtual Status disconnect() = 0;

  // Starting again replaces the callback.
  Status receive_start(ReceiveCallback on_datagram);
  // The same, straight into the caller's memory. With `in_batches`, a buffer that has room for
  // several of the largest datagram takes several in one system call, where there is such a call.
  virtual Status receive_start_into(BufferLender lend, FilledCallback on_filled,
                                    bool in_batches = false) = 0;
  virtual void receive_stop() = 0;
  virtual bool receiving() const = 0;

  // As Stream's ways of writing, for one whole datagram.
  virtual Status send(const Address* to, std::string bytes, Callback<Status> on_sent = {}) = 0;
  Status send_borrowed(const Address* to, std::string_view bytes, Callback<Status> on_sent);
  virtual Status send_slices(const OutgoingDatagram& datagram, Callback<Status> on_sent) = 0;
  Result<size_t> try_send(const Address* to, std::string_view bytes);
  // How many of them the system took at once. It fails only if it took none.
  virtual Result<size_t> try_send_many(std::span<const OutgoingDatagram> datagrams) = 0;
  // Of the sends that have not yet been reported.
  virtual size_t queued_sends() const = 0;
  virtual size_t queued_bytes() const = 0;

  Status set_broadcast(bool enabled);
  Status set_ttl(int hops);            // From 1 to 255.
  Status set_multicast_ttl(int hops);  // From 0 to 255.
  Status set_multicast_loop(bool enabled);
  Status set_multicast_interface(const std::string& interface_ip);
  Status set_membership(const Membership& membership, bool joined);

 protected:
  using SocketHandle::SocketHandle;
};

}  // namespace refloop
