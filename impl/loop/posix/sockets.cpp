// Descriptors, options and errors on every POSIX system.
#include <fcntl.h>
#include <unistd.h>

#include "net/system.hpp"

// The codes that only some systems have. No errno is negative.
#ifndef ENODATA
#define ENODATA (-1)
#endif
#ifndef ENONET
#define ENONET (-2)
#endif
#ifndef EREMOTEIO
#define EREMOTEIO (-3)
#endif
#ifndef EUNATCH
#define EUNATCH (-4)
#endif
#ifndef EFTYPE
#define EFTYPE (-5)
#endif

namespace refloop::detail {
namespace {

// On Linux and illumos, SO_REUSEADDR lets datagram sockets share an address, and SO_REUSEPORT
// spreads the load among sockets. The BSDs use SO_REUSEPORT for the first, and most lack the
// second.
#if defined(__linux__)
constexpr int sharing_option = SO_REUSEADDR;
constexpr int balancing_option = SO_REUSEPORT;
#elif defined(__sun)
constexpr int sharing_option = SO_REUSEADDR;
constexpr int balancing_option = 0;
#elif defined(SO_REUSEPORT_LB)
constexpr int sharing_option = SO_REUSEPORT;
constexpr int balancing_option = SO_REUSEPORT_LB;
#else
constexpr int sharing_option = SO_REUSEPORT;
constexpr int balancing_option = 0;
#endif

#ifdef TCP_KEEPIDLE
constexpr int keep_alive_idle_option = TCP_KEEPIDLE;
#else
constexpr int keep_alive_idle_option = TCP_KEEPALIVE;
#endif

Status report_icmp_errors([[maybe_unused]] Socket socket, [[maybe_unused]] int family) {
#ifdef MSG_ERRQUEUE
  if (family == AF_INET6) return set_flag(socket, IPPROTO_IPV6, IPV6_RECVERR);
  return set_flag(socket, IPPROTO_IP, IP_RECVERR);
#else
  return Status::ok;
#endif
}

Result<Socket> opened_or_error(int descriptor) {
  if (descriptor < 0) return last_error();
  return descriptor;
}

}  // namespace

Result<Socket> open_spare() { return opened_or_error(open("/", O_RDONLY | O_CLOEXEC)); }

Result<Socket> duplicate(Socket socket) {
  return opened_or_error(fcntl(socket, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

// Even after EINTR the descriptor is gone, so there is no second try.
void close_socket(Socket socket) { close(socket); }

Result<DescriptorFacts> inspect(Socket socket) {
  const int flags = fcntl(socket, F_GETFL);
  if (flags < 0) return last_error();
  return DescriptorFacts{
      .medium = get_option(socket, SOL_SOCKET, SO_TYPE) ? Medium::socket : Medium::other,
      .access = {.read = (flags & O_ACCMODE) != O_WRONLY, .write = (flags & O_ACCMODE) != O_RDONLY},
      .is_standard = socket <= STDERR_FILENO};
}

Status set_blocking(Socket socket, Blocking blocking) {
  const int flags = fcntl(socket, F_GETFL);
  if (flags < 0) return last_error();
  const int wanted = blocking == Blocking::no ? flags | O_NONBLOCK : flags & ~O_NONBLOCK;
  return wanted == flags ? Status::ok : status_of(fcntl(socket, F_SETFL, wanted));
}

void allow_rebinding(Socket socket) { set_flag(socket, SOL_SOCKET, SO_REUSEADDR); }

Status apply_bind_options(Socket socket, int family, BindOptions options) {
  if (options.reuse_port && balancing_option == 0) return Status::not_supported;
  Status status = options.report_errors ? report_icmp_errors(socket, family) : Status::ok;
  if (status == Status::ok && options.reuse_address) {
    status = set_flag(socket, SOL_SOCKET, sharing_option);
  }
  if (status == Status::ok && options.reuse_port) {
    status = set_flag(socket, SOL_SOCKET, balancing_option);
  }
  return status;
}

Status set_keep_alive_times(Socket socket, KeepAlive probing) {
  const auto [idle_s, interval_s, probes] = probing;
  Status status = set_option(socket, IPPROTO_TCP, keep_alive_idle_option, idle_s);
  if (status == Status::ok) status = set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, interval_s);
  if (status == Status::ok) status = set_option(socket, IPPROTO_TCP, TCP_KEEPCNT, probes);
  return status;
}

Status translate_error(int code) {
  switch (code) {
#define REFLOOP_TRANSLATE(name, posix_name, value, description) \
  case posix_name:                                              \
    return Status::name;
    REFLOOP_SYSTEM_ERRORS(REFLOOP_TRANSLATE)
#undef REFLOOP_TRANSLATE
    case 0:
      return Status::ok;
#if EOPNOTSUPP != ENOTSUP
    case EOPNOTSUPP:
      return Status::not_supported;
#endif
    case EINPROGRESS:
      return Status::would_block;
    default:
      return Status::unknown;
  }
}

Status last_error() { return translate_error(errno); }

}  // namespace refloop::detail
