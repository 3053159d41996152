// Streams with Unix-domain paths as their addresses.
#include <sys/un.h>
#include <unistd.h>
#include <refloop/posix.hpp>

#include <cstring>

#include "net/stream.hpp"

namespace refloop {
namespace {

Result<detail::SocketAddress> address_of(std::string_view path) {
  sockaddr_un native{};
  if (path.empty() || path.size() > sizeof native.sun_path || path.find('\0') != path.npos) {
    return Status::invalid_argument;
  }
  native.sun_family = AF_UNIX;
  path.copy(native.sun_path, path.size());
  detail::SocketAddress address;
  static_assert(sizeof native <= sizeof address.storage);
  std::memcpy(address.storage.data(), &native, sizeof native);
  address.size = sizeof native;
  return address;
}

}  // namespace

Result<Listener*> listen_on_path(Loop& loop, std::string_view path, Callback<Stream&> on_connection,
                                 int backlog) {
  const Result<detail::SocketAddress> address = address_of(path);
  if (!address) return address.status();
  const Result<Listener*> listener =
      open_listener(loop.core(), *address, backlog, std::move(on_connection),
                    [bound = std::string(path)] { unlink(bound.c_str()); });
  // Node reports a missing folder this way, to agree with Windows.
  return listener.status() == Status::not_found ? Status::access_denied : listener;
}

Result<Stream*> connect_to_path(Loop& loop, std::string_view path, Callback<Status> on_connect) {
  const Result<detail::SocketAddress> address = address_of(path);
  if (!address) return address.status();
  return connect_stream(loop.core(), *address, detail::LateFailures::all, std::move(on_connect));
}

}  // namespace refloop
