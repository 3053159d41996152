// What libuv's streams and datagram sockets share.
#pragma once

#include <refloop/net.hpp>

#include <cstddef>
#include <span>

#include "handle.hpp"

namespace uv_layer {

static_assert(sizeof(refloop::Slice) == sizeof(uv_buf_t) &&
              offsetof(refloop::Slice, size) == offsetof(uv_buf_t, len));

inline std::span<const refloop::Slice> slices_of(const uv_buf_t* buffers, unsigned count) {
  return {reinterpret_cast<const refloop::Slice*>(buffers), count};
}

inline uv_buf_t buffer_of(std::span<char> buffer) { return {buffer.data(), buffer.size()}; }

inline int count_or_error(const refloop::Result<size_t>& count) {
  return count ? static_cast<int>(*count) : to_uv(count.status());
}

// Asks the handle's alloc_cb.
template <class UvHandle>
refloop::BufferLender lender_of(UvHandle* handle) {
  return [handle](std::span<char>& lent) {
    uv_buf_t buffer = {};
    handle->alloc_cb(as_handle(handle), size_t{64} * 1024, &buffer);
    lent = {buffer.base, buffer.base != nullptr ? buffer.len : 0};
  };
}

// Passes on the outcome of a call that may have given the handle its socket. Some programs read the
// descriptor from the handle, and not through uv_fileno().
template <class UvHandle>
int note_socket(UvHandle* handle, refloop::Status status) {
  const refloop::Result<int> socket = inner_handle<refloop::SocketHandle>(handle)->descriptor();
  handle->io_watcher.fd = socket ? *socket : -1;
  return to_uv(status);
}

// Undoes the initialising of a handle that has an inner one.
void abandon_handle(uv_handle_t* handle);

// Whether the low byte of the flags of uv_tcp_init_ex() or uv_udp_init_ex() is a family they take.
inline bool is_ip_or_unspecified(int family) {
  return family == AF_INET || family == AF_INET6 || family == AF_UNSPEC;
}

// For those two calls: makes the socket now if they name a family.
template <class InnerHandle, class UvHandle>
int create_socket(UvHandle* handle, int family) {
  if (family == AF_UNSPEC) return 0;
  const int error = note_socket(handle, inner_handle<InnerHandle>(handle)->create_socket(family));
  if (error != 0) abandon_handle(as_handle(handle));
  return error;
}

// Status::invalid_argument unless it is IPv4 or IPv6.
refloop::Result<refloop::SocketAddress> ip_address(const sockaddr* address);
// As getsockname() and getpeername() fill their arguments.
int copy_address(const refloop::SocketHandle* socket, refloop::Side side, sockaddr* name,
                 int* size);

}  // namespace uv_layer
