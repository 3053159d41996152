// What a witness is written with. It runs in a process of its own, in a scratch folder, and need
// not clean up. Its sockets stay on loopback.
#pragma once

#include <concepts>
#include <utility>

#include "steps.hpp"

namespace faults {

void note(const char* label, int64_t value = 0);

// A callback: code, or a label to print with the callback's status, size or events.
struct Reaction {
  Reaction() = default;
  Reaction(const char* label) : function([label](int64_t value) { note(label, value); }) {}
  template <std::invocable Code>
  Reaction(Code code) : function([code](int64_t) { code(); }) {}

  std::function<void(int64_t)> function = [](int64_t) {};
};

// A loop behind the wrapper. Whatever it lacks is in wrapped().
struct Scene {
  Scene();

  void run() const;
  // Lets other threads and the kernel catch up, then takes that many turns without blocking.
  void turns(int count = 3) const;
  void stop() const;
  void note_alive() const;
  // Runs the loop for a moment, and prints whether it kept turning when it should have slept.
  void note_spinning() const;

  void check(lc_check_mode mode, Reaction on_check) const;
  lc_handle* timer(uint64_t timeout_ms, Reaction on_timeout = {}) const;
  lc_handle* phase(lc_phase phase, Reaction on_phase = {}) const;
  lc_handle* wakeup(Reaction on_wakeup = {}) const;
  lc_job* job(Reaction on_done = {}, Reaction work = {}, lc_job_kind kind = LC_JOB_ORDINARY) const;
  // Occupies every pool thread for a while, so that further jobs wait.
  void fill_pool() const;
  std::pair<lc_handle*, lc_handle*> pair() const;
  // On TCP, or with a path on a Unix-domain socket. `accepted` is the stream that came last.
  lc_handle* listen(Reaction on_connection = {}, const char* path = nullptr, int backlog = 8);
  lc_handle* connect(Reaction on_connect = {}, const char* path = nullptr) const;
  // `address` is that of the listener or datagram socket that was opened last.
  lc_handle* udp();
  lc_handle* signal(int number, Reaction on_signal = {}) const;
  // A started watcher. The callback gets the events, or an error.
  lc_handle* watch(int descriptor, int events, Reaction on_ready = {}) const;
  // A TCP socket that is bound to the port, or to any.
  lc_handle* bind(uint16_t port = 0) const;
  // Runs a shell command. The callback gets the exit code, or the negated signal.
  lc_handle* spawn(const char* command, Reaction on_exit = {}, lc_spawn_options options = {}) const;

  lc_loop* loop = nullptr;
  lc_handle* accepted = nullptr;
  lc_address address{.ip = "127.0.0.1"};
};

constexpr size_t more_than_fits = size_t{1} << 24;

const lc_adapter& api();
void sleep_ms(int duration_ms);
// Both ends of a Unix-domain socket pair. The first has a byte to read.
std::pair<int, int> readable_pair();
void note_open_descriptors();
// These print the status of a call that is refused.
void close(lc_handle* handle, Reaction on_close = {});
void connect(lc_handle* socket, const lc_address& peer, Reaction on_connect = {});
void read(lc_handle* stream, Reaction on_read = {});
void write(lc_handle* stream, size_t size, Reaction on_written = {});
void shutdown(lc_handle* stream, Reaction on_shutdown = {});
void receive(lc_handle* socket, Reaction on_datagram = {});
void send(lc_handle* socket, const lc_address* to, size_t size, Reaction on_sent = {});

}  // namespace faults
