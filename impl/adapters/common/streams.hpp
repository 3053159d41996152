// The bookkeeping of streams that does not depend on how a library moves their bytes.
#pragma once

#include <netinet/tcp.h>
#include <unistd.h>

#include <list>
#include <optional>
#include <string>

#include "handles.hpp"
#include "posix.hpp"

namespace adapters {

inline lc_status status_of_call(int result) { return result < 0 ? status_of_errno(errno) : LC_OK; }

struct Socket : lc_handle {
  using lc_handle::lc_handle;

  lc_status address(int of_peer, lc_address* result) {
    SocketAddress found{};
    socklen_t size = sizeof found;
    const auto get = of_peer != 0 ? getpeername : getsockname;
    if (const lc_status error = status_of_call(get(descriptor, &found.any, &size))) return error;
    return describe(&found.any, result);
  }

  lc_status set_nodelay(int enabled) {
    return status_of_call(
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &enabled, sizeof enabled));
  }

  int descriptor = -1;
};

struct Listener : Socket {
  Listener(lc_loop* owner, const SocketAddress& bound, lc_connection_callback callback,
           void* callback_user)
      : Socket(owner, callback_user), on_connection(callback) {
    if (bound.any.sa_family == AF_UNIX) path = bound.local.sun_path;
    set_active(true);
  }

  void remove_path() const {
    if (!path.empty()) unlink(path.c_str());
  }

  const lc_connection_callback on_connection;
  std::string path;
};

// It holds the loop from its start until its callback.
struct Request {
  lc_status_callback on_done;
  void* user;

  void finish(lc_loop* loop, lc_status status) const {
    --loop->holds;
    on_done(user, status);
  }
};

class Stream : public Socket {
 public:
  using Socket::Socket;

  lc_status write(const char* bytes, size_t size, lc_status_callback on_written, void* writer) {
    if (sending_ended_) return LC_EPIPE;
    return enqueue({.request = {on_written, writer}, .bytes = bytes, .size = size});
  }

  lc_status shutdown(lc_status_callback on_shutdown, void* writer) {
    if (std::exchange(sending_ended_, true)) return LC_ENOTCONN;
    return enqueue({.request = {on_shutdown, writer}, .is_shutdown = true});
  }

  void cancel_requests() noexcept override {
    if (connecting_) finish_connect(LC_ECANCELED);
    while (!outgoing_.empty()) take_oldest().finish(loop, LC_ECANCELED);
  }

 protected:
  struct Outgoing {
    Request request;
    const char* bytes;  // What is left to send.
    size_t size;
    bool is_shutdown;

    // True once nothing is left.
    bool advance(size_t sent) {
      bytes += sent;
      size -= sent;
      return size == 0;
    }
  };

  // `outgoing_` has gained its only entry.
  virtual void start_sending() = 0;

  Request take_oldest() {
    const Request request = outgoing_.front().request;
    outgoing_.pop_front();
    return request;
  }

  void finish_oldest_later(lc_status status) {
    ++finishing_later_;
    loop->defer([this, request = take_oldest(), status] {
      --finishing_later_;
      request.finish(loop, status);
    });
  }

  // From the library's callbacks. It does not overtake requests that are finishing later.
  void finish_oldest(lc_status status) {
    if (finishing_later_ > 0) return finish_oldest_later(status);
    take_oldest().finish(loop, status);
  }

  void begin_connect(Request request) {
    ++loop->holds;
    connecting_ = request;
  }

  void finish_connect(lc_status status) {
    if (const auto request = std::exchange(connecting_, {})) request->finish(loop, status);
  }

  lc_read_callback on_read_ = nullptr;
  std::optional<Request> connecting_;
  std::list<Outgoing> outgoing_;

 private:
  lc_status enqueue(const Outgoing& entry) {
    ++loop->holds;
    outgoing_.push_back(entry);
    if (outgoing_.size() == 1) start_sending();
    return LC_OK;
  }

  size_t finishing_later_ = 0;
  bool sending_ended_ = false;
};

}  // namespace adapters
