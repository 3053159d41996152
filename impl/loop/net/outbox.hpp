// A handle's writes or sends, from the call that makes each until its callback.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "net/socket.hpp"

namespace refloop::detail {

class Core;

// A write, or the sending of a datagram.
struct Outgoing {
  std::span<const Slice> unsent() const { return std::span(parts).subspan(sent_parts); }

  std::vector<Slice> parts;  // Within `owned`, or the caller's memory.
  size_t sent_parts = 0;
  size_t unsent_bytes = 0;
  Callback<Status> on_done;
  Status status = Status::ok;
  std::string owned;
  Socket attached = no_socket;  // A duplicate, to pass with a stream's first byte.
  SocketAddress to;             // A datagram's destination.
};

// A request first waits to be sent, then has ended and waits to be reported.
class Outbox {
 public:
  explicit Outbox(Core& core) : core_(core) {}
  Outbox(const Outbox&) = delete;
  Outbox& operator=(const Outbox&) = delete;
  ~Outbox() { cancel_waiting(); }

  bool has_waiting() const { return !waiting_.empty(); }
  const std::list<Outgoing>& waiting() const { return waiting_; }
  size_t unreported() const { return waiting_.size() + ended_.size(); }
  // The bytes of a request that has failed count until it is reported.
  size_t unsent_bytes() const { return *unsent_bytes_; }
  void count_bytes_in(size_t& counter) {
    counter = *unsent_bytes_;
    unsent_bytes_ = &counter;
  }

  Outgoing& add(std::span<const Slice> parts, Callback<Status> on_done);
  Outgoing& add(std::string bytes, Callback<Status> on_done);
  // Notes that so much of the first request has gone, and returns whether all of it has.
  bool advance_front(size_t sent_bytes);
  void end_front(Status status);
  void cancel_waiting();
  // One that ends during these callbacks waits for the next call.
  void report_ended();

 private:
  Core& core_;
  std::list<Outgoing> waiting_;
  std::list<Outgoing> ended_;
  size_t own_count_ = 0;
  size_t* unsent_bytes_ = &own_count_;
};

}  // namespace refloop::detail
