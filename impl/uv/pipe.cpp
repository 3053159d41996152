// uv_pipe_t: a Unix-domain socket or a pipe.
#include <sys/stat.h>
#include <sys/un.h>
#include <refloop/descriptors.hpp>

#include <cerrno>
#include <cstring>
#include <string>

#include "stream.hpp"

using namespace refloop;
using namespace uv_layer;

namespace {

// libuv cuts a long name short, unless it is told not to.
Result<SocketAddress> address_of_name(const char* name, size_t size, unsigned flags) {
  if (name == nullptr || (flags & ~unsigned{UV_PIPE_NO_TRUNCATE}) != 0) {
    return Status::invalid_argument;
  }
  const std::string_view whole(name, size);
  return address_of_path(flags != 0 ? whole : whole.substr(0, sizeof(sockaddr_un::sun_path)));
}

Result<SocketAddress> address_of_side(const uv_pipe_t* pipe, Side side) {
  return is_closing(pipe) ? Status::bad_descriptor : inner_stream(pipe).address(side);
}

// A path gets a final zero byte, and an abstract name does not.
int copy_name(const uv_pipe_t* pipe, Side side, char* buffer, size_t* size) {
  if (buffer == nullptr || size == nullptr || *size == 0) return UV_EINVAL;
  const Result<SocketAddress> address = address_of_side(pipe, side);
  const std::string_view name = path_of(*address);
  const bool is_path = !name.empty() && name.front() != '\0';
  const size_t needed = name.size() + (is_path ? 1 : 0);
  if (needed > *size) {
    *size = needed;
    return UV_ENOBUFS;
  }
  *size = name.copy(buffer, name.size());
  if (is_path || (address && name.empty())) buffer[name.size()] = '\0';
  return to_uv(address.status());
}

std::span<const int> passed_descriptors(const uv_pipe_t* pipe) {
  if (pipe->ipc == 0 || is_closing(pipe)) return {};
  return inner_stream(pipe).waiting_sockets();
}

}  // namespace

int uv_pipe_init(uv_loop_t* loop, uv_pipe_t* pipe, int ipc) {
  Stream& stream = init_stream(loop, as_stream(pipe), UV_NAMED_PIPE);
  pipe->ipc = ipc;
  if (ipc != 0) stream.enable_passing();
  return 0;
}

int uv_pipe_open(uv_pipe_t* pipe, uv_file descriptor) {
  return open_stream(as_stream(pipe), descriptor, true, true);
}

int uv_pipe_bind2(uv_pipe_t* pipe, const char* name, size_t size, unsigned flags) {
  const Result<SocketAddress> local = address_of_name(name, size, flags);
  if (!local || is_closing(pipe)) return UV_EINVAL;
  return note_socket(pipe, inner_stream(pipe).bind(*local));
}

int uv_pipe_bind(uv_pipe_t* pipe, const char* name) {
  return uv_pipe_bind2(pipe, name, std::strlen(name), 0);
}

int uv_pipe_connect2(uv_connect_t* request, uv_pipe_t* pipe, const char* name, size_t size,
                     unsigned flags, uv_connect_cb on_connect) {
  const Result<SocketAddress> peer = address_of_name(name, size, flags);
  if (!peer || size == 0) return UV_EINVAL;
  return connect_stream(request, as_stream(pipe), *peer, on_connect);
}

// It cannot refuse, so an empty name is left for the system to reject.
void uv_pipe_connect(uv_connect_t* request, uv_pipe_t* pipe, const char* name,
                     uv_connect_cb on_connect) {
  connect_stream(request, as_stream(pipe), *address_of_name(name, std::strlen(name), 0),
                 on_connect);
}

int uv_pipe_getsockname(const uv_pipe_t* pipe, char* buffer, size_t* size) {
  return copy_name(pipe, Side::local, buffer, size);
}

int uv_pipe_getpeername(const uv_pipe_t* pipe, char* buffer, size_t* size) {
  return copy_name(pipe, Side::peer, buffer, size);
}

int uv_pipe_pending_count(uv_pipe_t* pipe) {
  return static_cast<int>(passed_descriptors(pipe).size());
}

uv_handle_type uv_pipe_pending_type(uv_pipe_t* pipe) {
  const std::span<const int> passed = passed_descriptors(pipe);
  return passed.empty() ? UV_UNKNOWN_HANDLE : LIBUV(uv_guess_handle)(passed.front());
}

// It has a meaning only on Windows.
void uv_pipe_pending_instances(uv_pipe_t* /*pipe*/, int /*count*/) {}

int uv_pipe_chmod(uv_pipe_t* pipe, int access) {
  if (pipe == nullptr || pipe->io_watcher.fd < 0) return UV_EBADF;
  if (access == 0 || (access & ~(UV_READABLE | UV_WRITABLE)) != 0) return UV_EINVAL;
  const Result<SocketAddress> local = address_of_side(pipe, Side::local);
  if (!local) return to_uv(local.status());
  const mode_t mode = ((access & UV_READABLE) != 0 ? S_IRUSR | S_IRGRP | S_IROTH : 0) |
                      ((access & UV_WRITABLE) != 0 ? S_IWUSR | S_IWGRP | S_IWOTH : 0);
  return chmod(std::string(path_of(*local)).c_str(), mode) == 0 ? 0 : -errno;
}
