#include "driver/iocp_channel.hpp"

#include <algorithm>
#include <utility>

namespace refloop::detail {
namespace {

constexpr size_t largest_send = size_t{256} * 1024;

}  // namespace

std::vector<char> gather(std::span<const Slice> parts, size_t limit) {
  std::vector<char> bytes;
  for (const Slice& part : parts) {
    bytes.insert(bytes.end(), part.data, part.data + std::min(part.size, limit - bytes.size()));
  }
  return bytes;
}

OVERLAPPED* Operation::fresh() {
  static_cast<OVERLAPPED&>(*this) = {};
  return this;
}

void Operation::started(bool succeeded) {
  if (succeeded || GetLastError() == ERROR_IO_PENDING) {
    state = State::in_flight;
  } else {
    end(last_error());
  }
}

void Operation::end(Result<size_t> outcome) {
  state = State::ended;
  result = outcome;
}

Result<size_t> Operation::collect() {
  if (!ended()) return Status::would_block;
  state = State::idle;
  return result;
}

Result<size_t> Operation::collect_into(std::span<char> into) {
  const Result<size_t> held = collect();
  const size_t size = std::min(*held, into.size());
  std::copy_n(buffer.begin(), size, into.begin());
  if (size == *held) return held;
  buffer.erase(buffer.begin(), buffer.begin() + static_cast<ptrdiff_t>(size));
  end(*held - size);
  return size;
}

void OverlappedChannel::start_input() {
  if ((wanted & io_input) != 0 && input.idle()) begin_input();
}

void OverlappedChannel::start_sending(std::span<const Slice> parts, const SocketAddress* to) {
  output.buffer = gather(parts, largest_send);
  begin_output(to);
}

void OverlappedChannel::complete(Operation& operation) {
  operation.end(closed() ? Status::cancelled : outcome_of(operation));
  if (&operation == &output) output.buffer = std::vector<char>();
}

// With no send in flight, a write can always get further: at worst it starts one.
IoBits OverlappedChannel::ready() const {
  return wanted & ((input.ended() ? io_input : 0) | (output.in_flight() ? 0 : io_output));
}

void OverlappedChannel::cancel() {
  if (lent_to_kernel()) CancelIoEx(handle_of(socket), nullptr);
}

void OverlappedChannel::close() {
  if (closed()) return;
  release();
  socket = no_socket;
}

}  // namespace refloop::detail
