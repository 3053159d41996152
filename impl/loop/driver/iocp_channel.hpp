// One socket's overlapped operations: at most one inward and one outward at a time.
#pragma once

#include <vector>

#include "driver/driver.hpp"
#include "net/system.hpp"

namespace refloop::detail {

// While it is in flight, the kernel owns it and its buffer.
struct Operation : OVERLAPPED {
  enum class State : uint8_t { idle, in_flight, ended };

  Operation() : OVERLAPPED{} {}

  bool idle() const { return state == State::idle; }
  bool in_flight() const { return state == State::in_flight; }
  bool ended() const { return state == State::ended; }

  // Makes it ready to be handed to a call.
  OVERLAPPED* fresh();
  WSABUF bytes() { return {static_cast<ULONG>(buffer.size()), buffer.data()}; }
  // Takes the outcome of that call. Even one that succeeded at once ends through the port.
  void started(bool succeeded);
  void end(Result<size_t> outcome);
  // The outcome, once; before that, Status::would_block.
  Result<size_t> collect();
  // The same for a read. What does not fit in `into` is the next outcome.
  Result<size_t> collect_into(std::span<char> into);

  State state = State::idle;
  Result<size_t> result = size_t{0};
  std::vector<char> buffer;
};

class OverlappedChannel : public Channel {
 public:
  using Channel::Channel;

  // Starts a read, a receive or an accept, if input is wanted and none is under way.
  void start_input();
  Status start_connecting(const SocketAddress& peer);
  // Sends a copy of `parts`, or of a stream's first part.
  void start_sending(std::span<const Slice> parts, const SocketAddress* to);

  // The port has returned `operation`.
  void complete(Operation& operation);
  // The wanted outcomes that can be collected.
  IoBits ready() const;

  Result<size_t> collect_datagram(IncomingDatagram& datagram);
  Result<Socket> collect_connection();
  Status collect_connect();

  // Asks the kernel to end what is in flight. The port still returns each operation.
  void cancel();
  void close();
  bool closed() const { return socket == no_socket; }
  bool lent_to_kernel() const { return input.in_flight() || output.in_flight(); }

  Operation input;
  Operation output;
  bool listed = false;  // For the driver.

 private:
  void start_accepting();

  SocketAddress sender_;  // Of the datagram in `input`.
  SocketLength sender_size_ = 0;
  SocketAddress destination_;
  Socket accepted_ = no_socket;
  DWORD receive_flags_ = 0;
  bool connecting_ = false;
};

}  // namespace refloop::detail
