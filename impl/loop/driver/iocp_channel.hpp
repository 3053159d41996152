// The overlapped operations of one socket or pipe: at most one inward and one outward at a time.
#pragma once

#include <vector>

#include "driver/driver.hpp"
#include "windows/win32.hpp"

namespace refloop::detail {

// Every reading stream holds one such buffer, so it is small. The rest is read on collection.
inline constexpr size_t first_read_size = size_t{8} * 1024;

// A copy of the first `limit` bytes.
std::vector<char> gather(std::span<const Slice> parts, size_t limit);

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
  virtual ~OverlappedChannel() = default;

  // Starts a read, a receive or an accept, if input is wanted and none is under way.
  void start_input();
  // Sends a copy of `parts`, or of their beginning on a stream.
  void start_sending(std::span<const Slice> parts, const SocketAddress* to);

  // The port has returned `operation`.
  void complete(Operation& operation);
  // The wanted outcomes that can be collected.
  IoBits ready() const;

  virtual Result<Socket> collect_connection() = 0;
  virtual Status collect_connect() = 0;

  // These neither wait nor start anything, and need their direction to be idle.
  virtual Result<size_t> read_now(std::span<char> buffer) = 0;
  virtual Result<size_t> write_now(std::span<const Slice> parts) = 0;
  virtual Status shut_down(bool may_read) = 0;

  // Asks the kernel to end what is in flight. The port still returns each operation.
  void cancel();
  void close();
  bool closed() const { return socket == no_socket; }
  bool lent_to_kernel() const { return input.in_flight() || output.in_flight(); }

  Operation input;
  Operation output;
  bool listed = false;  // For the driver.

 private:
  virtual void begin_input() = 0;
  // Sends `output.buffer`.
  virtual void begin_output(const SocketAddress* to) = 0;
  virtual Result<size_t> outcome_of(Operation& operation) = 0;
  // Gives the socket or the pipe back to the system.
  virtual void release() = 0;
};

}  // namespace refloop::detail
