// Streams over a library that reports ready descriptors, written as its users write them: one
// read or accept for each event, and a write that is tried at once.
//
// A Watch has init<&Owner::method>(owner, direction), start() and stop(), which may be repeated.
#pragma once

#include <fcntl.h>

#include "streams.hpp"

namespace adapters {

enum class Direction { in, out };

inline bool should_retry(int error) { return error == EAGAIN || error == EINTR; }

inline void make_nonblocking(int descriptor) { fcntl(descriptor, F_SETFL, O_NONBLOCK); }

template <class Watch>
class ReadyStream final : public Stream {
 public:
  ReadyStream(lc_loop* owner, int socket) : Stream(owner) {
    descriptor = socket;
    make_nonblocking(socket);
    readable_.template init<&ReadyStream::on_readable>(this, Direction::in);
    writable_.template init<&ReadyStream::on_writable>(this, Direction::out);
  }

  void connect(const SocketAddress& peer, Request request) {
    begin_connect(request);
    const int result = ::connect(descriptor, &peer.any, peer.size());
    if (result == 0 || errno == EINPROGRESS) return writable_.start();
    loop->defer([this, status = status_of_errno(errno)] {
      if (!closing) finish_connect(status);
    });
  }

  lc_status read_start(lc_read_callback on_read, void* reader) {
    on_read_ = on_read;
    user = reader;
    readable_.start();
    set_active(true);
    return LC_OK;
  }

  void read_stop() {
    set_active(false);
    readable_.stop();
  }

  int64_t try_write(const char* bytes, size_t size) {
    if (!outgoing_.empty()) return LC_EAGAIN;
    const ssize_t sent = send(descriptor, bytes, size, 0);
    return sent >= 0 ? sent : status_of_errno(errno);
  }

  void halt() noexcept override {
    readable_.stop();
    writable_.stop();
    close(descriptor);
  }

 private:
  void on_readable() {
    char bytes[read_size];
    const ssize_t size = recv(descriptor, bytes, sizeof bytes, 0);
    if (size > 0) return on_read_(user, size, bytes);
    if (size < 0 && should_retry(errno)) return;
    const lc_status status = size == 0 ? LC_EOF : status_of_errno(errno);
    read_stop();
    on_read_(user, status, nullptr);
  }

  void on_writable() {
    if (!connecting_) return send_queued(&ReadyStream::finish_oldest);
    int error = 0;
    socklen_t size = sizeof error;
    getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &size);
    writable_.stop();
    finish_connect(status_of_errno(error));
  }

  void start_sending() override { send_queued(&ReadyStream::finish_oldest_later); }

  void send_queued(void (Stream::*finish)(lc_status)) {
    while (!closing && !outgoing_.empty()) {
      Outgoing& next = outgoing_.front();
      const ssize_t sent = next.is_shutdown ? ::shutdown(descriptor, SHUT_WR)
                                            : send(descriptor, next.bytes, next.size, 0);
      const bool must_wait = sent < 0 ? should_retry(errno) : !next.advance(sent);
      if (must_wait) return writable_.start();
      (this->*finish)(sent < 0 ? status_of_errno(errno) : LC_OK);
    }
    writable_.stop();
  }

  Watch readable_;
  Watch writable_;
};

template <class Watch>
class ReadyListener final : public Listener {
 public:
  ReadyListener(lc_loop* owner, int socket, const SocketAddress& bound,
                lc_connection_callback callback, void* callback_user)
      : Listener(owner, bound, callback, callback_user) {
    descriptor = socket;
    make_nonblocking(socket);
    readable_.template init<&ReadyListener::on_readable>(this, Direction::in);
    readable_.start();
  }

  void halt() noexcept override {
    readable_.stop();
    remove_path();
    close(descriptor);
  }

 private:
  void on_readable() {
    const int socket = accept(descriptor, nullptr, nullptr);
    if (socket >= 0) return on_connection(user, LC_OK, make<ReadyStream<Watch>>(loop, socket));
    if (should_retry(errno) || errno == ECONNABORTED) return;
    on_connection(user, status_of_errno(errno), nullptr);
  }

  Watch readable_;
};

template <class Watch>
struct ReadinessStreams {
  using Stream = ReadyStream<Watch>;

  static Stream* adopt(lc_loop* loop, int socket) { return make<Stream>(loop, socket); }

  static lc_status listen(lc_loop* loop, const SocketAddress& address, int backlog,
                          lc_connection_callback on_connection, void* user, lc_handle** result) {
    const int socket = ::socket(address.any.sa_family, SOCK_STREAM, 0);
    if (socket < 0) return status_of_errno(errno);
    constexpr int yes = 1;
    constexpr int no = 0;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (address.any.sa_family == AF_INET6) {
      setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    }
    if (bind(socket, &address.any, address.size()) != 0 || ::listen(socket, backlog) != 0) {
      const lc_status status = status_of_errno(errno);
      close(socket);
      return status;
    }
    *result = make<ReadyListener<Watch>>(loop, socket, address, on_connection, user);
    return LC_OK;
  }

  static lc_status connect(lc_loop* loop, const SocketAddress& peer, Request request,
                           lc_handle** result) {
    const int socket = ::socket(peer.any.sa_family, SOCK_STREAM, 0);
    if (socket < 0) return status_of_errno(errno);
    Stream* stream = adopt(loop, socket);
    stream->connect(peer, request);
    *result = stream;
    return LC_OK;
  }
};

}  // namespace adapters
