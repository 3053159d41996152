// The wrapper's streams, listeners and datagram sockets.
#include <optional>

#include "calls.hpp"

namespace faults {
namespace {

// A deferred callback outlives the sound adapter's buffer.
std::string copy_of(const char* bytes, int64_t size) {
  return size > 0 ? std::string(bytes, static_cast<size_t>(size)) : std::string();
}

void relay_connection(void* user, lc_status status, lc_handle* inner) {
  Handle& listener = *static_cast<Handle*>(user);
  Step step = step_on(listener, Op::on_connection, status, [](Step& made) {
    call_user<lc_connection_callback>(made, static_cast<lc_status>(made.value),
                                      outward(made.accepted));
    return 0;
  });
  if (inner != nullptr) step.accepted = &record_of(adopt_stream(*listener.loop, inner));
  dispatch(step);
}

// These two serve TCP, where the place is an address, and Unix-domain sockets, where it is a path.
template <auto Table, auto Function, class Place>
lc_status listen(lc_loop* loop, const Place* place, int backlog,
                 lc_connection_callback on_connection, void* user, lc_handle** result) {
  Handle& listener = new_handle(record_of(loop), Kind::listener, on_connection, user);
  if constexpr (std::is_same_v<Place, char>) listener.path = place;
  const lc_status status = perform(listener, Op::listen, backlog, [&](Step& step) {
    return (sound().*Table.*Function)(step.loop->inner, place, static_cast<int>(step.value),
                                      relay_connection, &listener, &listener.inner);
  });
  *result = hand_over(listener);
  return status;
}

template <auto Table, auto Function, class Place>
lc_status connect(lc_loop* loop, const Place* place, lc_status_callback on_connect, void* user,
                  lc_handle** result) {
  Handle& stream = new_handle(record_of(loop), Kind::stream);
  if constexpr (std::is_same_v<Place, char>) stream.path = place;
  const auto action = [&](Step& step) {
    return (sound().*Table.*Function)(step.loop->inner, place, finish, step.request, &stream.inner);
  };
  const lc_status status =
      dispatch_request(step_on(stream, Op::connect, 0, action), Op::on_connect, on_connect, user);
  *result = hand_over(stream);
  return status;
}

lc_status bind(lc_loop* loop, const lc_address* local, lc_handle** result) {
  Handle& socket = new_handle(record_of(loop), Kind::stream);
  const lc_status status = perform(socket, Op::bind, local->port, [&](Step& step) {
    lc_address chosen = *local;
    chosen.port = static_cast<uint16_t>(step.value);
    return sound().tcp_sockets.bind(step.loop->inner, &chosen, &socket.inner);
  });
  *result = hand_over(socket);
  return status;
}

lc_status listen_bound(lc_handle* socket, int backlog, lc_connection_callback on_connection,
                       void* user) {
  return perform(record_of(socket), Op::listen, backlog, [=](Step& step) {
    Handle& listener = *step.handle;
    const lc_status status = sound().tcp_sockets.listen(
        listener.inner, static_cast<int>(step.value), relay_connection, &listener);
    if (status != LC_OK) return status;
    listener.kind = Kind::listener;
    listener.active = true;
    set_callback(listener, on_connection, user);
    return status;
  });
}

lc_status connect_bound(lc_handle* socket, const lc_address* peer, lc_status_callback on_connect,
                        void* user) {
  const auto action = [=](Step& step) {
    return sound().tcp_sockets.connect(step.handle->inner, peer, finish, step.request);
  };
  return dispatch_request(step_on(record_of(socket), Op::connect, 0, action), Op::on_connect,
                          on_connect, user);
}

// The step's value says whether the peer gets a reset.
lc_status reset(lc_handle* stream, lc_callback on_close, void* user) {
  return perform(record_of(stream), Op::reset, 1, [=](Step& step) -> lc_status {
    if (step.value != 0) return close_with(*step.handle, on_close, user, sound().tcp_sockets.reset);
    wrapped().core.close(stream, on_close, user);
    return LC_OK;
  });
}

lc_status open_pair(lc_loop* loop, lc_handle** first, lc_handle** second) {
  const lc_status status = sound().stream_pair.open(record_of(loop).inner, first, second);
  if (status != LC_OK) return status;
  for (lc_handle** end : {first, second}) *end = adopt_stream(record_of(loop), *end);
  return LC_OK;
}

lc_status tcp_address(lc_handle* socket, int of_peer, lc_address* address) {
  return perform(record_of(socket), Op::address, of_peer, [=](Step& step) {
    return sound().core.tcp_address(step.handle->inner, static_cast<int>(step.value), address);
  });
}

void relay_read(void* user, int64_t size, const char* bytes) {
  Handle& stream = *static_cast<Handle*>(user);
  if (size < 0) stream.active = false;
  perform(stream, Op::on_read, size, [copy = copy_of(bytes, size)](Step& step) {
    call_user<lc_read_callback>(step, step.value, copy.data());
  });
}

void relay_datagram(void* user, int64_t size, const char* bytes, const lc_address* sender) {
  const auto from = sender != nullptr ? std::optional(*sender) : std::nullopt;
  perform(*static_cast<Handle*>(user), Op::on_datagram, size,
          [from, copy = copy_of(bytes, size)](Step& step) {
            call_user<lc_datagram_callback>(step, step.value, copy.data(), from ? &*from : nullptr);
          });
}

template <Op Call, auto Table, auto Function, auto Relay>
lc_status start_reading(lc_handle* socket, decltype(Relay) callback, void* user) {
  return perform(record_of(socket), Call, 0, [=](Step& step) {
    const lc_status status = (sound().*Table.*Function)(step.handle->inner, Relay, step.handle);
    if (status != LC_OK) return status;
    step.handle->active = true;
    set_callback(*step.handle, callback, user);
    return status;
  });
}

size_t size_of(const Step& step) { return static_cast<size_t>(step.value); }

int64_t try_write(lc_handle* stream, const char* bytes, size_t size) {
  return perform(record_of(stream), Op::try_write, static_cast<int64_t>(size), [=](Step& step) {
    return sound().core.try_write(step.handle->inner, bytes, size_of(step));
  });
}

lc_status write(lc_handle* stream, const char* bytes, size_t size, lc_status_callback on_written,
                void* user) {
  const auto action = [=](Step& step) {
    return sound().core.write(step.handle->inner, bytes, size_of(step), finish, step.request);
  };
  return dispatch_request(step_on(record_of(stream), Op::write, static_cast<int64_t>(size), action),
                          Op::on_written, on_written, user);
}

lc_status shutdown(lc_handle* stream, lc_status_callback on_shutdown, void* user) {
  const auto action = [](Step& step) {
    return sound().core.shutdown(step.handle->inner, finish, step.request);
  };
  return dispatch_request(step_on(record_of(stream), Op::shutdown, 0, action), Op::on_shutdown,
                          on_shutdown, user);
}

lc_status udp_open(lc_loop* loop, const lc_address* address, lc_handle** result) {
  Handle& socket = new_handle(record_of(loop), Kind::udp);
  const lc_status status = sound().udp.open(socket.loop->inner, address, &socket.inner);
  *result = hand_over(socket);
  return status;
}

lc_status udp_connect(lc_handle* socket, const lc_address* peer) {
  return perform(record_of(socket), Op::udp_connect, 0,
                 [=](Step& step) { return sound().udp.connect(step.handle->inner, peer); });
}

int64_t try_send(lc_handle* socket, const lc_address* to, const char* bytes, size_t size) {
  return perform(record_of(socket), Op::try_send, static_cast<int64_t>(size), [=](Step& step) {
    return sound().udp.try_send(step.handle->inner, to, bytes, size_of(step));
  });
}

lc_status send(lc_handle* socket, const lc_address* to, const char* bytes, size_t size,
               lc_status_callback on_sent, void* user) {
  const auto action = [=](Step& step) {
    return sound().udp.send(step.handle->inner, to, bytes, size_of(step), finish, step.request);
  };
  return dispatch_request(step_on(record_of(socket), Op::send, static_cast<int64_t>(size), action),
                          Op::on_sent, on_sent, user);
}

}  // namespace

void wrap_sockets(Tables& tables) {
  lc_adapter& core = tables.core;
  core.tcp_listen = listen<&Tables::core, &lc_adapter::tcp_listen>;
  core.tcp_connect = connect<&Tables::core, &lc_adapter::tcp_connect>;
  core.tcp_address = tcp_address;
  core.tcp_nodelay = [](lc_handle* stream, int enabled) {
    return sound().core.tcp_nodelay(record_of(stream).inner, enabled);
  };
  core.read_start =
      start_reading<Op::read_start, &Tables::core, &lc_adapter::read_start, relay_read>;
  core.read_stop = set_active<false, Op::read_stop, &Tables::core, &lc_adapter::read_stop>;
  core.try_write = try_write;
  core.write = write;
  core.shutdown = shutdown;
  tables.tcp_sockets = {
      .bind = bind, .listen = listen_bound, .connect = connect_bound, .reset = reset};
  tables.stream_pair = {.open = open_pair};
  tables.unix_sockets = {
      .listen = listen<&Tables::unix_sockets, &lc_unix_sockets::listen>,
      .connect = connect<&Tables::unix_sockets, &lc_unix_sockets::connect>,
  };
  tables.udp = {
      .open = udp_open,
      .address =
          [](lc_handle* socket, lc_address* address) {
            return sound().udp.address(record_of(socket).inner, address);
          },
      .connect = udp_connect,
      .receive_start =
          start_reading<Op::receive_start, &Tables::udp, &lc_udp::receive_start, relay_datagram>,
      .receive_stop = set_active<false, Op::receive_stop, &Tables::udp, &lc_udp::receive_stop>,
      .try_send = try_send,
      .send = send,
  };
}

}  // namespace faults
