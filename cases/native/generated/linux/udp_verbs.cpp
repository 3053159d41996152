// Datagram sockets. Each has a peer of its own, and a port to send to that refuses.
#include <sys/socket.h>

#include "stream.hpp"

namespace native::generated {
namespace {

using loopcheck::callback;

constexpr size_t largest_datagram = 65'507;
constexpr size_t buffer_budget = 180'000;

// An upper bound on what the kernel charges a receive buffer.
size_t charge_for(size_t size) { return 2 * size + 1500; }

struct Socket : Object {
  bool is_due() const override {
    return (receiving && !unread.empty()) || handle->open_requests > 0;
  }
  bool may_be_ready() const override { return is_due() || (receiving && is_refused); }

  void on_datagram(Player& player, lc_status status, std::string_view bytes) {
    if (status != LC_OK) {
      in_error_callback = true;
      player.event(*this, "datagram", status_text(status));
      in_error_callback = false;
      return;
    }
    std::string result = std::to_string(bytes.size());
    if (bytes != text_at(0, bytes.size())) result += " wrong bytes";
    if (handle->sender.port != address_of(peer).port) result += " wrong sender";
    if (!unread.empty()) unread.pop_front();
    if (unread.empty()) inbound_charge = 0;
    player.event(*this, "datagram", result);
  }

  // libuv crashes if an error comes while sends are queued and the socket is not receiving.
  bool may_queue_sends() const { return handle->open_requests > 0 || in_send_callback; }

  // Null for "no_address".
  const lc_address* destination(std::string_view word) {
    if (word == "no_address") return nullptr;
    if (word == "refusing" && !refuser) {
      // A socket that is connected to itself keeps its port, and takes nothing from others.
      refuser = bound_socket(SOCK_DGRAM);
      connect_to(refuser, address_of(refuser));
    }
    chosen = address_of(word == "refusing" ? refuser : peer);
    return &chosen;
  }

  Descriptor peer;
  Descriptor refuser;
  lc_address chosen{};
  std::deque<size_t> unread;
  size_t inbound_charge = 0;
  size_t outbound_charge = 0;
  bool receiving = false;
  bool in_send_callback = false;
  bool in_error_callback = false;
  bool is_connected = false;
  bool is_refused = false;  // It is connected to the port that refuses.
};

const lc_udp& table(const Call& call) { return call.loop.offered<lc_udp>(); }

bool claim(const Call& call) { return call.player.claim(call.home, call.object->name); }

Outcome open_udp(Call& call) {
  Descriptor peer = bound_socket(SOCK_DGRAM);
  const lc_address address = call.word() == "taken_port" ? address_of(peer) : any_loopback_port;
  lc_handle* opened = nullptr;
  const lc_status status = table(call).open(call.loop.raw, &address, &opened);
  if (status == LC_OK) {
    auto& socket = call.add<Socket>(kind::udp);
    socket.handle = call.loop.add_handle();
    socket.handle->raw = opened;
    socket.peer = std::move(peer);
  } else {
    Player::refused(call.loop);
  }
  return status_text(status);
}

Outcome connect_udp(Call& call) {
  auto& socket = call.target<Socket>();
  if (call.word() == "refusing" && !socket.receiving && socket.may_queue_sends()) return declined;
  if (!claim(call)) return declined;
  const lc_status status = table(call).connect(call.raw(), socket.destination(call.word()));
  if (status == LC_OK) {
    socket.is_connected = true;
    socket.is_refused = call.word() == "refusing";
  }
  return status_text(status);
}

Outcome receive_start(Call& call) {
  auto& socket = call.target<Socket>();
  if ((!socket.unread.empty() || socket.is_refused) && !claim(call)) return declined;
  socket.handle->on_read = [&player = call.player, &socket](lc_status status,
                                                            std::string_view bytes) {
    socket.on_datagram(player, status, bytes);
  };
  socket.receiving = true;
  return status_text(
      table(call).receive_start(call.raw(), callback<&Handle::datagram>, socket.handle));
}

Outcome receive_stop(Call& call) {
  auto& socket = call.target<Socket>();
  if (socket.is_refused && socket.may_queue_sends()) return declined;
  if (std::exchange(socket.receiving, false)) note_stop(call);
  table(call).receive_stop(call.raw());
  return done;
}

// "fitting" is the peer's address for a socket that is not connected, and none for one that is.
template <class Send>
Outcome send_with(Call& call, Send send) {
  auto& socket = call.target<Socket>();
  const size_t size = call.step.number;
  const size_t charge = size > largest_datagram ? 0 : charge_for(size);
  if (size > 2 * largest_datagram || socket.outbound_charge + charge > buffer_budget ||
      !claim(call)) {
    return declined;
  }
  socket.outbound_charge += charge;
  const bool needs_none = call.word() == "fitting" && socket.is_connected;
  return status_text(
      send(needs_none ? nullptr : socket.destination(call.word()), text_at(0, size)));
}

Outcome queue_send(Call& call) {
  auto& socket = call.target<Socket>();
  const bool meets_error = socket.in_error_callback || socket.may_queue_sends();
  if (socket.is_refused && !socket.receiving && meets_error) return declined;
  const Completion report = call.player.completion(call, socket, "sent");
  return send_with(call, [&](const lc_address* to, std::string_view bytes) {
    return call.loop.send(socket.handle, to, std::string(bytes),
                          [&socket, report](lc_status status) {
                            socket.in_send_callback = true;
                            report(status);
                            socket.in_send_callback = false;
                          });
  });
}

Outcome try_send(Call& call) {
  return send_with(call, [&](const lc_address* to, std::string_view bytes) {
    return table(call).try_send(call.raw(), to, bytes.data(), bytes.size());
  });
}

Outcome peer_sends(Call& call) {
  auto& socket = call.target<Socket>();
  const size_t size = call.step.number;
  if (size > largest_datagram || socket.is_refused ||
      socket.inbound_charge + charge_for(size) > buffer_budget ||
      (socket.receiving && !claim(call))) {
    return declined;
  }
  if (!socket.receiving) note_unwatched_event(socket);
  socket.inbound_charge += charge_for(size);
  socket.unread.push_back(size);
  send_to(socket.peer, call.loop.udp_address(socket.handle), text_at(0, size));
  return done;
}

Outcome peer_receives(Call& call) {
  auto& socket = call.target<Socket>();
  static std::string buffer(largest_datagram, '\0');
  std::string sizes;
  for (ssize_t size = 0; (size = recv(socket.peer.get(), buffer.data(), buffer.size(), 0)) >= 0;) {
    const std::string_view bytes(buffer.data(), static_cast<size_t>(size));
    sizes += ' ' + std::to_string(size) + (bytes == text_at(0, bytes.size()) ? "" : " wrong bytes");
  }
  if (socket.handle->open_requests == 0) socket.outbound_charge = 0;
  return sizes.empty() ? "nothing" : sizes.substr(1);
}

uint64_t any_size(Random& random) {
  if (random.percent(88)) return one_of<0, 1, 2, 3, 100>(random);
  return one_of<9000, largest_datagram, largest_datagram + 1, largest_datagram + 1>(random);
}

}  // namespace

std::vector<Verb> udp_verbs() {
  using group::udp;
  std::vector<std::string_view> destinations(10, "fitting");
  destinations.insert(destinations.end(), {"peer", "refusing", "no_address"});
  return {
      {"udp",
       udp,
       4,
       kind::loop,
       open_udp,
       'h',
       {"free_port", "free_port", "free_port", "free_port", "taken_port"}},
      {"udp_connect", udp, 4, kind::udp, connect_udp, 0, {"peer", "refusing"}},
      {"receive_start", udp, 12, kind::udp, receive_start},
      {"receive_stop", udp, 5, kind::udp, receive_stop, 0, {}, nullptr, Stages::open_or_closing},
      {"send", udp, 16, kind::udp, queue_send, 'r', destinations, any_size, Stages::open, true},
      {"try_send", udp, 6, kind::udp, try_send, 0, destinations, any_size},
      {"peer_sends", udp, 12, kind::udp, peer_sends, 0, {}, any_size, Stages::open, true},
      {"peer_receives", udp, 6, kind::udp, peer_receives, 0, {}, nullptr, Stages::any},
  };
}

}  // namespace native::generated
