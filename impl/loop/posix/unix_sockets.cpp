// Unix-domain paths as addresses.
#include <unistd.h>
#include <refloop/descriptors.hpp>

#include <cstddef>

#include "net/listener.hpp"
#include "net/system.hpp"
#include "process_mark.hpp"

namespace refloop {
namespace {

constexpr size_t path_offset = offsetof(sockaddr_un, sun_path);

bool is_abstract(std::string_view name) { return name.empty() || name.front() == '\0'; }

}  // namespace

Result<SocketAddress> address_of_path(std::string_view path) {
  sockaddr_un native{};
  if (path.size() > sizeof native.sun_path) return Status::invalid_argument;
  if (!is_abstract(path) && path.find('\0') != path.npos) return Status::invalid_argument;
  native.sun_family = AF_UNIX;
  path.copy(native.sun_path, path.size());
  // Every byte of an abstract name counts, so its length must be exact.
  return detail::address_from(&native,
                              is_abstract(path) ? path_offset + path.size() : sizeof native);
}

std::string_view path_of(const SocketAddress& address) {
  if (!detail::is_path(address) || address.size <= path_offset) return {};
  const std::string_view name(reinterpret_cast<const char*>(&address.storage[path_offset]),
                              std::min<size_t>(address.size, sizeof(sockaddr_un)) - path_offset);
  return is_abstract(name) ? name : name.substr(0, name.find('\0'));
}

// After a fork the parent is still listening there.
Callback<> detail::unbinder_of(const SocketAddress& address) {
  if (is_abstract(path_of(address))) return {};
  return [path = std::string(path_of(address)), bound_in = ProcessMark()] {
    if (!bound_in.inherited()) unlink(path.c_str());
  };
}

Result<Listener*> listen_on_path(Loop& loop, std::string_view path, Callback<Stream&> on_connection,
                                 int backlog) {
  const Result<SocketAddress> address = address_of_path(path);
  if (!address || path.empty()) return Status::invalid_argument;
  return open_listener(loop.core(), *address, backlog, std::move(on_connection));
}

Result<Stream*> connect_to_path(Loop& loop, std::string_view path, Callback<Status> on_connect) {
  const Result<SocketAddress> address = address_of_path(path);
  if (!address || path.empty()) return Status::invalid_argument;
  Stream& stream = Stream::open(loop);
  stream.connect_to(*address, std::move(on_connect));
  return &stream;
}

}  // namespace refloop
