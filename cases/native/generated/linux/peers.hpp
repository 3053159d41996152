// The other ends of a program's sockets and pipes, which it drives by plain system calls.
#pragma once

#include <loopcheck/adapter.h>

#include <string>
#include <string_view>
#include <utility>

namespace native::generated {

// It is non-blocking, and closed on exec.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_ = -1;
};

// The first is for the loop, and the second for its peer.
using Ends = std::pair<Descriptor, Descriptor>;
Ends socket_ends();
Ends pipe_ends(bool loop_reads);
Ends tcp_ends();

// On a port of 127.0.0.1. A TCP socket that does not listen keeps its port, and refuses.
Descriptor bound_socket(int type);
Descriptor tcp_listener();
Descriptor tcp_client(const lc_address& server);
// Empty if nobody waits.
Descriptor accept_from(const Descriptor& listener);
void connect_to(const Descriptor& socket, const lc_address& peer);
void send_to(const Descriptor& socket, const lc_address& peer, std::string_view bytes);
lc_address address_of(const Descriptor& socket);
// Makes the socket's close a reset.
void linger_not(const Descriptor& socket);

// A name in the working folder, which is removed at the end.
class SocketPath {
 public:
  SocketPath();
  SocketPath(const SocketPath&) = delete;
  SocketPath& operator=(const SocketPath&) = delete;
  ~SocketPath();

  const char* c_str() const { return path_.c_str(); }
  bool exists() const;
  Descriptor bind(bool listens) const;
  Descriptor connect() const;

 private:
  std::string path_;
};

// How much an empty Unix-domain socket, or pipe, takes at once.
size_t socket_capacity();
size_t pipe_capacity();

// Every stream carries the same endless text, so that a lost or repeated byte shows.
std::string_view text_at(size_t offset, size_t size);

// Reads until nothing more is there.
struct Drained {
  std::string_view bytes;  // Until the next call.
  lc_status end;           // LC_OK if the stream goes on.
};
Drained drain(const Descriptor& descriptor);

// The latest system call's error.
lc_status last_status();

}  // namespace native::generated
