// An echo server with many connections, of which some have a request under way.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "support/clock.hpp"
#include "support/measure.hpp"
#include "support/network.hpp"
#include "support/settings.hpp"

namespace bench {

template <class Loop>
class Echo {
 public:
  Echo(benchmark::State& state, const Settings& settings)
      : settings_(settings), request_(message(settings.bytes)), connections_(settings.count) {
    require(settings.active <= settings.count, "more connections are active than there are");
    const Transport transport = settings.tcp != 0 ? Transport::tcp : Transport::unix_domain;
    settings.remote != 0 ? connect_to_process(transport) : connect_within_loop(transport);
    for (Connection& connection : connections_) {
      connection.test = this;
      loop_.template read<&Connection::on_request>(connection.server, &connection);
      if (settings.timeouts != 0) connection.timer = loop_.template open_timer<&Echo::finish>(this);
    }
    measure(state, [this] { loop_.run(); });
    client_.reset();
    if (settings.timeouts != 0) {
      for (const Connection& connection : connections_) loop_.close(connection.timer);
    }
    require(elapsed_ns_ > 0, "it did not answer every request");
    state.counters["time"] = per(elapsed_ns_, timed_);
    state.counters["cpu"] = per(cpu_ns_, timed_);
  }

 private:
  static constexpr uint64_t idle_timeout_ms = 120'000;

  struct Connection {
    Echo* test = nullptr;
    Loop::Stream server{};
    Loop::Stream client{};
    Loop::Timer timer{};
    int64_t received = 0;  // By either end: they take turns.

    void on_request(int64_t size) {
      if (test->completes_message(*this, size)) test->answer(*this);
    }
    void on_answer(int64_t size) {
      if (test->completes_message(*this, size)) test->ask_next(*this);
    }
  };

  void connect_to_process(Transport transport) {
    const Listener listener(transport);
    std::vector<int> far_ends;
    for (Connection& connection : connections_) {
      connection.server = loop_.connect(listener);
      far_ends.push_back(listener.accept());
    }
    client_.emplace(far_ends, settings_.active, request_);
  }

  void connect_within_loop(Transport transport) {
    for (Connection& each : connections_) {
      std::tie(each.server, each.client) = loop_.open_pair(transport);
    }
    for (Connection& each : connections_) {
      loop_.template read<&Connection::on_answer>(each.client, &each);
    }
    for (int64_t index = 0; index < settings_.active; ++index) {
      require(loop_.send(connections_[index].client, request_), "it could not write");
    }
  }

  bool completes_message(Connection& connection, int64_t size) {
    if (size <= 0 || connection.received + size > settings_.bytes) finish();
    if (finished_) return false;
    connection.received = (connection.received + size) % settings_.bytes;
    return connection.received == 0;
  }

  void answer(Connection& connection) {
    if (settings_.timeouts != 0) loop_.start(connection.timer, idle_timeout_ms);
    if (!loop_.send(connection.server, request_)) return finish();
    count_request();
  }

  void ask_next(const Connection& connection) {
    const size_t next =
        next_connection(&connection - connections_.data(), connections_.size(), settings_.active);
    if (!loop_.send(connections_[next].client, request_)) finish();
  }

  // The first lap warms every connection. Timing ends on a whole number of batches.
  void count_request() {
    if (++timed_ == 0) {
      cpu_ns_ = process_cpu_ns();
      began_ns_ = wall_ns();
    }
    if (timed_ <= 0 || timed_ % settings_.active != 0) return;
    const int64_t elapsed_ns = wall_ns() - began_ns_;
    if (elapsed_ns < settings_.sample_ms * ns_per_ms) return;
    elapsed_ns_ = elapsed_ns;
    cpu_ns_ = process_cpu_ns() - cpu_ns_;
    finish();
  }

  void finish() {
    if (std::exchange(finished_, true)) return;
    if (settings_.timeouts != 0) {
      for (const Connection& connection : connections_) loop_.stop(connection.timer);
    }
    loop_.finish();
  }

  const Settings& settings_;
  std::string_view request_;
  std::vector<Connection> connections_;
  Loop loop_;
  std::optional<ClientProcess> client_;
  int64_t timed_ = -(settings_.count + 100);  // Requests; negative during the warm-up.
  int64_t began_ns_ = 0;
  int64_t elapsed_ns_ = 0;
  int64_t cpu_ns_ = 0;
  bool finished_ = false;
};

}  // namespace bench
