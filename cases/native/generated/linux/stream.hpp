// A program's stream, its peer, and a model of what lies between them.
#pragma once

#include "generated/player.hpp"
#include "peers.hpp"

namespace native::generated {

enum class Medium : uint8_t { unix_socket, tcp, pipe, pair, child };

// What decides whether the loop could find a stream's descriptor ready.
struct Flow {
  bool is_readable() const { return reading && (unread > 0 || peer_ended); }
  bool may_be_ready() const {
    return connecting || is_readable() ||
           (requests > 0 && (early || peer_closed || (stalled && drained)));
  }

  bool connecting = false;
  bool reading = false;
  size_t unread = 0;         // Bytes from the peer.
  bool peer_ended = false;   // It sends no more.
  bool peer_closed = false;  // It takes no more either.
  int requests = 0;          // Writes and shutdowns.
  bool early = false;        // Some of them were made before the connection.
  bool stalled = false;  // The buffer was full, and the requests of that time have not all ended.
  bool drained = false;  // The peer has read since then.
};

struct Stream : Object {
  ~Stream() override;
  bool is_due() const override;
  bool may_be_ready() const override { return handle != nullptr && flow.may_be_ready(); }
  void let_go() override;

  // Takes on the new state, unless that could make two of the loop's descriptors ready together.
  bool become(const Flow& next);
  // The peer's descriptor, which is empty until it is connected and once it has closed.
  Descriptor& reach_peer();

  Player* player = nullptr;
  Medium medium = Medium::unix_socket;
  Flow flow;
  bool connected = false;
  bool takes_early_calls = false;  // While it connects.
  bool will_connect = false;
  bool is_bound_only = false;
  bool in_failed_read = false;
  bool shut_down = false;
  bool carried_bulk = false;  // So many bytes that their count depends on the system.
  bool bulk_in_flight = false;
  int writes = 0;  // Since the peer last read, or on TCP in all.
  int peer_writes = 0;
  size_t sent = 0;
  size_t received = 0;
  size_t peer_sent = 0;
  size_t peer_received = 0;

  Descriptor peer;
  Descriptor server;  // What it connects to.
  Descriptor rival;   // It holds the port that the stream was bound to.
  std::unique_ptr<SocketPath> path;
  Handle* other_end = nullptr;  // Of a pair, in place of `peer`.
};

// To be called when a socket stops reading. The next poll may still find it ready, so it cannot be
// started again from the callback of another.
void note_stop(const Call& call);
// The same holds when it becomes ready later, since a loop may leave it registered until then.
void note_unwatched_event(const Object& socket);

Stream& add_stream(const Call& call, Medium medium);

}  // namespace native::generated
