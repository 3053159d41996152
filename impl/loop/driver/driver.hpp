// What the core needs of an operating system's I/O mechanism.
//
// The core says what it wants of a channel, the driver reports an event when there is an outcome,
// and the core collects that outcome. A readiness driver does the work at collection, which is what
// the default methods do. A completion driver starts it earlier and overrides them to hand over the
// result. Either way the core alone decides how much is delivered in a turn, and in which order.
//
// A driver never calls back. All methods but wake() are called by one thread at a time.
#pragma once

#include <refloop/loop.hpp>
#include <refloop/status.hpp>

#include <span>
#include <vector>

#include "driver/channel.hpp"

namespace refloop::detail {

class Driver {
 public:
  static constexpr size_t max_batch = 1024;
  static constexpr int64_t no_timeout = -1;
  static constexpr uint64_t longest_ms = uint64_t{1} << 30;

  Driver() = default;
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  // Every channel has been closed. A constructor that cannot start throws Error.
  virtual ~Driver() = default;

  // Takes over a non-blocking socket, unless it fails.
  virtual Result<Channel*> open(Socket socket, ChannelKind kind) = 0;
  // Changes `channel.wanted`. Changes are saved up until the next wait, and applied in order.
  void want(Channel& channel, IoBits directions, bool wanted);
  // For a channel that wants nothing. It closes an owned socket now, so that the peer sees it.
  virtual void close(Channel& channel) = 0;
  // Whether a channel on that socket wants anything.
  virtual bool is_watching(Socket /*socket*/) const { return false; }

  // Returns at most max_batch events, one a channel and one for wake(), valid until the next
  // wait(). They are level-triggered: a wanted outcome is reported by every wait until it is
  // collected, even if it arose just before the call. Returning early with nothing, as after EINTR,
  // is harmless: the core waits again and no callback can tell. `timeout_ns` is below twice
  // longest_ms. A wait that does not block is left out while no channel wants anything.
  virtual std::span<const Event> wait(int64_t timeout_ns) = 0;
  // Whether wait() keeps to time-outs that are far below a millisecond.
  virtual bool waits_precisely() const { return false; }
  // From any thread: makes the current or next wait() report an event with no channel, once.
  virtual void wake() = 0;

  // For an embedder: one that is readable when wait() has something to report, or -1 if the
  // mechanism has none. It can be trusted only while there are no changes.
  virtual int descriptor() const { return -1; }
  virtual bool has_changes() const { return !changed_.empty(); }
  // In a forked child: replaces what is shared with the parent, without touching it. It throws
  // Error if it cannot.
  virtual void renew() {}

  // Collecting outcomes, as with the calls in net/socket.hpp. Each gives Status::would_block when
  // there is none.

  virtual Result<size_t> read(Channel& channel, std::span<char> buffer) {
    return read_stream(channel.socket, channel.medium, buffer);
  }
  virtual Result<size_t> receive(Channel& channel, std::span<IncomingDatagram> datagrams,
                                 ReceiveQueue queue) {
    return receive_datagrams(channel.socket, datagrams, queue);
  }
  virtual Result<Socket> accept(Channel& channel) { return accept_socket(channel.socket); }

  // Starts connecting. After Status::ok the core wants output, and then asks for the result.
  virtual Status connect(Channel& channel, const SocketAddress& peer) {
    return connect_socket(channel.socket, peer);
  }
  virtual Status connect_result(Channel& channel) { return take_socket_error(channel.socket); }

  // After Status::would_block the core wants output, and calls again with the same bytes, on the
  // event or sooner. A driver that starts an operation here lends the kernel a copy: the bytes may
  // be freed soon after close().
  virtual Result<size_t> write(Channel& channel, std::span<const Slice> parts, Socket attached) {
    return write_stream(channel.socket, channel.medium, parts, attached);
  }
  virtual Result<size_t> send(Channel& channel, std::span<const OutgoingDatagram> datagrams) {
    return send_datagrams(channel.socket, datagrams);
  }
  // As write(), but it starts nothing that outlasts the call.
  virtual Result<size_t> try_write(Channel& channel, std::span<const Slice> parts,
                                   Socket attached) {
    return write_stream(channel.socket, channel.medium, parts, attached);
  }
  // After the last write. `may_read` is whether the other direction is still of use.
  virtual Status shut_down(Channel& channel, bool /*may_read*/) {
    return end_sending(channel.socket);
  }

 protected:
  // Calls `apply` for each channel whose interest has changed. One that has lost all interest is
  // left out: it is cheaper to forget a descriptor when it next has an event.
  template <class Apply>
  void take_changes(Apply apply) {
    changed_.drain([&](Channel& channel) {
      channel.applied = channel.wanted;
      apply(channel);
    });
  }
  void mark_changed(Channel& channel) {
    if (channel.wanted != 0 && !channel.linked()) changed_.push_back(channel);
  }

  // Adds to the channel's event if it has one.
  void add_event(Channel& channel, IoBits ready);
  // Makes the batch forget a channel that is about to be freed.
  void withdraw_event(const Channel& channel);

  std::vector<Event> events_;

 private:
  Event* event_of(const Channel& channel);

  List<Channel> changed_;
  Channel withdrawn_{no_socket, ChannelKind::stream};  // It never wants anything.
};

}  // namespace refloop::detail
