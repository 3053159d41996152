// Addresses, and what streams, listeners and datagram sockets share.
#pragma once

#include <refloop/handles.hpp>
#include <refloop/status.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

struct sockaddr;

namespace refloop {

// A descriptor. On Windows it is a SOCKET, or the HANDLE of an overlapped named pipe.
#ifdef _WIN32
using NativeSocket = uintptr_t;
#else
using NativeSocket = int;
#endif
inline constexpr auto no_socket = static_cast<NativeSocket>(-1);

struct Address {
  std::string ip;     // IPv4 or IPv6, as text; never a host name.
  uint16_t port = 0;  // Binding to 0 asks the system for a free port.
};

// An address of any family, in the system's own form.
struct SocketAddress {
  static Result<SocketAddress> parse(const Address& address);
  // Status::invalid_argument unless it is an IPv4, IPv6 or Unix-domain address.
  static Result<SocketAddress> copy_of(const sockaddr& native);

  // Status::not_supported unless it is IPv4 or IPv6.
  Result<Address> to_text() const;
  // Such as AF_INET.
  int family() const;
  sockaddr* get() { return reinterpret_cast<sockaddr*>(storage.data()); }
  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(storage.data()); }

  alignas(8) std::array<unsigned char, 128> storage{};
  uint32_t size = 0;  // Zero when there is no address.
};

struct BindOptions {
  bool ipv6_only = false;      // Otherwise a socket that is bound to "::" takes IPv4 too.
  bool reuse_port = false;     // Shares the load with other sockets that are bound this way.
  bool reuse_address = false;  // Datagrams only: lets several sockets bind, as multicast needs.
  bool report_errors = false;  // Datagrams only, on Linux: every ICMP error is received.
};

// One part of a vectored write. It has the layout of POSIX's iovec.
struct Slice {
  const char* data;
  size_t size;
};

// Asked for memory before each read. It sets the span, or leaves it empty if it has none.
using BufferLender = Callback<std::span<char>&>;

enum class Side { local, peer };
enum class Direction { receive, send };

// A handle that owns a socket. Without one, as after close(), these give Status::bad_descriptor.
class SocketHandle : public Handle {
 public:
  // It stays the handle's.
  virtual Result<NativeSocket> descriptor() const = 0;

  virtual Result<SocketAddress> address(Side side) const;
  Result<Address> local_address() const;
  Result<Address> peer_address() const;

  // Of the system's buffer, in bytes.
  Result<int> buffer_size(Direction direction) const;
  Status set_buffer_size(Direction direction, int bytes);

 protected:
  using Handle::Handle;
};

}  // namespace refloop
