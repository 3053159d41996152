// What the sockets of one loop share.
#pragma once

#include <list>
#include <memory>

#include "net/outbox.hpp"

namespace refloop::detail {

class SocketResources {
 public:
  static constexpr size_t read_size = size_t{64} * 1024;

  SocketResources() = default;
  SocketResources(const SocketResources&) = delete;
  SocketResources& operator=(const SocketResources&) = delete;
  ~SocketResources() { release_spare(); }

  // For readers that lend no buffer of their own.
  std::span<char> read_buffer() { return {read_buffer_.get(), read_size}; }

  // A spare descriptor lets a listener accept, in order to refuse, when the rest have run out.
  Status reserve_spare() {
    if (spare_ != no_socket) return Status::ok;
    const Result<Socket> opened = open_spare();
    if (opened) spare_ = *opened;
    return opened.status();
  }
  void release_spare() {
    if (spare_ != no_socket) close_socket(std::exchange(spare_, no_socket));
  }

  std::list<Outgoing> spare_requests;

 private:
  std::unique_ptr<char[]> read_buffer_{new char[read_size]};
  Socket spare_ = no_socket;
};

}  // namespace refloop::detail
