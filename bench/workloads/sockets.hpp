// The cost of polling sockets.
#pragma once

#include <tuple>
#include <utility>
#include <vector>

#include "support/clock.hpp"
#include "support/measure.hpp"
#include "support/network.hpp"
#include "support/settings.hpp"

namespace bench {

// One byte goes there and back over a socket pair, with both ends in one loop.
template <class Loop>
class PingPong {
 public:
  PingPong(benchmark::State& state, const Settings& /*settings*/) : trips_(state.max_iterations) {
    std::tie(near_, far_) = loop_.open_pair(Transport::unix_domain);
    loop_.template read<&PingPong::on_pong>(near_, this);
    loop_.template read<&PingPong::on_ping>(far_, this);
    measure(state, [this] {
      sent_ns_ = wall_ns();
      send(near_);
      loop_.run();
    });
    trips_.report(state);
  }

 private:
  void send(Loop::Stream stream) {
    if (!loop_.send(stream, "x")) loop_.finish();
  }

  void on_ping(int64_t size) {
    if (size != 1) return loop_.finish();
    send(far_);
  }

  void on_pong(int64_t size) {
    if (size != 1) return loop_.finish();
    const int64_t now_ns = wall_ns();
    trips_.add(now_ns - std::exchange(sent_ns_, now_ns));
    if (trips_.full()) return loop_.finish();
    send(near_);
  }

  Loop loop_;
  Loop::Stream near_{};
  Loop::Stream far_{};
  Latencies trips_;
  int64_t sent_ns_ = 0;
};

// A ring of watched socket pairs, in which a few bytes each hop from one pair to the next.
template <class Loop>
class Chain {
 public:
  Chain(benchmark::State& state, const Settings& settings)
      : links_(settings.count), active_(settings.active) {
    for (size_t index = 0; index < links_.size(); ++index) {
      Link& link = links_[index];
      const auto [input, output] = loop_.open_pair(Transport::unix_domain);
      link = {.chain = this, .next = &links_[(index + 1) % links_.size()], .input = input};
      loop_.template read<&Link::on_read>(output, &link);
    }
    // A first lap, since most loops register a socket with the kernel only when they next poll.
    pass_bytes(settings.count);
    measure(state, [&] { pass_bytes(state.max_iterations); });
  }

 private:
  struct Link {
    Chain* chain = nullptr;
    Link* next = nullptr;
    Loop::Stream input{};

    void on_read(int64_t size) { chain->forward(*next, size); }
  };

  void pass_bytes(int64_t hops) {
    sends_left_ = reads_left_ = hops;
    for (int64_t byte = 0; byte < active_; ++byte) send(links_[byte * links_.size() / active_]);
    loop_.run();
    require(reads_left_ == 0, "it lost or invented a byte");
  }

  void send(const Link& link) {
    if (sends_left_-- > 0 && !loop_.send(link.input, "x")) loop_.finish();
  }

  void forward(const Link& next, int64_t size) {
    if (size <= 0) return loop_.finish();
    for (int64_t byte = 0; byte < size; ++byte) send(next);
    reads_left_ -= size;
    if (reads_left_ <= 0) loop_.finish();
  }

  std::vector<Link> links_;
  Loop loop_;
  int64_t active_;
  int64_t sends_left_ = 0;
  int64_t reads_left_ = 0;
};

// Turns that never block, as under a chain of immediates, while one quiet socket is watched.
template <class Loop>
class EmptyTurn {
 public:
  EmptyTurn(benchmark::State& state, const Settings& /*settings*/) {
    const auto [input, output] = loop_.open_pair(Transport::unix_domain);
    loop_.template read<&EmptyTurn::on_read>(output, this);
    measure(state, [&] { turn(state.max_iterations); });
    require(turns_left_ == 0, "the loop ended early");

    // A turn that does not look at its sockets is no turn.
    require(loop_.send(input, "x"), "it could not write");
    turn(prompt_turns);
    require(received_, "its busy turns do not poll");
  }

 private:
  static constexpr int64_t prompt_turns = 3;

  void turn(int64_t count) {
    turns_left_ = count;
    loop_.template start_turns<&EmptyTurn::on_turn>(this);
    loop_.run();
  }

  void on_turn() {
    if (--turns_left_ > 0) return;
    loop_.stop_turns();
    loop_.finish();
  }

  void on_read(int64_t size) { received_ = size == 1; }

  Loop loop_;
  int64_t turns_left_ = 0;
  bool received_ = false;
};

}  // namespace bench
