// The table of an adapter whose classes are built on handles.hpp and streams.hpp.
#pragma once

#include <csignal>

#include "extensions.hpp"
#include "streams.hpp"

namespace adapters {

inline void set_ref(lc_handle* handle, int referenced) {
  const bool was_active = handle->active;
  handle->set_active(false);
  handle->referenced = referenced != 0;
  handle->set_active(was_active);
}

inline void close_handle(lc_handle* handle, lc_callback on_close, void* user) {
  handle->closing = true;
  handle->set_active(false);
  handle->halt();
  handle->loop->defer([=] {
    handle->cancel_requests();
    if (on_close != nullptr) on_close(user);
    delete handle;
  });
}

inline void check_set(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
  loop->holds += int{mode == LC_CHECK_BUSY} - int{loop->check_mode == LC_CHECK_BUSY};
  loop->check_mode = mode;
  loop->on_check = on_check;
  loop->check_user = user;
  loop->check_mode_changed();
}

template <class Loop, class Timer>
lc_handle* open_timer(lc_loop* loop, lc_callback on_timeout, void* user) {
  return make<Timer>(static_cast<Loop*>(loop), on_timeout, user);
}

template <class Loop, class Wakeup>
lc_status open_wakeup(lc_loop* loop, lc_callback on_wakeup, void* user, lc_handle** wakeup) {
  *wakeup = make<Wakeup>(static_cast<Loop*>(loop), on_wakeup, user);
  return LC_OK;
}

template <class Loop, class Signal>
lc_status open_signal(lc_loop* loop, int number, lc_callback on_signal, void* user,
                      lc_handle** watcher) {
  if (number <= 0 || number >= NSIG || number == SIGKILL || number == SIGSTOP) return LC_EINVAL;
  *watcher = make<Signal>(static_cast<Loop*>(loop), number, on_signal, user);
  return LC_OK;
}

inline bool parse(SocketAddress& address, const lc_address* ip) { return address.parse(*ip); }
inline bool parse(SocketAddress& address, const char* path) { return address.parse(path); }

template <class Streams, class Where>
lc_status listen_on(lc_loop* loop, const Where* where, int backlog,
                    lc_connection_callback on_connection, void* user, lc_handle** result) {
  SocketAddress address;
  if (!parse(address, where)) return LC_EINVAL;
  return Streams::listen(loop, address, backlog, on_connection, user, result);
}

template <class Streams, class Where>
lc_status connect_to(lc_loop* loop, const Where* where, lc_status_callback on_connect, void* user,
                     lc_handle** result) {
  SocketAddress address;
  if (!parse(address, where)) return LC_EINVAL;
  return Streams::connect(loop, address, Request{on_connect, user}, result);
}

template <class Streams>
lc_status open_pair(lc_loop* loop, lc_handle** first, lc_handle** second) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return status_of_errno(errno);
  *first = Streams::adopt(loop, ends[0]);
  *second = Streams::adopt(loop, ends[1]);
  return LC_OK;
}

// Fills in a table that has its names, `create` and perhaps `work_submit`. `Streams` has a type
// Stream and the static functions listen(), connect() and adopt(). `More` are further extensions.
template <class Loop, class Timer, class Wakeup, class Signal, class Streams, const auto&... More>
lc_adapter complete_table(lc_adapter table) {
  table.abi_version = LC_ABI_VERSION;
  table.destroy = [](lc_loop* loop) { delete loop; };
  table.run = entry<&Loop::run>;
  table.alive = [](lc_loop* loop) { return int{loop->holds > 0}; };
  table.now = entry<&Loop::now>;
  table.check_set = check_set;
  table.timer_open = open_timer<Loop, Timer>;
  table.timer_start = entry<&Timer::start>;
  table.timer_stop = entry<&Timer::stop>;
  table.set_ref = set_ref;
  table.close = close_handle;
  table.wakeup_open = open_wakeup<Loop, Wakeup>;
  table.wakeup_send = entry<&Wakeup::send>;

  table.tcp_listen = listen_on<Streams>;
  table.tcp_connect = connect_to<Streams>;
  table.tcp_address = entry<&Socket::address>;
  table.tcp_nodelay = entry<&Socket::set_nodelay>;
  table.read_start = entry<&Streams::Stream::read_start>;
  table.read_stop = entry<&Streams::Stream::read_stop>;
  table.try_write = entry<&Streams::Stream::try_write>;
  table.write = entry<&Stream::write>;
  table.shutdown = entry<&Stream::shutdown>;

  static constexpr lc_stream_pair pair = {.open = open_pair<Streams>};
  static constexpr lc_unix_sockets paths = {.listen = listen_on<Streams>,
                                            .connect = connect_to<Streams>};
  static constexpr lc_signals signals = {.open = open_signal<Loop, Signal>};
  table.extension = find_extension<pair, paths, signals, More...>;
  return table;
}

}  // namespace adapters
