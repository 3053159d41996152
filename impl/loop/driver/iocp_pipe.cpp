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
  GetNamedPipeInfo(handle(), &flags, nullptr, nullptr, nullptr);
  // A read of bytes would swallow an empty message.
  if ((flags & PIPE_TYPE_MESSAGE) != 0) read_mode_ = PIPE_READMODE_MESSAGE;
  if (set_wait_mode(PIPE_WAIT) != Status::ok) read_mode_ = PIPE_READMODE_BYTE;
}

Status PipeChannel::set_wait_mode(DWORD wait_mode) {
  DWORD mode = read_mode_ | wait_mode;
  return SetNamedPipeHandleState(handle(), &mode, nullptr, nullptr) != FALSE ? Status::ok
                                                                             : last_error();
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
  peer_ended_ = carries_messages();
  return peer_ended_ ? size : Status::would_block;
}

Result<Socket> PipeChannel::collect_connection() {
  const Status status = input.collect().status();
  if (status != Status::ok) return status;
  return socket;
}

template <class Transfer>
Result<size_t> PipeChannel::without_the_port(Transfer transfer) {
  if (event_ == nullptr) event_.reset(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (event_ == nullptr) return last_error();
  OVERLAPPED overlapped{};
  // With the event's lowest bit set, the port is not told.
  overlapped.hEvent = handle_of(socket_of(event_.get()) | 1);
  if (!has_transferred(transfer(&overlapped))) {
    if (GetLastError() != ERROR_IO_PENDING) return last_error();
    // The peer has cancelled the write whose bytes were seen waiting.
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
    const Result<size_t> size = without_the_port([&](OVERLAPPED* overlapped) {
      const auto rest = static_cast<DWORD>(wanted_size - filled);
      return ReadFile(handle(), &buffer[filled], rest, nullptr, overlapped);
    });
    if (*size == 0) break;
    filled += *size;
  }
  if (filled == 0) return Status::would_block;
  return filled;
}

// Cancelling a write that blocks would not tell how much of it the peer has read.
Result<size_t> PipeChannel::write_if_it_fits(std::span<const char> bytes) {
  if (const Status status = set_wait_mode(PIPE_NOWAIT); status != Status::ok) return status;
  const Result<size_t> size = without_the_port([&](OVERLAPPED* overlapped) {
    return WriteFile(handle(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, overlapped);
  });
  set_wait_mode(PIPE_WAIT);
  return size;
}

Result<size_t> PipeChannel::write_now(std::span<const Slice> parts) {
  const std::vector<char> bytes = gather(parts, pipe_capacity);
  if (bytes.empty()) return size_t{0};  // It must not be taken for the end.
  const Result<size_t> size = write_if_it_fits(bytes);
  return size && *size == 0 ? Status::would_block : size;
}

Status PipeChannel::shut_down(bool may_read) {
  if (!may_read && !lent_to_kernel()) {
    close();
    return Status::ok;
  }
  const Status status =
      carries_messages() ? write_if_it_fits({"", 0}).status() : waiting_bytes().status();
  if (status == Status::broken_pipe) return Status::ok;  // Nobody is left to tell.
  return carries_messages() ? status : Status::not_supported;
}

}  // namespace refloop::detail
