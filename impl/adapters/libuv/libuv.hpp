// libuv, used as Node uses it. It is the oracle of the native cases, so it adds no behaviour.
// Only functions that libuv 1.44 has are called, so that old releases can be judged too.
#pragma once

#include <loopcheck/adapter.h>
#include <uv.h>

#include <list>
#include <new>

#include "common/posix.hpp"

struct lc_loop {
  uv_loop_t uv;
  uv_check_t check;
  uv_idle_t idle;
  lc_callback on_check;
  unsigned slow_jobs_in_pool = 0;
  std::list<lc_job*> slow_jobs_waiting;
  char read_buffer[adapters::read_size];
};

// A libuv handle follows this in the same allocation, and its `data` is the callback's `user`.
struct lc_handle {
  union {
    lc_callback callback;
    lc_connection_callback on_connection;
    lc_read_callback on_read;
    lc_datagram_callback on_datagram;
    lc_exit_callback on_exit;
    lc_ready_callback on_ready;
  };
  // Apart from the above, so that an event that libuv reports after close() is passed on as it is.
  lc_callback on_close;
  void* close_user;
};

namespace adapters::libuv {

template <class Uv = uv_handle_t>
Uv* uv(lc_handle* handle) {
  return reinterpret_cast<Uv*>(handle + 1);
}

inline lc_handle* handle_of(void* uv_handle) { return static_cast<lc_handle*>(uv_handle) - 1; }

template <class Uv>
lc_handle* allocate(void* user = nullptr) noexcept {
  static_assert(alignof(Uv) <= alignof(lc_handle));
  auto* handle = new (::operator new(sizeof(lc_handle) + sizeof(Uv))) lc_handle{};
  (new (handle + 1) Uv{})->data = user;
  return handle;
}

// For a handle that libuv has not accepted, or has finished closing.
inline void release(lc_handle* handle) { ::operator delete(handle); }

template <class Uv>
void call_back(Uv* uv_handle) {
  handle_of(uv_handle)->callback(uv_handle->data);
}

inline lc_status status_of(int result) {
  if (result >= 0) return LC_OK;
  return result == UV_EOF ? LC_EOF : status_of_errno(-result);
}

inline int64_t count_or_status(ssize_t result) {
  return result >= 0 ? result : status_of(static_cast<int>(result));
}

inline uv_buf_t buffer_of(const char* bytes, size_t size) {
  return {.base = const_cast<char*>(bytes), .len = size};
}

inline void lend_read_buffer(uv_handle_t* handle, size_t /*suggested*/, uv_buf_t* buffer) {
  *buffer = buffer_of(static_cast<lc_loop*>(handle->loop->data)->read_buffer, read_size);
}

template <class Uv>
struct Request {
  Uv uv;
  lc_status_callback on_done;
  void* user;

  static void finish(Uv* uv_request, int result) {
    const auto* request = reinterpret_cast<Request*>(uv_request);
    request->on_done(request->user, status_of(result));
    delete request;
  }
};

// `start` hands the request and its completion function to libuv, and returns libuv's answer.
template <class Uv, class Start>
lc_status request(lc_status_callback on_done, void* user, Start start) noexcept {
  auto* made = new Request<Uv>;  // NOLINT(bugprone-unhandled-exception-at-new): it must not unwind.
  made->on_done = on_done;
  made->user = user;
  const int result = start(&made->uv, &Request<Uv>::finish);
  if (result != 0) delete made;
  return status_of(result);
}

void close(lc_handle* handle, lc_callback on_close, void* user);
void finish_close(uv_handle_t* closed);

// Gives the caller a handle that was set up well, and closes any other.
inline lc_status hand_over(lc_status status, lc_handle* handle, lc_handle** result) {
  if (status != LC_OK) close(handle, nullptr, nullptr);
  *result = status == LC_OK ? handle : nullptr;
  return status;
}

lc_handle* open_pipe(uv_loop_t* loop);
lc_status adopt(lc_loop* loop, int descriptor, lc_handle** result);
void add_streams(lc_adapter& table);
lc_status work_submit(lc_loop* loop, lc_callback work, lc_status_callback on_done, void* user);

extern const lc_jobs jobs;
extern const lc_stream_pair stream_pair;
extern const lc_unix_sockets unix_sockets;
extern const lc_udp udp;
extern const lc_signals signals;
extern const lc_processes processes;
extern const lc_descriptors descriptors;
extern const lc_tcp_sockets tcp_sockets;

}  // namespace adapters::libuv
