#include "driver/iocp_pipe.hpp"

#include <algorithm>

#include "windows/pipes.hpp"

namespace refloop::detail {
namespace {

// The rest of a message that did not fit is left for the next read.
bool has_transferred(BOOL succeeded) {
  return succeeded != FALSE || GetLastError() == ERROR_MORE_DATA;
}

Result<size_t> result_of(HANDLE pipe, OVERLAPPED& transfer, BOOL waits) {
  DWORD size = 0;
  if (!has_transferred(GetOverlappedResult(pipe, &transfer, &size, waits))) return last_error();
  return size_t{size};
}

// To a reader, a pipe whose other end has closed has simply ended.
Result<size_t> as_read(Result<size_t> outcome) {
  return outcome.status() == Status::broken_pipe ? size_t{0} : outcome;
}

}  // namespace

PipeChannel::PipeChannel(Socket pipe, ChannelKind its_kind) : OverlappedChannel(pipe, its_kind) {
  DWORD flags = 0;
  DWORD outward = 0;
  DWORD inward = 0;
  GetNamedPipeInfo(handle(), &flags, &outward, &inward, nullptr);
  capacity_ = std::min({outward, inward, pipe_capacity});
  // A read of bytes would swallow an empty message.
  DWORD mode = PIPE_READMODE_MESSAGE | PIPE_WAIT;
  carries_messages_ = (flags & PIPE_TYPE_MESSAGE) != 0 &&
                      SetNamedPipeHandleState(handle(), &mode, nullptr, nullptr) != FALSE;
}

void PipeChannel::begin_input() {
  if (peer_ended_) return input.end(size_t{0});
  if (kind == ChannelKind::listener) {
    const bool succeeded = ConnectNamedPipe(handle(), input.fresh()) != FALSE;
    // The client may have come first, and even have left again with its bytes in the pipe.
    const DWORD error = succeeded ? 0 : GetLastError();
    if (error == ERROR_PIPE_CONNECTED || error == ERROR_NO_DATA) return input.end(size_t{0});
    return input.started(succeeded);
  }
  input.buffer.resize(first_read_size);
  const WSABUF room = input.bytes();
  input.started(has_transferred(ReadFile(handle(), room.buf, room.len, nullptr, input.fresh())));
  if (input.ended()) input.end(as_read(input.result));
}

void PipeChannel::begin_output(const SocketAddress* /*to*/) {
  const WSABUF copy = output.bytes();
  output.started(WriteFile(handle(), copy.buf, copy.len, nullptr, output.fresh()) != FALSE);
}

Result<size_t> PipeChannel::outcome_of(Operation& operation) {
  const Result<size_t> size = result_of(handle(), operation, FALSE);
  if (&operation == &output || kind == ChannelKind::listener) return size;
  if (!size || *size > 0) return as_read(size);
  // On a pipe of bytes, an empty write ends a read too, and means nothing.
  peer_ended_ = carries_messages_;
  return peer_ended_ ? size : Status::would_block;
}

Result<Socket> PipeChannel::collect_connection() {
  const Status status = input.collect().status();
  if (status != Status::ok) return status;
  return socket;
}

// Makes an overlapped call, and takes it back if it has to wait.
template <class Transfer>
Result<size_t> PipeChannel::transfer_now(Transfer transfer) {
  if (event_ == nullptr) event_.reset(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (event_ == nullptr) return last_error();
  OVERLAPPED overlapped{};
  // With the event's lowest bit set, the port is not told.
  overlapped.hEvent = handle_of(socket_of(event_.get()) | 1);
  if (!has_transferred(transfer(&overlapped))) {
    if (GetLastError() != ERROR_IO_PENDING) return last_error();
    CancelIoEx(handle(), &overlapped);
  }
  const Result<size_t> size = result_of(handle(), overlapped, TRUE);
  return size.status() == Status::cancelled ? Status::would_block : size;
}

Result<size_t> PipeChannel::waiting_bytes() const {
  DWORD size = 0;
  if (PeekNamedPipe(handle(), nullptr, 0, nullptr, &size, nullptr) == FALSE) return last_error();
  return size_t{size};
}

// An empty message counts as no bytes, so it is left for an overlapped read.
Result<size_t> PipeChannel::read_now(std::span<char> buffer) {
  const Result<size_t> waiting = waiting_bytes();
  if (!waiting) return as_read(waiting);
  const size_t wanted_size = std::min(*waiting, buffer.size());
  size_t filled = 0;
  while (filled < wanted_size) {
    const Result<size_t> size = transfer_now([&](OVERLAPPED* overlapped) {
      const auto rest = static_cast<DWORD>(wanted_size - filled);
      return ReadFile(handle(), &buffer[filled], rest, nullptr, overlapped);
    });
    if (*size == 0) break;
    filled += *size;
  }
  if (filled == 0) return Status::would_block;
  return filled;
}

// A write that is no larger than the pipe has ended before the peer can reach its first byte, so
// cancelling it leaves nothing behind. PIPE_NOWAIT is refused while the pipe has bytes or a read.
Result<size_t> PipeChannel::write_if_it_fits(std::span<const char> bytes) {
  return transfer_now([&](OVERLAPPED* overlapped) {
    return WriteFile(handle(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, overlapped);
  });
}

Result<size_t> PipeChannel::write_now(std::span<const Slice> parts) {
  // An empty write must not be taken for the end.
  if (std::ranges::all_of(parts, [](const Slice& part) { return part.size == 0; }))
    return size_t{0};
  if (capacity_ == 0) return Status::would_block;
  return write_if_it_fits(gather(parts, capacity_));
}

Status PipeChannel::shut_down(bool may_read) {
  if (!may_read && !lent_to_kernel()) {
    close();
    return Status::ok;
  }
  const Status status =
      carries_messages_ ? write_if_it_fits({"", 0}).status() : waiting_bytes().status();
  if (status == Status::broken_pipe) return Status::ok;  // Nobody is left to tell.
  return carries_messages_ ? status : Status::not_supported;
}

}  // namespace refloop::detail
