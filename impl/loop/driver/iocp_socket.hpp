// A socket's overlapped operations.
#pragma once

#include "driver/iocp_channel.hpp"

namespace refloop::detail {

class SocketChannel final : public OverlappedChannel {
 public:
  using OverlappedChannel::OverlappedChannel;

  Status start_connecting(const SocketAddress& peer);

  Result<size_t> collect_datagram(IncomingDatagram& datagram);
  Result<Socket> collect_connection() override;
  Status collect_connect() override;

  Result<size_t> read_now(std::span<char> buffer) override {
    return read_stream(socket, medium, buffer);
  }
  Result<size_t> write_now(std::span<const Slice> parts) override {
    return write_stream(socket, medium, parts);
  }
  Status shut_down(bool /*may_read*/) override { return end_sending(socket); }

 private:
  void begin_input() override;
  void begin_output(const SocketAddress* to) override;
  Result<size_t> outcome_of(Operation& operation) override;
  void release() override;

  void start_accepting();

  SocketAddress sender_;  // Of the datagram in `input`.
  SocketLength sender_size_ = 0;
  SocketAddress destination_;
  Socket accepted_ = no_socket;
  DWORD receive_flags_ = 0;
  bool connecting_ = false;
};

}  // namespace refloop::detail
