// Watching descriptors that the program owns.
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

#include "generated/player.hpp"
#include "peers.hpp"

namespace native::generated {
namespace {

// A descriptor and its peer. Several watchers may be open on it, and one of them started.
struct Channel {
  Channel(Ends ends, int its_source, bool tcp)
      : own(std::move(ends.first)), peer(std::move(ends.second)), source(its_source), is_tcp(tcp) {}
  ~Channel() {
    if (is_tcp) linger_not(peer ? peer : own);
  }

  Descriptor own;
  Descriptor peer;
  Descriptor copy;
  const int source;
  const bool is_tcp;
  int writes = 0;
};

struct Watcher : Object {
  bool is_due() const override {
    constexpr std::pair<int, short> bits[] = {{LC_READABLE, POLLIN},
                                              {LC_WRITABLE, POLLOUT},
                                              {LC_DISCONNECT, POLLRDHUP},
                                              {LC_PRIORITIZED, POLLPRI}};
    pollfd asked = {.fd = channel->own.get()};
    for (const auto& [ours, systems] : bits) {
      if ((events & ours) != 0) asked.events = static_cast<short>(asked.events | systems);
    }
    return events != 0 && poll(&asked, 1, 0) > 0;
  }
  bool may_be_ready() const override { return is_due(); }
  // In libuv, stopping or closing any watcher of a descriptor silences the one that is started.
  bool may_close() const override { return !has_twin(true); }
  void quieten() override {
    if (is_open()) home->loop.offered<lc_descriptors>().watch_stop(handle->raw);
  }

  bool has_twin(bool started) const {
    return std::ranges::any_of(player->all<Watcher>(kind::watcher), [&](const Watcher* other) {
      return other != this && other->channel == channel && other->is_open() &&
             (!started || other->events != 0);
    });
  }
  bool claim() const { return player->claim(*home, channel->source); }
  bool is_watched() const { return (is_open() && events != 0) || has_twin(true); }

  Player* player = nullptr;
  std::shared_ptr<Channel> channel;
  int events = 0;
};

// They are in the order of their bits.
const std::vector<std::string_view>& event_sets() {
  static const std::vector<std::string_view> sets = {"none", "r",   "w",   "rw",  "d",  "rd",
                                                     "wd",   "rwd", "p",   "rp",  "wp", "rwp",
                                                     "dp",   "rdp", "wdp", "rwdp"};
  return sets;
}

Outcome watch(const Call& call, std::shared_ptr<Channel> channel) {
  Handle* handle = call.loop.watch(channel->own.get(), {});
  if (handle->raw == nullptr) return status_text(LC_EEXIST);
  auto& watcher = call.add<Watcher>(kind::watcher);
  watcher.player = &call.player;
  watcher.channel = std::move(channel);
  watcher.handle = handle;
  handle->on_ready = [&watcher](lc_status status, int events) {
    if (status != LC_OK) watcher.events = 0;
    const std::string found(event_sets()[static_cast<size_t>(events) % event_sets().size()]);
    watcher.player->event(watcher, "ready", status == LC_OK ? found : status_text(status),
                          Recurs::yes);
  };
  return done;
}

Outcome open_watcher(Call& call) {
  const std::string_view word = call.word();
  Ends ends;
  if (word == "tcp") ends = tcp_ends();
  if (word == "socket") ends = socket_ends();
  if (word.starts_with("pipe")) ends = pipe_ends(word == "pipe_to_read");
  return watch(call, std::make_shared<Channel>(std::move(ends), call.step.name, word == "tcp"));
}

Outcome open_twin(Call& call) { return watch(call, call.target<Watcher>().channel); }

Outcome start_watcher(Call& call) {
  auto& watcher = call.target<Watcher>();
  if (!watcher.claim()) return declined;
  const auto events =
      static_cast<int>(std::ranges::find(event_sets(), call.word()) - event_sets().begin());
  const lc_status status = call.loop.offered<lc_descriptors>().watch_start(call.raw(), events);
  if (status == LC_OK) watcher.events = events;
  return status_text(status);
}

Outcome stop_watcher(Call& call) {
  auto& watcher = call.target<Watcher>();
  if (!watcher.may_close()) return declined;
  watcher.events = 0;
  watcher.quieten();
  return done;
}

void send_one(Channel& channel, bool urgent) {
  ++channel.writes;
  if (urgent) {
    send(channel.peer.get(), "!", 1, MSG_OOB);
  } else {
    std::ignore = write(channel.peer.get(), "x", 1);
  }
}

// What the descriptor's owner or its peer does to it.
Outcome use(Call& call) {
  const auto& watcher = call.target<Watcher>();
  Channel& channel = *watcher.channel;
  const std::string_view word = call.word();
  const bool needs_tcp = word == "peer_resets" || word == "peer_sends_urgent";
  const bool sends = word == "peer_writes" || word == "peer_sends_urgent";
  if (!channel.own || (word.starts_with("peer") && !channel.peer) ||
      (needs_tcp && !channel.is_tcp) || (word == "fill" && channel.is_tcp) ||
      (sends && channel.writes == 8) || (watcher.is_watched() && !watcher.claim())) {
    return declined;
  }
  if (sends) send_one(channel, needs_tcp);
  if (word == "read") drain(channel.own);
  if (word == "peer_reads") drain(channel.peer);
  if (word == "peer_shuts_down") shutdown(channel.peer.get(), SHUT_WR);
  if (word == "peer_resets") linger_not(channel.peer);
  if (word == "peer_resets" || word == "peer_closes") channel.peer = {};
  const std::string_view chunk = text_at(0, size_t{1} << 16);
  while (word == "fill" && write(channel.own.get(), chunk.data(), chunk.size()) > 0) {
  }
  return done;
}

// Its number is then free for the next descriptor. A copy keeps it in an epoll set that the loop
// did not take it out of.
Outcome close_descriptor(Call& call) {
  const auto& watcher = call.target<Watcher>();
  Channel& channel = *watcher.channel;
  if (!channel.own || watcher.is_open() || watcher.has_twin(false)) return declined;
  if (call.word() == "keeping_a_copy") {
    channel.copy = Descriptor(fcntl(channel.own.get(), F_DUPFD_CLOEXEC, 0));
  }
  channel.own = {};
  return done;
}

}  // namespace

std::vector<Verb> watcher_verbs() {
  using group::hangups;
  using group::watchers;
  constexpr Kinds watcher = kind::watcher;
  constexpr Stages any = Stages::any;
  return {
      {"watcher",
       watchers,
       5,
       kind::loop,
       open_watcher,
       'h',
       {"socket", "socket", "pipe_to_read", "pipe_to_write"}},
      {"twin_watcher", watchers, 2, watcher, open_twin, 'h'},
      {"watch", watchers, 20, watcher, start_watcher, 0, {"r", "r", "r", "w", "rw", "rw", "none"}},
      {"watch_stop", watchers, 6, watcher, stop_watcher},
      {"use",
       watchers,
       20,
       watcher,
       use,
       0,
       {"peer_writes", "peer_writes", "read", "read", "fill", "peer_reads"},
       nullptr,
       any},
      {"close_descriptor",
       watchers,
       10,
       watcher,
       close_descriptor,
       0,
       {"alone", "keeping_a_copy"},
       nullptr,
       any},
      {"tcp_watcher", hangups, 3, kind::loop, open_watcher, 'h', {"tcp"}},
      {"watch_for", hangups, 14, watcher, start_watcher, 0, event_sets()},
      {"disturb",
       hangups,
       14,
       watcher,
       use,
       0,
       {"peer_closes", "peer_shuts_down", "peer_resets", "peer_sends_urgent"},
       nullptr,
       any},
  };
}

}  // namespace native::generated
