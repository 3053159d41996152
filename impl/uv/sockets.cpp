// The calls that take a handle of any type with a descriptor.
#include "sockets.hpp"

#include <algorithm>
#include <cstring>

using namespace refloop;

namespace uv_layer {
namespace {

bool has_socket(const uv_handle_t* handle) {
  return handle->type == UV_TCP || handle->type == UV_NAMED_PIPE || handle->type == UV_UDP;
}

// Zero asks for the size, and anything else sets it.
int exchange_buffer_size(uv_handle_t* handle, Direction direction, int* bytes) {
  if (handle == nullptr || bytes == nullptr) return UV_EINVAL;
  if (!has_socket(handle)) return UV_ENOTSUP;
  if (is_closing(handle)) return UV_EBADF;
  SocketHandle& socket = *inner_handle<SocketHandle>(handle);
  if (*bytes != 0) return to_uv(socket.set_buffer_size(direction, *bytes));
  const Result<int> size = socket.buffer_size(direction);
  *bytes = *size;
  return to_uv(size.status());
}

}  // namespace

void abandon_handle(uv_handle_t* handle) {
  inner_handle(handle)->close();
  forget_handle(handle);
}

Result<SocketAddress> ip_address(const sockaddr* address) {
  if (address->sa_family == AF_UNIX) return Status::invalid_argument;
  return SocketAddress::copy_of(*address);
}

int copy_address(const SocketHandle* socket, Side side, sockaddr* name, int* size) {
  if (socket == nullptr) return UV_EBADF;
  if (*size < 0) return UV_EINVAL;
  const Result<SocketAddress> address = socket->address(side);
  if (!address) return to_uv(address.status());
  std::memcpy(name, address->get(), std::min<size_t>(address->size, static_cast<size_t>(*size)));
  *size = static_cast<int>(address->size);
  return 0;
}

}  // namespace uv_layer

using namespace uv_layer;

int uv_fileno(const uv_handle_t* handle, uv_os_fd_t* descriptor) {
  if (!has_socket(handle) && handle->type != UV_TTY && handle->type != UV_POLL) return UV_EINVAL;
  if (is_closing(handle)) return UV_EBADF;
  const Result<int> found = handle->type == UV_POLL
                                ? reinterpret_cast<const uv_poll_t*>(handle)->io_watcher.fd
                                : inner_handle<SocketHandle>(handle)->descriptor();
  if (found) *descriptor = *found;
  return to_uv(found.status());
}

int uv_recv_buffer_size(uv_handle_t* handle, int* bytes) {
  return exchange_buffer_size(handle, Direction::receive, bytes);
}

int uv_send_buffer_size(uv_handle_t* handle, int* bytes) {
  return exchange_buffer_size(handle, Direction::send, bytes);
}
