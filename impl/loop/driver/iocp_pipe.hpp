// A named pipe's overlapped operations.
//
// Windows cannot end one direction of a pipe. So refloop's own pipes carry messages, and an empty
// message is the end of its direction. Other messages are read as one stream of bytes.
#pragma once

#include "driver/iocp_channel.hpp"

namespace refloop::detail {

// As a listener it is one instance of the pipe, which its client turns into a stream.
class PipeChannel final : public OverlappedChannel {
 public:
  PipeChannel(Socket pipe, ChannelKind its_kind);

  // It gives the channel's own handle.
  Result<Socket> collect_connection() override;
  // A client is connected from the moment that it has a handle.
  Status collect_connect() override { return Status::ok; }

  Result<size_t> read_now(std::span<char> buffer) override;
  Result<size_t> write_now(std::span<const Slice> parts) override;
  Status shut_down(bool may_read) override;

 private:
  void begin_input() override;
  void begin_output(const SocketAddress* to) override;
  Result<size_t> outcome_of(Operation& operation) override;
  void release() override { CloseHandle(handle()); }

  HANDLE handle() const { return handle_of(socket); }
  Result<size_t> waiting_bytes() const;
  Result<size_t> write_if_it_fits(std::span<const char> bytes);
  template <class Transfer>
  Result<size_t> transfer_now(Transfer transfer);

  size_t capacity_ = 0;
  bool carries_messages_ = false;
  bool peer_ended_ = false;
  OwnedHandle event_;
};

}  // namespace refloop::detail
