// Making sockets and translating errors on Windows.
#include "windows/pipes.hpp"

namespace refloop::detail {
namespace {

constexpr DWORD udp_net_reset = _WSAIOW(IOC_VENDOR, 15);  // SIO_UDP_NETRESET, which mingw lacks.

Result<Socket> non_blocking_or_error(Socket made) {
  if (made == no_socket) return last_error();
  set_blocking(made, Blocking::no);
  return made;
}

}  // namespace

Result<Socket> open_socket(int family, Transport transport) {
  static const int startup_error = [] {
    WSADATA details;
    return WSAStartup(MAKEWORD(2, 2), &details);
  }();
  if (startup_error != 0) return translate_error(startup_error);
  const int type = transport == Transport::stream ? SOCK_STREAM : SOCK_DGRAM;
  const Result<Socket> socket = non_blocking_or_error(
      WSASocketW(family, type, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
  // Otherwise a datagram whose time to live ran out makes a later receive fail with WSAENETRESET.
  if (socket && transport == Transport::datagram) control_socket(*socket, udp_net_reset, FALSE);
  return socket;
}

SocketAddress reachable(const SocketAddress& destination) {
  const Result<Address> text = destination.to_text();
  if (!text || (text->ip != "0.0.0.0" && text->ip != "::")) return destination;
  return *SocketAddress::parse({text->ip == "::" ? "::1" : "127.0.0.1", text->port});
}

bool is_loopback(const SocketAddress& address) {
  const Result<Address> text = address.to_text();
  return text && (text->ip == "::1" || text->ip.starts_with("127."));
}

Result<Socket> accept_socket(Socket listener) {
  return non_blocking_or_error(accept(listener, nullptr, nullptr));
}

Result<Socket> open_spare() { return open_socket(AF_INET, Transport::datagram); }

// Only a socket that is to be passed is duplicated.
Result<Socket> duplicate(Socket /*socket*/) { return Status::not_supported; }

void close_socket(Socket socket) {
  if (closesocket(socket) != 0 && is_pipe(socket)) CloseHandle(handle_of(socket));
}

Result<DescriptorFacts> inspect(Socket socket) {
  if (is_pipe(socket)) return DescriptorFacts{.medium = Medium::other};
  const Result<int> type = get_option(socket, SOL_SOCKET, SO_TYPE);
  if (!type) return type.status();
  return DescriptorFacts();
}

Status set_blocking(Socket socket, Blocking blocking) {
  u_long never_blocks = blocking == Blocking::no ? 1 : 0;
  const Status status = status_of(ioctlsocket(socket, static_cast<long>(FIONBIO), &never_blocks));
  if (status == Status::ok || !is_pipe(socket)) return status;
  return blocking == Blocking::no ? Status::ok : Status::not_supported;
}

// Windows allows this anyway. Its SO_REUSEADDR would let a listener take a port that is in use.
void allow_rebinding(Socket /*socket*/) {}

Status apply_bind_options(Socket socket, int /*family*/, BindOptions options) {
  if (options.reuse_port) return Status::not_supported;
  return options.reuse_address ? set_flag(socket, SOL_SOCKET, SO_REUSEADDR) : Status::ok;
}

// This way of setting them works on every version, and always makes ten probes.
Status set_keep_alive_times(Socket socket, KeepAlive probing) {
  const tcp_keepalive times = {1, probing.idle_s * 1000, probing.interval_s * 1000};
  return status_of(control_socket(socket, SIO_KEEPALIVE_VALS, times));
}

Callback<> unbinder_of(const SocketAddress& /*address*/) { return {}; }

Status translate_error(int code) {
  static constexpr std::pair<int, Status> table[] = {
      {0, Status::ok},
      {WSAEWOULDBLOCK, Status::would_block},
      {WSAEINPROGRESS, Status::would_block},
      {WSAEACCES, Status::access_denied},
      {WSAEADDRINUSE, Status::address_in_use},
      {WSAEADDRNOTAVAIL, Status::address_not_available},
      {WSAEAFNOSUPPORT, Status::family_not_supported},
      {WSAEALREADY, Status::already_in_progress},
      {WSAEBADF, Status::bad_descriptor},
      {WSAECONNABORTED, Status::connection_aborted},
      {WSAECONNREFUSED, Status::connection_refused},
      {WSAECONNRESET, Status::connection_reset},
      {WSAEDESTADDRREQ, Status::destination_required},
      {WSAEFAULT, Status::invalid_argument},
      {WSAEHOSTDOWN, Status::host_down},
      {WSAEHOSTUNREACH, Status::host_unreachable},
      {WSAEINVAL, Status::invalid_argument},
      {WSAEISCONN, Status::already_connected},
      {WSAEMFILE, Status::out_of_descriptors},
      {WSAEMSGSIZE, Status::message_too_long},
      {WSAENETDOWN, Status::network_down},
      {WSAENETRESET, Status::connection_reset},
      {WSAENETUNREACH, Status::network_unreachable},
      {WSAENOBUFS, Status::no_buffer_space},
      {WSAENOPROTOOPT, Status::option_not_available},
      {WSAENOTCONN, Status::not_connected},
      {WSAENOTSOCK, Status::not_a_socket},
      {WSAEOPNOTSUPP, Status::not_supported},
      {WSAEPROTONOSUPPORT, Status::protocol_not_supported},
      {WSAEPROTOTYPE, Status::wrong_protocol_type},
      {WSAESHUTDOWN, Status::broken_pipe},
      {WSAETIMEDOUT, Status::timed_out},
      {WSANOTINITIALISED, Status::not_a_socket},
      {ERROR_ACCESS_DENIED, Status::access_denied},
      {ERROR_BAD_EXE_FORMAT, Status::not_executable},
      {ERROR_BAD_PATHNAME, Status::not_found},
      {ERROR_BROKEN_PIPE, Status::broken_pipe},
      {ERROR_CONNECTION_ABORTED, Status::connection_aborted},
      {ERROR_CONNECTION_REFUSED, Status::connection_refused},
      {ERROR_DIRECTORY, Status::not_found},
      {ERROR_EXE_MACHINE_TYPE_MISMATCH, Status::not_executable},
      {ERROR_FILENAME_EXCED_RANGE, Status::name_too_long},
      {ERROR_FILE_NOT_FOUND, Status::not_found},
      {ERROR_INVALID_HANDLE, Status::bad_descriptor},
      {ERROR_INVALID_NAME, Status::not_found},
      {ERROR_INVALID_PARAMETER, Status::invalid_argument},
      {ERROR_NETNAME_DELETED, Status::connection_reset},
      {ERROR_NOT_ENOUGH_MEMORY, Status::out_of_memory},
      {ERROR_NO_DATA, Status::broken_pipe},
      {ERROR_NO_SYSTEM_RESOURCES, Status::no_buffer_space},
      {ERROR_OPERATION_ABORTED, Status::cancelled},
      {ERROR_PATH_NOT_FOUND, Status::not_found},
      {ERROR_PIPE_BUSY, Status::busy},
      {ERROR_PIPE_NOT_CONNECTED, Status::broken_pipe},
      {ERROR_PORT_UNREACHABLE, Status::connection_refused},
      {ERROR_TOO_MANY_OPEN_FILES, Status::out_of_descriptors},
  };
  for (const auto& [known, status] : table) {
    if (known == code) return status;
  }
  return Status::unknown;
}

// Winsock and Win32 keep their codes in one place.
Status last_error() { return translate_error(WSAGetLastError()); }

}  // namespace refloop::detail
