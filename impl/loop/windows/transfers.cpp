// Moving bytes and datagrams on Windows, without waiting. Sockets cannot be passed.
#include <algorithm>
#include <climits>

#include "net/system.hpp"

namespace refloop::detail {
namespace {

WSABUF buffer_of(const char* data, size_t size) {
  return {static_cast<ULONG>(std::min<size_t>(size, INT_MAX)), const_cast<char*>(data)};
}

Result<size_t> send_parts(Socket socket, std::span<const Slice> parts, const SocketAddress* to) {
  thread_local std::vector<WSABUF> buffers;
  buffers.clear();
  for (const Slice& part : parts) {
    buffers.push_back(buffer_of(part.data, part.size));
    if (buffers.back().len < part.size) break;
  }
  DWORD size = 0;
  const Status status = status_of(WSASendTo(
      socket, buffers.data(), static_cast<DWORD>(buffers.size()), &size, 0,
      to != nullptr ? to->get() : nullptr, to != nullptr ? length_of(*to) : 0, nullptr, nullptr));
  if (status == Status::ok) return size_t{size};
  return status == Status::no_buffer_space ? Status::would_block : status;
}

}  // namespace

Result<size_t> read_stream(Socket socket, Medium /*medium*/, std::span<char> buffer) {
  const WSABUF room = buffer_of(buffer.data(), buffer.size());
  const int size = recv(socket, room.buf, static_cast<int>(room.len), 0);
  if (size < 0) return last_error();
  return static_cast<size_t>(size);
}

Result<size_t> read_with_sockets(Socket /*socket*/, std::span<char> /*buffer*/,
                                 std::vector<Socket>& /*passed*/) {
  return Status::not_supported;
}

Result<size_t> write_stream(Socket socket, Medium /*medium*/, std::span<const Slice> parts,
                            Socket attached) {
  if (attached != no_socket) return Status::not_supported;
  return send_parts(socket, parts_for_one_call(parts), nullptr);
}

Result<size_t> send_datagrams(Socket socket, std::span<const OutgoingDatagram> datagrams) {
  const OutgoingDatagram& datagram = datagrams.front();
  const SocketAddress to = datagram.to != nullptr ? reachable(*datagram.to) : SocketAddress();
  const Result<size_t> size = send_parts(socket, datagram.parts, to.size > 0 ? &to : nullptr);
  return size ? size_t{1} : size;
}

Result<size_t> receive_datagrams(Socket socket, std::span<IncomingDatagram> datagrams,
                                 ReceiveQueue /*queue*/) {
  IncomingDatagram& datagram = datagrams.front();
  const WSABUF room = buffer_of(datagram.buffer.data(), datagram.buffer.size());
  SocketLength sender_size = sizeof datagram.sender.storage;
  const int size = recvfrom(socket, room.buf, static_cast<int>(room.len), 0, datagram.sender.get(),
                            &sender_size);
  datagram.truncated = size < 0 && last_error() == Status::message_too_long;
  if (size < 0 && !datagram.truncated) return last_error();
  datagram.size = datagram.truncated ? datagram.buffer.size() : static_cast<size_t>(size);
  datagram.sender.size = static_cast<uint32_t>(sender_size);
  return size_t{1};
}

}  // namespace refloop::detail
