// Plain loopback sockets: the far end of a subject's connections, and the client that drives them.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace bench {

enum class Transport { unix_domain, tcp };

inline constexpr int64_t longest_message = 65536;
inline constexpr char end_of_message = '$';

// That many bytes, of which only the last is end_of_message.
std::string_view message(int64_t size);

// Each socket below blocks, and over TCP has Nagle's algorithm off. Each function throws on
// failure.
int connect_to_port(uint16_t port);

class Listener {
 public:
  explicit Listener(Transport transport);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  [[nodiscard]] int connect() const;
  [[nodiscard]] int accept() const;
  [[nodiscard]] uint16_t port() const { return port_; }            // On 127.0.0.1.
  [[nodiscard]] const std::string& path() const { return path_; }  // Empty for TCP.

 private:
  int socket_ = -1;
  uint16_t port_ = 0;
  std::string path_;
};

std::array<int, 2> open_socket_pair(Transport transport);
// Returns the same socket.
int without_blocking(int socket);

// `active` requests are under way at once. When one has been answered, the next goes out on this
// connection, so that all of them take turns.
inline size_t next_connection(size_t index, size_t connections, size_t active) {
  return index + active < connections ? index + active : index % active;
}

// Sends requests and reads each answer up to its end_of_message, until a connection ends.
void run_client(std::span<const int> sockets, size_t active, std::string_view request);

// run_client() in a process of its own, which takes over the sockets and lasts as long as this.
class ClientProcess {
 public:
  ClientProcess(std::span<const int> sockets, size_t active, std::string_view request);
  ClientProcess(const ClientProcess&) = delete;
  ClientProcess& operator=(const ClientProcess&) = delete;
  ~ClientProcess();

 private:
  pid_t pid_;
};

}  // namespace bench
