// A descriptor as the loop knows it, and the events on it.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>

#include "list.hpp"
#include "net/socket.hpp"

namespace refloop::detail {

// A set of the bits below.
using IoBits = uint8_t;
// Data, the end of data or a connection can be collected.
inline constexpr IoBits io_input = 1;
// Connecting has ended, or a write can get further.
inline constexpr IoBits io_output = 2;
inline constexpr IoBits io_peer_ended = 4;
inline constexpr IoBits io_urgent = 8;
inline constexpr IoBits io_wantable = io_input | io_output | io_peer_ended | io_urgent;
// These two are reported without being wanted.
inline constexpr IoBits io_error = 16;
inline constexpr IoBits io_hangup = 32;  // Both directions are closed, or a pipe has no writer.

// Whatever gets a channel's events. Its Link is its place in the pending queue.
class ChannelOwner : public Link {
 public:
  // The pending phase passes io_output.
  virtual void on_ready(IoBits ready) = 0;

 protected:
  ~ChannelOwner() = default;
};

enum class ChannelKind : uint8_t {
  stream,
  listener,
  datagram,
  // The owners of the rest do their own I/O, which only POSIX allows.
  watched,
  signal_pipe,
};

// Drivers derive from this and own the memory. Its Link is its place among the driver's changes.
struct Channel : Link {
  Channel(Socket its_socket, ChannelKind its_kind) : socket(its_socket), kind(its_kind) {}

  Socket socket;
  ChannelKind kind;
  Medium medium = Medium::socket;
  bool owns_socket = true;  // Whether closing the channel closes it.
  IoBits wanted = 0;
  IoBits applied = 0;  // What the last wait was told of, unless all interest has ended since.
  ChannelOwner* owner = nullptr;
  size_t event_index = 0;  // Where its event is, if it has one in this batch.
};

struct Event {
  Channel* channel;  // Null for the effect of wake().
  IoBits ready;
};

// An earlier callback of the batch may have stopped or closed the channel (POLL-4).
inline void deliver(const Event& event) {
  const Channel& channel = *event.channel;
  auto ready = static_cast<IoBits>(event.ready & (channel.wanted | io_error | io_hangup));
  if (channel.wanted == 0 || ready == 0) return;
  // The owner learns the rest by trying what it wanted to do.
  if (ready == io_error || ready == io_hangup) ready |= channel.wanted;
  assert(channel.owner != nullptr);
  channel.owner->on_ready(ready);
}

}  // namespace refloop::detail
