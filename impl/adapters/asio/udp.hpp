// Datagram sockets.
#pragma once

#include <asio/generic/datagram_protocol.hpp>

#include "common/streams.hpp"
#include "loop.hpp"

namespace adapters {

class Datagrams final : public Socket {
 public:
  using Endpoint = asio::generic::datagram_protocol::endpoint;
  using AsioSocket = asio::basic_datagram_socket<asio::generic::datagram_protocol, Executor>;

  Datagrams(lc_loop* owner, AsioSocket socket) : Socket(owner), socket_(std::move(socket)) {
    descriptor = socket_.native_handle();
    socket_.non_blocking(true);
  }

  static lc_status open(lc_loop* loop, const lc_address* address, lc_handle** result) {
    Endpoint local;
    if (!parse(address, local)) return LC_EINVAL;
    AsioSocket socket(static_cast<Loop*>(loop)->io.get_executor());
    asio::error_code error;
    socket.open(local.protocol(), error);
    if (!error) socket.bind(local, error);
    if (!error) *result = make<Datagrams>(loop, std::move(socket));
    return status_of(error);
  }

  lc_status local_address(lc_address* result) { return address(0, result); }

  lc_status connect(const lc_address* to) {
    Endpoint peer;
    if (!parse(to, peer)) return LC_EINVAL;
    asio::error_code error;
    socket_.connect(peer, error);
    return status_of(error);
  }

  lc_status receive_start(lc_datagram_callback on_datagram, void* receiver) {
    on_datagram_ = on_datagram;
    user = receiver;
    set_active(true);
    if (!std::exchange(waiting_, true)) wait_for_datagram();
    return LC_OK;
  }

  void receive_stop() { set_active(false); }

  int64_t try_send(const lc_address* to, const char* bytes, size_t size) {
    Endpoint peer;
    if (to != nullptr && !parse(to, peer)) return LC_EINVAL;
    asio::error_code error;
    const auto buffer = asio::buffer(bytes, size);
    const size_t sent =
        to != nullptr ? socket_.send_to(buffer, peer, 0, error) : socket_.send(buffer, 0, error);
    return error ? status_of(error) : static_cast<int64_t>(sent);
  }

  lc_status send(const lc_address* to, const char* bytes, size_t size, lc_status_callback on_sent,
                 void* sender) {
    Endpoint peer;
    if (to != nullptr && !parse(to, peer)) return LC_EINVAL;
    ++loop->holds;
    const auto finish = [this, request = Request{on_sent, sender}](const asio::error_code& error,
                                                                   size_t /*sent*/) {
      request.finish(loop, status_of(error));
      loop_of(this).after_callback();
    };
    if (to != nullptr) {
      socket_.async_send_to(asio::buffer(bytes, size), peer, finish);
    } else {
      socket_.async_send(asio::buffer(bytes, size), finish);
    }
    return LC_OK;
  }

  void halt() noexcept override {
    asio::error_code ignored;
    socket_.close(ignored);
  }

 private:
  static bool parse(const lc_address* text, Endpoint& endpoint) {
    SocketAddress parsed;
    if (!parsed.parse(*text)) return false;
    endpoint = Endpoint(&parsed.any, parsed.size());
    return true;
  }

  // It waits for readiness, so that a socket that has stopped receiving takes no datagram.
  void wait_for_datagram() {
    socket_.async_wait(AsioSocket::wait_read, [this](const asio::error_code& /*error*/) {
      if (active) receive();
      waiting_ = active;
      if (active) wait_for_datagram();
    });
  }

  void receive() {
    char bytes[read_size];
    Endpoint from;
    asio::error_code error;
    const size_t size = socket_.receive_from(asio::buffer(bytes), from, 0, error);
    if (error == asio::error::would_block) return;
    if (error) {
      on_datagram_(user, status_of(error), nullptr, nullptr);
    } else {
      lc_address sender{};
      describe(from.data(), &sender);
      on_datagram_(user, static_cast<int64_t>(size), bytes, &sender);
    }
    loop_of(this).after_callback();
  }

  AsioSocket socket_;
  lc_datagram_callback on_datagram_ = nullptr;
  bool waiting_ = false;
};

inline constexpr lc_udp udp = {
    .open = Datagrams::open,
    .address = entry<&Datagrams::local_address>,
    .connect = entry<&Datagrams::connect>,
    .receive_start = entry<&Datagrams::receive_start>,
    .receive_stop = entry<&Datagrams::receive_stop>,
    .try_send = entry<&Datagrams::try_send>,
    .send = entry<&Datagrams::send>,
};

}  // namespace adapters
