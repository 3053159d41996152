// uv_tcp_t.
#include "stream.hpp"

using namespace refloop;
using namespace uv_layer;

int uv_tcp_init_ex(uv_loop_t* loop, uv_tcp_t* tcp, unsigned flags) {
  const auto family = static_cast<int>(flags);
  if (!is_ip_or_unspecified(family)) return UV_EINVAL;
  init_stream(loop, as_stream(tcp), UV_TCP);
  return create_socket<Stream>(tcp, family);
}

int uv_tcp_init(uv_loop_t* loop, uv_tcp_t* tcp) { return uv_tcp_init_ex(loop, tcp, AF_UNSPEC); }

int uv_tcp_open(uv_tcp_t* tcp, uv_os_sock_t socket) {
  return open_stream(as_stream(tcp), socket, true, true);
}

int uv_tcp_bind(uv_tcp_t* tcp, const sockaddr* address, unsigned flags) {
  const Result<SocketAddress> local = ip_address(address);
  if (tcp->type != UV_TCP || is_closing(tcp) || !local) return UV_EINVAL;
  const BindOptions options = {.ipv6_only = (flags & UV_TCP_IPV6ONLY) != 0,
                               .reuse_port = (flags & UV_TCP_REUSEPORT) != 0};
  return note_socket(tcp, inner_stream(tcp).bind(*local, options));
}

int uv_tcp_connect(uv_connect_t* request, uv_tcp_t* tcp, const sockaddr* address,
                   uv_connect_cb on_connect) {
  const Result<SocketAddress> peer = ip_address(address);
  if (tcp->type != UV_TCP || !peer) return UV_EINVAL;
  return connect_stream(request, as_stream(tcp), *peer, on_connect);
}

int uv_tcp_getsockname(const uv_tcp_t* tcp, sockaddr* name, int* size) {
  return copy_address(inner_handle<Stream>(tcp), Side::local, name, size);
}

int uv_tcp_getpeername(const uv_tcp_t* tcp, sockaddr* name, int* size) {
  return copy_address(inner_handle<Stream>(tcp), Side::peer, name, size);
}

int uv_tcp_close_reset(uv_tcp_t* tcp, uv_close_cb on_closed) {
  const int error = is_closing(tcp) ? UV_EBADF : to_uv(inner_stream(tcp).reset_on_close());
  if (error == 0) uv_close(as_handle(tcp), on_closed);
  return error;
}

int uv_tcp_nodelay(uv_tcp_t* tcp, int enabled) {
  return is_closing(tcp) ? 0 : to_uv(inner_stream(tcp).set_no_delay(enabled != 0));
}

int uv_tcp_keepalive_ex(uv_tcp_t* tcp, int enabled, unsigned idle_s, unsigned interval_s,
                        unsigned probes) {
  std::optional<KeepAlive> probing;
  if (enabled != 0) probing = {idle_s, interval_s, probes};
  return is_closing(tcp) ? 0 : to_uv(inner_stream(tcp).set_keep_alive(probing));
}

int uv_tcp_keepalive(uv_tcp_t* tcp, int enabled, unsigned idle_s) {
  constexpr KeepAlive defaults;
  return uv_tcp_keepalive_ex(tcp, enabled, idle_s, defaults.interval_s, defaults.probes);
}

// It has a meaning only on Windows.
int uv_tcp_simultaneous_accepts(uv_tcp_t* /*tcp*/, int /*enabled*/) { return 0; }
