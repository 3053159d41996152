// TCP and Unix-domain streams, on one kind of Asio socket.
#pragma once

#include <asio/basic_socket_acceptor.hpp>
#include <asio/generic/stream_protocol.hpp>
#include <asio/ip/v6_only.hpp>
#include <memory>

#include "common/streams.hpp"
#include "loop.hpp"

namespace adapters {

using Protocol = asio::generic::stream_protocol;
using StreamSocket = asio::basic_stream_socket<Protocol, Executor>;
using Acceptor = asio::basic_socket_acceptor<Protocol, Executor>;

// No operation follows one that failed or read the end: Asio would wait for an edge that is past.
class AsioStream final : public Stream {
 public:
  AsioStream(lc_loop* owner, StreamSocket socket) : Stream(owner), socket_(std::move(socket)) {
    descriptor = socket_.native_handle();
    socket_.non_blocking(true);
  }

  void connect(const Protocol::endpoint& peer, Request request) {
    begin_connect(request);
    socket_.async_connect(peer, [this](const asio::error_code& error) {
      if (closing) return;
      finish_connect(status_of(error));
      loop_of(this).after_callback();
    });
  }

  lc_status read_start(lc_read_callback on_read, void* reader) {
    on_read_ = on_read;
    user = reader;
    set_active(true);
    if (buffer_ == nullptr) buffer_ = std::make_unique_for_overwrite<char[]>(read_size);
    if (!std::exchange(read_under_way_, true)) read_more();
    return LC_OK;
  }

  // The read that is under way goes on, and its result is kept for the next read_start().
  void read_stop() { set_active(false); }

  int64_t try_write(const char* bytes, size_t size) {
    if (!outgoing_.empty()) return LC_EAGAIN;
    asio::error_code error;
    const size_t sent = socket_.write_some(asio::buffer(bytes, size), error);
    return error ? status_of(error) : static_cast<int64_t>(sent);
  }

  void halt() noexcept override {
    asio::error_code ignored;
    socket_.close(ignored);
  }

 private:
  void read_more() {
    if (unreported_ != 0) {
      asio::post(socket_.get_executor(), [this] { on_result(std::exchange(unreported_, 0)); });
      return;
    }
    socket_.async_read_some(asio::buffer(buffer_.get(), read_size),
                            [this](const asio::error_code& error, size_t size) {
                              on_result(error ? status_of(error) : static_cast<int64_t>(size));
                            });
  }

  void on_result(int64_t result) {
    if (active) {
      set_active(result > 0);
      if (result < 0) unreported_ = LC_EOF;
      on_read_(user, result, buffer_.get());
      loop_of(this).after_callback();
    } else {
      unreported_ = result;
    }
    read_under_way_ = active;
    if (active) read_more();
  }

  void start_sending() override {
    if (send_failed_) {
      while (!outgoing_.empty()) finish_oldest_later(LC_EPIPE);
      return;
    }
    const Outgoing& next = outgoing_.front();
    if (next.is_shutdown) {
      asio::error_code error;
      socket_.shutdown(StreamSocket::shutdown_send, error);
      return finish_oldest_later(status_of(error));
    }
    socket_.async_write_some(
        asio::buffer(next.bytes, next.size),
        [this](const asio::error_code& error, size_t sent) { on_sent(error, sent); });
  }

  void on_sent(const asio::error_code& error, size_t sent) {
    if (!error && !outgoing_.front().advance(sent)) {
      if (!closing) start_sending();
      return;
    }
    send_failed_ = static_cast<bool>(error);
    const Request request = take_oldest();
    if (!closing && !outgoing_.empty()) start_sending();
    request.finish(loop, status_of(error));
    loop_of(this).after_callback();
  }

  StreamSocket socket_;
  std::unique_ptr<char[]> buffer_;
  int64_t unreported_ = 0;
  bool read_under_way_ = false;
  bool send_failed_ = false;
};

class AsioListener final : public Listener {
 public:
  AsioListener(lc_loop* owner, Acceptor acceptor, const SocketAddress& bound,
               lc_connection_callback callback, void* callback_user)
      : Listener(owner, bound, callback, callback_user), acceptor_(std::move(acceptor)) {
    descriptor = acceptor_.native_handle();
    accept_next();
  }

  void halt() noexcept override {
    remove_path();
    asio::error_code ignored;
    acceptor_.close(ignored);
  }

 private:
  void accept_next() {
    acceptor_.async_accept([this](const asio::error_code& error, StreamSocket socket) {
      if (closing) return;
      lc_handle* stream = error ? nullptr : make<AsioStream>(loop, std::move(socket));
      on_connection(user, status_of(error), stream);
      loop_of(this).after_callback();
      if (!closing) accept_next();
    });
  }

  Acceptor acceptor_;
};

struct AsioStreams {
  using Stream = AsioStream;

  static Executor executor_of(lc_loop* loop) { return static_cast<Loop*>(loop)->io.get_executor(); }

  // NOLINTNEXTLINE(bugprone-exception-escape): it fails only without memory, as make() does.
  static Stream* adopt(lc_loop* loop, int socket) noexcept {
    return make<Stream>(loop, StreamSocket(executor_of(loop), Protocol(AF_UNIX, 0), socket));
  }

  static lc_status listen(lc_loop* loop, const SocketAddress& address, int backlog,
                          lc_connection_callback on_connection, void* user, lc_handle** result) {
    const Protocol::endpoint endpoint(&address.any, address.size());
    Acceptor acceptor(executor_of(loop));
    asio::error_code error;
    acceptor.open(endpoint.protocol(), error);
    if (!error) acceptor.set_option(Acceptor::reuse_address(true), error);
    if (!error && address.any.sa_family == AF_INET6) {
      acceptor.set_option(asio::ip::v6_only(false), error);
    }
    if (!error) acceptor.bind(endpoint, error);
    if (!error) acceptor.listen(backlog, error);
    if (error) return status_of(error);
    *result = make<AsioListener>(loop, std::move(acceptor), address, on_connection, user);
    return LC_OK;
  }

  static lc_status connect(lc_loop* loop, const SocketAddress& peer, Request request,
                           lc_handle** result) {
    const Protocol::endpoint endpoint(&peer.any, peer.size());
    StreamSocket socket(executor_of(loop));
    asio::error_code error;
    socket.open(endpoint.protocol(), error);
    if (error) return status_of(error);
    auto* stream = make<Stream>(loop, std::move(socket));
    stream->connect(endpoint, request);
    *result = stream;
    return LC_OK;
  }
};

}  // namespace adapters
