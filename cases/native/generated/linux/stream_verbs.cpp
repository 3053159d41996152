// Reading, writing and shutting down, and what a stream's peer does.
#include <sys/socket.h>
#include <unistd.h>

#include "stream.hpp"

namespace native::generated {
namespace {

using loopcheck::callback;

// So few small writes fit any buffer. On TCP they also need no acknowledgement, which may be late.
int most_writes(const Stream& stream) { return stream.medium == Medium::tcp ? 8 : 48; }
constexpr size_t small_size = 100;
constexpr size_t most_unread = 140'000;

bool is_usable(const Stream& stream) {
  return stream.connected || (stream.takes_early_calls && stream.flow.connecting) ||
         stream.handle->closing;
}

void on_read(Stream& stream, lc_status status, std::string_view bytes) {
  std::string result = status_text(status == LC_OK ? static_cast<int64_t>(bytes.size()) : status);
  if (bytes != text_at(stream.received, bytes.size())) result += " wrong bytes";
  stream.received += bytes.size();
  stream.flow.unread -= std::min(bytes.size(), stream.flow.unread);
  if (stream.flow.unread == 0 && stream.medium != Medium::tcp) stream.peer_writes = 0;
  if (status != LC_OK) stream.flow.reading = false;
  stream.in_failed_read = status != LC_OK && status != LC_EOF;
  stream.player->event(stream, "read", result);
  stream.in_failed_read = false;
}

Outcome read_start(Call& call) {
  auto& stream = call.target<Stream>();
  const Flow before = stream.flow;
  Flow next = before;
  next.reading = true;
  // Until that callback returns, libuv takes the stream to be reading still.
  if (!is_usable(stream) || stream.in_failed_read || !stream.become(next)) return declined;
  stream.handle->on_read = [&stream](lc_status status, std::string_view bytes) {
    on_read(stream, status, bytes);
  };
  const lc_status status =
      call.loop.api.read_start(call.raw(), callback<&Handle::read>, stream.handle);
  if (status != LC_OK) stream.flow = before;
  return status_text(status);
}

Outcome read_stop(Call& call) {
  auto& stream = call.target<Stream>();
  if (!is_usable(stream)) return declined;
  if (std::exchange(stream.flow.reading, false)) note_stop(call);
  call.loop.stop_reading(stream.handle);
  return done;
}

// `submit` hands the request to the adapter.
template <class Submit>
Outcome make_request(Call& call, const char* what, Submit submit) {
  auto& stream = call.target<Stream>();
  Flow next = stream.flow;
  ++next.requests;
  next.early = next.connecting || (next.early && next.requests > 1);
  if (!stream.become(next)) return declined;
  const Completion report = call.player.completion(call, stream, what);
  Request* request = call.loop.add_request(stream.handle, [&stream, report](lc_status status) {
    Flow& flow = stream.flow;
    if (--flow.requests == 0 && flow.drained) flow.stalled = flow.drained = false;
    report(status);
  });
  const lc_status status = Loop::submitted(request, submit(request));
  if (status != LC_OK) --stream.flow.requests;
  return status_text(status);
}

Outcome write_text(Call& call, size_t size) {
  auto& stream = call.target<Stream>();
  return make_request(call, "written", [&](Request* request) {
    const std::string_view text = text_at(stream.sent, size);
    const lc_status status = call.loop.api.write(call.raw(), text.data(), text.size(),
                                                 callback<&Request::finish>, request);
    if (status == LC_OK) stream.sent += size;
    ++stream.writes;
    return status;
  });
}

bool may_write(const Stream& stream, size_t size) {
  return is_usable(stream) && stream.writes < most_writes(stream) && size <= small_size;
}

Outcome queue_write(Call& call) {
  if (!may_write(call.target<Stream>(), call.step.number)) return declined;
  return write_text(call, call.step.number);
}

int64_t try_text(Call& call, size_t size) {
  auto& stream = call.target<Stream>();
  const int64_t taken = call.loop.try_write(stream.handle, text_at(stream.sent, size));
  if (taken > 0) stream.sent += static_cast<size_t>(taken);
  return taken;
}

Outcome try_write(Call& call) {
  auto& stream = call.target<Stream>();
  if (!may_write(stream, call.step.number)) return declined;
  ++stream.writes;
  return status_text(try_text(call, call.step.number));
}

Outcome shutdown(Call& call) {
  auto& stream = call.target<Stream>();
  // libuv finishes one that comes before the connection only behind a write that succeeds.
  const bool would_end =
      stream.will_connect && stream.flow.requests > 0 && !stream.flow.peer_closed;
  if (!is_usable(stream) || (stream.flow.connecting && !would_end)) return declined;
  return make_request(call, "shut_down", [&](Request* request) {
    stream.shut_down = true;
    if (stream.carried_bulk && !stream.flow.reading) note_unwatched_event(stream);
    return call.loop.api.shutdown(call.raw(), callback<&Request::finish>, request);
  });
}

size_t capacity(const Stream& stream) {
  return stream.medium == Medium::pipe ? pipe_capacity() : socket_capacity();
}

bool may_carry_bulk(const Stream& stream) {
  return (stream.medium == Medium::unix_socket || stream.medium == Medium::pipe) &&
         stream.connected && !stream.shut_down && !stream.flow.peer_closed && !stream.flow.drained;
}

// Once the write has ended, the socket may stay registered just as a stopped reader does.
void stall(Stream& stream) {
  stream.flow.stalled = stream.carried_bulk = true;
  stream.has_stopped = true;
}

Outcome fill_buffer(Call& call) {
  auto& stream = call.target<Stream>();
  if (!may_carry_bulk(stream) || stream.bulk_in_flight || stream.flow.stalled) return declined;
  int64_t taken = 0;
  for (int tries = 0; tries < 8 && taken >= 0; ++tries) taken = try_text(call, capacity(stream));
  if (taken == LC_EAGAIN) stall(stream);
  return taken >= 0 ? "never full" : status_text(taken);
}

// It needs the peer to read once, or twice if the buffer was full, whatever that buffer's size.
Outcome write_bulk(Call& call) {
  auto& stream = call.target<Stream>();
  if (!may_carry_bulk(stream) || stream.bulk_in_flight) return declined;
  Outcome outcome = write_text(call, capacity(stream) / 2 * 3);
  if (outcome == "OK") {
    stall(stream);
    stream.bulk_in_flight = true;
  }
  return outcome;
}

bool has_peer(Stream& stream) {
  return stream.other_end != nullptr ? !stream.other_end->closing : bool{stream.reach_peer()};
}

Outcome peer_writes(Call& call) {
  auto& stream = call.target<Stream>();
  const size_t size = call.step.number;
  Flow next = stream.flow;
  next.unread += size;
  const bool fits =
      stream.medium == Medium::unix_socket ? next.unread <= most_unread : size <= small_size;
  if (!has_peer(stream) || next.peer_ended || !fits || size == 0 ||
      stream.peer_writes == most_writes(stream) || !stream.become(next)) {
    return declined;
  }
  ++stream.peer_writes;
  const std::string_view text = text_at(stream.peer_sent, size);
  int64_t taken = stream.other_end != nullptr ? call.loop.try_write(stream.other_end, text)
                                              : ::write(stream.peer.get(), text.data(), size);
  if (taken < 0 && stream.other_end == nullptr) taken = last_status();
  const auto count = static_cast<size_t>(std::max<int64_t>(taken, 0));
  stream.peer_sent += count;
  stream.flow.unread -= size - count;
  return count == size ? done : status_text(taken);
}

Outcome peer_reads(Call& call) {
  auto& stream = call.target<Stream>();
  Flow next = stream.flow;
  next.drained = next.stalled && next.requests > 0;
  next.stalled = next.drained;
  if (!stream.reach_peer() || !stream.become(next)) return declined;
  const auto [bytes, end] = drain(stream.peer);
  const bool intact = bytes == text_at(stream.peer_received, bytes.size());
  stream.peer_received += bytes.size();
  if (stream.carried_bulk && !stream.flow.reading) note_unwatched_event(stream);
  if (next.requests == 0) stream.bulk_in_flight = false;
  if (next.requests == 0 && stream.medium != Medium::tcp) stream.writes = 0;
  std::string result = std::to_string(bytes.size());
  if (stream.carried_bulk && !bytes.empty()) {
    result = stream.peer_received == stream.sent ? "all" : "some";
  }
  if (!intact) result += " wrong bytes";
  return end == LC_OK ? result : result + ' ' + status_text(end);
}

Outcome peer_makes_room(Call& call) {
  return call.target<Stream>().flow.stalled ? peer_reads(call) : declined;
}

Outcome peer_ends(Call& call) {
  auto& stream = call.target<Stream>();
  const bool closes = call.word() != "shutdown";
  Flow next = stream.flow;
  next.peer_ended = true;
  next.peer_closed = closes;
  const bool is_socket = stream.medium == Medium::unix_socket || stream.medium == Medium::tcp;
  const bool possible = call.word() == "reset" ? stream.medium == Medium::tcp : closes || is_socket;
  if (closes && next.connecting && stream.shut_down) return declined;
  if (!possible || !has_peer(stream) || !stream.become(next)) return declined;
  if (call.word() == "reset") linger_not(stream.peer);
  if (stream.other_end != nullptr) {
    call.loop.close(stream.other_end, [&stream] { stream.player->event(stream, "peer_closed"); });
  } else if (closes) {
    stream.peer = {};
  } else {
    ::shutdown(stream.peer.get(), SHUT_WR);
  }
  return done;
}

uint64_t any_peer_size(Random& random) {
  if (random.percent(88)) return one_of<1, 5, small_size>(random);
  return one_of<65'535, 65'536, 65'536, 65'537, 131'072>(random);
}

}  // namespace

// A reset leaves no port waiting.
Stream::~Stream() {
  if (medium == Medium::tcp) linger_not(peer);
}

bool Stream::is_due() const {
  if (!connected) return flow.connecting;
  if (flow.is_readable()) return true;
  const bool has_room = !flow.stalled || (flow.drained && !bulk_in_flight);
  return flow.requests > 0 && (has_room || flow.peer_closed);
}

void Stream::let_go() {
  if (is_open() && flow.requests > 0) home->loop.close(handle, player->on_close(*this));
}

bool Stream::become(const Flow& next) {
  if (is_open() && next.may_be_ready() && !player->claim(*home, name)) return false;
  const bool gets_input = next.unread > flow.unread || next.peer_ended != flow.peer_ended;
  if (gets_input && !next.reading) note_unwatched_event(*this);
  flow = next;
  return true;
}

Descriptor& Stream::reach_peer() {
  if (!peer && server && !flow.peer_closed) peer = accept_from(server);
  return peer;
}

void note_stop(const Call& call) {
  const int source = call.object->name;
  call.object->has_stopped = true;
  if (!call.player.claim(call.home, source)) call.home.released_turns[source] = call.loop.turns;
}

void note_unwatched_event(const Object& socket) {
  PlayedLoop& home = *socket.home;
  if (socket.has_stopped) home.released_turns[socket.name] = home.loop.turns;
}

Stream& add_stream(const Call& call, Medium medium) {
  auto& stream = call.add<Stream>(kind::stream);
  stream.player = &call.player;
  stream.medium = medium;
  return stream;
}

std::vector<Verb> stream_verbs() {
  using group::backpressure;
  using group::streams;
  constexpr Stages also_closing = Stages::open_or_closing;
  constexpr auto any_size = one_of<0, 1, 5, 5, small_size>;
  constexpr Kinds stream = kind::stream;
  return {
      {"read_start", streams, 16, stream, read_start, 0, {}, nullptr, also_closing},
      {"read_stop", streams, 5, stream, read_stop, 0, {}, nullptr, also_closing},
      {"write", streams, 18, stream, queue_write, 'r', {}, any_size, also_closing, true},
      {"try_write", streams, 6, stream, try_write, 0, {}, any_size, also_closing},
      {"shutdown", streams, 5, stream, shutdown, 'r', {}, nullptr, also_closing},
      {"fill_buffer", backpressure, 8, stream, fill_buffer},
      {"peer_makes_room", backpressure, 20, stream, peer_makes_room},
      {"write_bulk", backpressure, 10, stream, write_bulk, 'r'},
      {"peer_writes", streams, 12, stream, peer_writes, 0, {}, any_peer_size, Stages::any, true},
      {"peer_reads", streams, 10, stream, peer_reads, 0, {}, nullptr, Stages::any},
      {"peer_ends",
       streams,
       7,
       stream,
       peer_ends,
       0,
       {"shutdown", "close", "reset"},
       nullptr,
       Stages::any},
  };
}

}  // namespace native::generated
