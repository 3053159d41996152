// The ways to come by a stream: connecting, accepting, adopting and making a pair.
#include <sys/socket.h>

#include "stream.hpp"

namespace native::generated {
namespace {

using loopcheck::callback;

constexpr int backlog = 64;
constexpr size_t most_waiting = 8;
constexpr auto accepted = callback<&Handle::connection>;
constexpr auto finished = callback<&Request::finish>;

// Small writes must not wait for an acknowledgement, which comes when the system pleases.
void send_at_once(Stream& stream) {
  if (stream.medium == Medium::tcp) stream.home->loop.api.tcp_nodelay(stream.handle->raw, 1);
}

// Gives the object the handle that `open` makes, or removes it if that is refused.
template <class Open>
lc_status open_with(const Call& call, Object& object, Open open) {
  Handle* handle = object.handle = call.loop.add_handle();
  lc_handle* opened = nullptr;
  const lc_status status = open(&opened);
  if (status == LC_OK) {
    handle->raw = opened;
  } else {
    call.player.objects.erase(call.step.name);
    Player::refused(call.loop);
  }
  return status;
}

struct Listener : Object {
  bool is_due() const override { return !waiting.empty(); }
  bool may_be_ready() const override { return is_due(); }

  void accept_for(Player& player) {
    handle->on_connection = [this, &player](Handle* stream_handle) {
      if (waiting.empty()) return player.event(*this, "connection", "from nobody");
      Stream& stream = *waiting.front();
      waiting.pop_front();
      stream.handle = stream_handle;
      stream.connected = true;
      send_at_once(stream);
      player.event(*this, "connection", stream.label());
    };
  }

  std::deque<Stream*> waiting;
  std::unique_ptr<SocketPath> path;  // Null for TCP.
};

Outcome tcp_listen(Call& call) {
  const Descriptor rival = call.word() == "taken_port" ? tcp_listener() : Descriptor();
  const lc_address address = rival ? address_of(rival) : any_loopback_port;
  auto& listener = call.add<Listener>(kind::listener);
  return status_text(open_with(call, listener, [&](lc_handle** opened) {
    listener.accept_for(call.player);
    return call.loop.api.tcp_listen(call.loop.raw, &address, backlog, accepted, listener.handle,
                                    opened);
  }));
}

Outcome path_listen(Call& call) {
  auto path = std::make_unique<SocketPath>();
  if (call.word() == "taken_path") path->bind(false);
  auto& listener = call.add<Listener>(kind::listener);
  const lc_status status = open_with(call, listener, [&](lc_handle** opened) {
    listener.accept_for(call.player);
    return call.loop.offered<lc_unix_sockets>().listen(call.loop.raw, path->c_str(), backlog,
                                                       accepted, listener.handle, opened);
  });
  std::string result = status_text(status) + (path->exists() ? "" : ", no path");
  if (status == LC_OK) listener.path = std::move(path);
  return result;
}

Outcome path_exists(Call& call) {
  const auto& path = call.target<Listener>().path;
  if (!path) return declined;
  return path->exists() ? "yes" : "no";
}

// The name is the one that the stream will have once it is accepted.
Outcome peer_connects(Call& call) {
  auto& listener = call.target<Listener>();
  if (listener.waiting.size() == most_waiting || !call.player.claim(call.home, listener.name)) {
    return declined;
  }
  Stream& stream = add_stream(call, listener.path ? Medium::unix_socket : Medium::tcp);
  stream.peer =
      listener.path ? listener.path->connect() : tcp_client(call.loop.address_of(listener.handle));
  listener.waiting.push_back(&stream);
  return done;
}

Request* connect_request(const Call& call, Stream& stream) {
  stream.flow.connecting = true;
  return call.loop.add_request(stream.handle, [&stream](lc_status status) {
    stream.flow.connecting = false;
    stream.connected = status == LC_OK;
    if (status != LC_OK) stream.flow.peer_ended = stream.flow.peer_closed = true;
    if (stream.connected && stream.is_open()) send_at_once(stream);
    stream.player->event(stream, "connected", status_text(status));
  });
}

lc_address serve_tcp(const Call& call, Stream& stream) {
  stream.server = call.word() == "listening" ? tcp_listener() : bound_socket(SOCK_STREAM);
  return address_of(stream.server);
}

Outcome tcp_connect(Call& call) {
  if (!call.player.claim(call.home, call.step.name)) return declined;
  Stream& stream = add_stream(call, Medium::tcp);
  const lc_address address = serve_tcp(call, stream);
  return status_text(open_with(call, stream, [&](lc_handle** opened) {
    Request* request = connect_request(call, stream);
    return Loop::submitted(
        request, call.loop.api.tcp_connect(call.loop.raw, &address, finished, request, opened));
  }));
}

Outcome path_connect(Call& call) {
  if (!call.player.claim(call.home, call.step.name)) return declined;
  Stream& stream = add_stream(call, Medium::unix_socket);
  stream.path = std::make_unique<SocketPath>();
  if (call.word() != "missing") stream.server = stream.path->bind(call.word() == "listening");
  return status_text(open_with(call, stream, [&](lc_handle** opened) {
    Request* request = connect_request(call, stream);
    return Loop::submitted(
        request, call.loop.offered<lc_unix_sockets>().connect(call.loop.raw, stream.path->c_str(),
                                                              finished, request, opened));
  }));
}

Outcome adopt(Call& call) {
  const bool is_socket = call.word() == "socket";
  Ends ends = is_socket ? socket_ends() : pipe_ends(call.word() == "pipe_to_read");
  Stream& stream = add_stream(call, is_socket ? Medium::unix_socket : Medium::pipe);
  stream.peer = std::move(ends.second);
  stream.connected = true;
  const lc_status status = open_with(call, stream, [&](lc_handle** opened) {
    return call.loop.offered<lc_descriptors>().adopt(call.loop.raw, ends.first.get(), opened);
  });
  if (status == LC_OK) ends.first.release();
  return status_text(status);
}

Outcome stream_pair(Call& call) {
  Stream& stream = add_stream(call, Medium::pair);
  std::tie(stream.handle, stream.other_end) = call.loop.stream_pair();
  stream.connected = true;
  return done;
}

Outcome tcp_address(Call& call) {
  const bool is_stream = call.object->kind == kind::stream;
  if (is_stream ? call.target<Stream>().medium != Medium::tcp
                : call.target<Listener>().path != nullptr) {
    return declined;
  }
  const bool of_peer = call.word() == "peer";
  lc_address address{};
  const lc_status status = call.loop.api.tcp_address(call.raw(), of_peer ? 1 : 0, &address);
  if (status != LC_OK) return status_text(status);
  std::string result = address.ip;
  if (is_stream && of_peer) {
    const Descriptor& peer = call.target<Stream>().reach_peer();
    if (peer && address_of(peer).port != address.port) result += " wrong port";
  }
  return address.port == 0 ? result + " no port" : result;
}

Outcome tcp_bind(Call& call) {
  Stream& stream = add_stream(call, Medium::tcp);
  stream.is_bound_only = stream.takes_early_calls = true;
  if (call.word() == "taken_port") stream.rival = tcp_listener();
  const lc_address address = stream.rival ? address_of(stream.rival) : any_loopback_port;
  const lc_status status = open_with(call, stream, [&](lc_handle** opened) {
    return call.loop.offered<lc_tcp_sockets>().bind(call.loop.raw, &address, opened);
  });
  if (status == LC_OK) send_at_once(stream);
  return status_text(status);
}

// The listener gets a name of its own, and the socket's is used no more.
Outcome listen_on(Call& call) {
  auto& socket = call.target<Stream>();
  if (!socket.is_bound_only) return declined;
  const lc_status status =
      call.loop.offered<lc_tcp_sockets>().listen(call.raw(), backlog, accepted, socket.handle);
  if (status == LC_OK) {
    auto& listener = call.add<Listener>(kind::listener);
    listener.handle = std::exchange(socket.handle, nullptr);
    listener.accept_for(call.player);
    socket.kind = kind::nothing;
  }
  return status_text(status);
}

Outcome connect_from(Call& call) {
  auto& stream = call.target<Stream>();
  const auto connect = [&](const lc_address& address, Request* request) {
    return Loop::submitted(request, call.loop.offered<lc_tcp_sockets>().connect(
                                        call.raw(), &address, finished, request));
  };
  if (stream.takes_early_calls && stream.flow.connecting) {
    return status_text(
        connect(address_of(stream.server), call.loop.add_request(stream.handle, {})));
  }
  if (!stream.is_bound_only || !call.player.claim(call.home, stream.name)) return declined;
  stream.is_bound_only = false;
  stream.will_connect = call.word() == "listening" && !stream.rival;
  const lc_address address = serve_tcp(call, stream);
  const lc_status status = connect(address, connect_request(call, stream));
  stream.flow.connecting = status == LC_OK;
  return status_text(status);
}

Outcome reset(Call& call) {
  auto& stream = call.target<Stream>();
  if (stream.medium != Medium::tcp) return declined;
  return status_text(call.loop.reset(stream.handle, call.player.on_close(stream)));
}

}  // namespace

std::vector<Verb> connection_verbs() {
  using namespace group;
  using Words = std::vector<std::string_view>;
  const Words ports = {"free_port", "free_port", "free_port", "free_port", "taken_port"};
  const Words servers = {"listening", "listening", "listening", "listening", "refusing"};
  Words paths_to = servers;
  paths_to.insert(paths_to.end(), {"listening", "listening", "missing"});
  constexpr Kinds socket = kind::stream | kind::listener;
  return {
      {"tcp_listen", tcp, 2, kind::loop, tcp_listen, 'h', ports},
      {"tcp_connect", tcp, 4, kind::loop, tcp_connect, 'h', servers},
      {"tcp_address",
       tcp,
       2,
       socket,
       tcp_address,
       0,
       {"own", "peer"},
       nullptr,
       Stages::open_or_closing},
      {"path_listen",
       paths,
       2,
       kind::loop,
       path_listen,
       'h',
       {"free_path", "free_path", "free_path", "taken_path"}},
      {"path_connect", paths, 5, kind::loop, path_connect, 'h', paths_to},
      {"path_exists", paths, 2, kind::listener, path_exists, 0, {}, nullptr, Stages::any},
      {"peer_connects",
       streams,
       7,
       kind::listener,
       peer_connects,
       'h',
       {},
       nullptr,
       Stages::open,
       true},
      {"adopt",
       adoption,
       6,
       kind::loop,
       adopt,
       'h',
       {"socket", "socket", "pipe_to_read", "pipe_to_write"}},
      {"stream_pair", pairs, 6, kind::loop, stream_pair, 'h'},
      {"tcp_bind", tcp_sockets, 6, kind::loop, tcp_bind, 'h', ports},
      {"listen", tcp_sockets, 5, kind::stream, listen_on, 'h'},
      {"connect", tcp_sockets, 16, kind::stream, connect_from, 0, servers},
      {"reset", tcp_sockets, 2, kind::stream, reset},
  };
}

}  // namespace native::generated
