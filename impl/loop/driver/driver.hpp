// What the core needs of an operating system's I/O mechanism.
//
// The core says what it wants of a channel, the driver reports an event when there is an outcome,
// and the core collects that outcome. A readiness driver does the work at collection, which is what
// the default methods do. A completion driver starts it earlier and overrides them to hand over the
// result. Either way the core alone decides how much is delivered in a turn, and in which order.
//
// A driver never calls back. All methods but wake() are called on the loop's thread.
#pragma once

#include <refloop/loop.hpp>
#include <refloop/status.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "likelihood.hpp"
#include "net/socket.hpp"
#include "stream_calls.hpp"  // From linux/ or generic/.

namespace refloop::detail {

class ChannelOwner;

// A set of the bits below.
using IoBits = uint8_t;
// Data, the end of data or a connection can be collected.
inline constexpr IoBits io_input = 1;
// Connecting has ended, or write() or send() can get further.
inline constexpr IoBits io_output = 2;
// Only reported, never wanted: the socket has an error, or both directions are closed.
inline constexpr IoBits io_broken = 4;

enum class ChannelKind : uint8_t {
  stream,
  listener,
  datagram,
  signal_pipe,  // POSIX only. Its owner reads the descriptor itself.
};

// A socket as its driver knows it. Drivers derive from this and own the memory.
struct Channel {
  Status take_error() { return std::exchange(error, Status::ok); }

  Socket socket = no_socket;
  ChannelKind kind = ChannelKind::stream;
  IoBits wanted = 0;  // Written by the core.
  // A socket reports an error once, to whichever call comes first. A driver that reads ahead keeps
  // it here, behind the bytes that it has.
  Status error = Status::ok;
  ChannelOwner* owner = nullptr;  // Written by the core; null from just before close().
};

struct Event {
  Channel* channel;  // Null for the effect of wake().
  IoBits ready;
};

class Driver {
 public:
  static constexpr size_t max_batch = 1024;
  static constexpr size_t read_size = size_t{64} * 1024;
  static constexpr int64_t no_timeout = -1;
  static constexpr uint64_t longest_ms = uint64_t{1} << 30;

  Driver() = default;
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  // Every channel has been closed. A constructor that cannot start throws Error.
  virtual ~Driver() = default;

  // Takes over a non-blocking socket, unless it fails.
  virtual Result<Channel*> open(Socket socket, ChannelKind kind) = 0;
  // `channel.wanted` has changed. What has arrived for a direction that is no longer wanted is
  // kept until it is wanted again.
  virtual void update(Channel& channel) = 0;
  // Closes the socket now, so that the peer sees it. The Channel stays valid until the next wait(),
  // because the current batch may name it, and for as long after as the kernel holds its buffers.
  virtual void close(Channel& channel) = 0;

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

  // Collecting input. Each gives Status::would_block when there is nothing. Bytes stay valid until
  // the next read(), receive() or wait(), even if the channel is closed meanwhile.

  // All that has arrived, up to read_size; or Status::end_of_stream.
  virtual Result<std::string_view> read(Channel& channel) {
    const Result<size_t> size = read_stream(channel.socket, {read_buffer(), read_size});
    if (seldom(!size)) return size.status();
    if (seldom(*size == 0)) return Status::end_of_stream;
    return std::string_view(read_buffer(), *size);
  }
  virtual Result<std::string_view> receive(Channel& channel, SocketAddress& sender) {
    const Result<size_t> size =
        receive_datagram(channel.socket, {read_buffer(), read_size}, sender);
    if (!size) return size.status();
    return std::string_view(read_buffer(), *size);
  }
  // A new non-blocking socket.
  virtual Result<Socket> accept(Channel& channel) { return accept_socket(channel.socket); }

  // Starts connecting. After Status::ok the core wants output, and then asks for the result, which
  // is Status::would_block if there is none yet.
  virtual Status connect(Channel& channel, const SocketAddress& peer) {
    return connect_socket(channel.socket, peer);
  }
  virtual Status connect_result(Channel& channel) {
    return channel.error != Status::ok ? channel.take_error() : take_socket_error(channel.socket);
  }

  // Returns how much of `bytes` has gone. After Status::would_block the core wants output, and
  // calls again with the same bytes, on the event or sooner. A driver that starts an operation here
  // lends the kernel a copy: the bytes may be freed soon after close().
  virtual Result<size_t> write(Channel& channel, std::string_view bytes) {
    return try_write(channel, bytes);
  }
  virtual Result<size_t> send(Channel& channel, std::string_view bytes, const SocketAddress* to) {
    return send_bytes(channel.socket, bytes, to);
  }
  // As write(), but Status::would_block leaves nothing in flight. No write() is unfinished.
  static Result<size_t> try_write(Channel& channel, std::string_view bytes) {
    if (seldom(channel.error != Status::ok)) return channel.take_error();
    return write_stream(channel.socket, bytes);
  }

 protected:
  // read_size bytes, which the default read() and receive() fill.
  char* read_buffer() { return read_buffer_.get(); }

 private:
  std::unique_ptr<char[]> read_buffer_{new char[read_size]};
};

}  // namespace refloop::detail
