// `witness NAME FAULT` runs one witness with one fault planted, or with none if there is no such.
#include "witness.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <thread>

namespace faults {
namespace {

constexpr int catch_up_ms = 40;
constexpr int pool_threads = 4;
constexpr int most_turns_when_sleeping = 5;

// Gives a value an address that lasts as long as the process.
template <class Value>
Value* kept(Value value) {
  static std::deque<Value> values;
  return &values.emplace_back(std::move(value));
}

void react(void* reaction) { static_cast<Reaction*>(reaction)->function(0); }

template <class Value, class... Rest>
void react_to(void* reaction, Value value, Rest... /*rest*/) {
  static_cast<Reaction*>(reaction)->function(value);
}

void note_refusal(lc_status status) {
  if (status != LC_OK) note("refused", status);
}

const char* zeros() {
  static const std::vector<char> bytes(more_than_fits);
  return bytes.data();
}

}  // namespace

const lc_adapter& api() { return wrapped().core; }

void note(const char* label, int64_t value) {
  dprintf(STDOUT_FILENO, "%s %lld\n", label, static_cast<long long>(value));
}

void sleep_ms(int duration_ms) {
  std::this_thread::sleep_for(std::chrono::milliseconds(duration_ms));
}

std::pair<int, int> readable_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0 || ::write(ends[1], "x", 1) != 1)
    std::abort();
  return {ends[0], ends[1]};
}

void note_open_descriptors() {
  const std::filesystem::directory_iterator entries("/proc/self/fd");
  note("open descriptors", std::distance(begin(entries), end(entries)));
}

Scene::Scene() { note_refusal(api().create(&loop)); }

void Scene::run() const { api().run(loop); }

void Scene::turns(int count) const {
  sleep_ms(catch_up_ms);
  while (count-- > 0) wrapped().control.run_nowait(loop);
}

void Scene::stop() const { wrapped().control.stop(loop); }

void Scene::note_alive() const { note("alive", api().alive(loop)); }

void Scene::note_spinning() const {
  constexpr uint64_t moment_ms = 200;
  const uint64_t end_ms = api().now(loop) + moment_ms;
  timer(moment_ms);
  int turns_taken = 0;
  for (; wrapped().control.cached_now(loop) < end_ms; ++turns_taken)
    wrapped().control.run_once(loop);
  note("spinning", turns_taken > most_turns_when_sleeping ? 1 : 0);
}

void Scene::check(lc_check_mode mode, Reaction on_check) const {
  api().check_set(loop, mode, react, kept(std::move(on_check)));
}

lc_handle* Scene::timer(uint64_t timeout_ms, Reaction on_timeout) const {
  lc_handle* handle = api().timer_open(loop, react, kept(std::move(on_timeout)));
  api().timer_start(handle, timeout_ms);
  return handle;
}

lc_handle* Scene::phase(lc_phase phase, Reaction on_phase) const {
  lc_handle* handle = wrapped().phases.open(loop, phase, react, kept(std::move(on_phase)));
  wrapped().phases.start(handle);
  return handle;
}

lc_handle* Scene::wakeup(Reaction on_wakeup) const {
  lc_handle* handle = nullptr;
  note_refusal(api().wakeup_open(loop, react, kept(std::move(on_wakeup)), &handle));
  return handle;
}

lc_job* Scene::job(Reaction on_done, Reaction work, lc_job_kind kind) const {
  using Both = std::pair<Reaction, Reaction>;
  const auto perform = [](void* both) { react(&static_cast<Both*>(both)->first); };
  const auto end = [](void* both, lc_status status) {
    react_to(&static_cast<Both*>(both)->second, status);
  };
  lc_job* job = nullptr;
  note_refusal(wrapped().jobs.submit(loop, kind, perform, end,
                                     kept(Both(std::move(work), std::move(on_done))), &job));
  return job;
}

void Scene::fill_pool() const {
  for (int thread = 0; thread < pool_threads; ++thread) job({}, [] { sleep_ms(500); });
}

std::pair<lc_handle*, lc_handle*> Scene::pair() const {
  std::pair<lc_handle*, lc_handle*> ends;
  note_refusal(wrapped().stream_pair.open(loop, &ends.first, &ends.second));
  return ends;
}

lc_handle* Scene::listen(Reaction on_connection, const char* path, int backlog) {
  using Context = std::pair<Scene*, Reaction>;
  const auto accept = [](void* user, lc_status status, lc_handle* stream) {
    static_cast<Context*>(user)->first->accepted = stream;
    react_to(&static_cast<Context*>(user)->second, status);
  };
  Context* context = kept(Context(this, std::move(on_connection)));
  lc_handle* listener = nullptr;
  address.port = 0;
  note_refusal(path != nullptr
                   ? wrapped().unix_sockets.listen(loop, path, backlog, accept, context, &listener)
                   : api().tcp_listen(loop, &address, backlog, accept, context, &listener));
  if (listener != nullptr && path == nullptr) api().tcp_address(listener, 0, &address);
  return listener;
}

lc_handle* Scene::connect(Reaction on_connect, const char* path) const {
  Reaction* user = kept(std::move(on_connect));
  lc_handle* stream = nullptr;
  note_refusal(path != nullptr ? wrapped().unix_sockets.connect(loop, path, react_to, user, &stream)
                               : api().tcp_connect(loop, &address, react_to, user, &stream));
  return stream;
}

lc_handle* Scene::udp() {
  lc_handle* socket = nullptr;
  address.port = 0;
  note_refusal(wrapped().udp.open(loop, &address, &socket));
  wrapped().udp.address(socket, &address);
  return socket;
}

lc_handle* Scene::signal(int number, Reaction on_signal) const {
  lc_handle* watcher = nullptr;
  note_refusal(wrapped().signals.open(loop, number, react, kept(std::move(on_signal)), &watcher));
  return watcher;
}

lc_handle* Scene::watch(int descriptor, int events, Reaction on_ready) const {
  const auto report = [](void* user, lc_status status, int found) {
    react_to(user, status != LC_OK ? status : found);
  };
  lc_handle* watcher = nullptr;
  note_refusal(wrapped().descriptors.watch_open(loop, descriptor, report, kept(std::move(on_ready)),
                                                &watcher));
  if (watcher != nullptr) note_refusal(wrapped().descriptors.watch_start(watcher, events));
  return watcher;
}

lc_handle* Scene::bind(uint16_t port) const {
  const lc_address local = {.ip = "127.0.0.1", .port = port};
  lc_handle* socket = nullptr;
  note_refusal(wrapped().tcp_sockets.bind(loop, &local, &socket));
  return socket;
}

lc_handle* Scene::spawn(const char* command, Reaction on_exit, lc_spawn_options options) const {
  const std::array<const char*, 4> arguments = {"sh", "-c", command, nullptr};
  if (options.file == nullptr) options.file = "/bin/sh";
  options.arguments = arguments.data();
  const auto end = [](void* user, int32_t code, int32_t number) {
    react_to(user, number != 0 ? -number : code);
  };
  lc_child child{};
  note_refusal(wrapped().processes.spawn(loop, &options, end, kept(std::move(on_exit)), &child));
  return child.process;
}

void close(lc_handle* handle, Reaction on_close) {
  api().close(handle, react, kept(std::move(on_close)));
}

void connect(lc_handle* socket, const lc_address& peer, Reaction on_connect) {
  note_refusal(wrapped().tcp_sockets.connect(socket, &peer, react_to, kept(std::move(on_connect))));
}

void read(lc_handle* stream, Reaction on_read) {
  note_refusal(api().read_start(stream, react_to<int64_t, const char*>, kept(std::move(on_read))));
}

void write(lc_handle* stream, size_t size, Reaction on_written) {
  note_refusal(api().write(stream, zeros(), size, react_to, kept(std::move(on_written))));
}

void shutdown(lc_handle* stream, Reaction on_shutdown) {
  note_refusal(api().shutdown(stream, react_to, kept(std::move(on_shutdown))));
}

void receive(lc_handle* socket, Reaction on_datagram) {
  constexpr auto callback = react_to<int64_t, const char*, const lc_address*>;
  note_refusal(wrapped().udp.receive_start(socket, callback, kept(std::move(on_datagram))));
}

void send(lc_handle* socket, const lc_address* to, size_t size, Reaction on_sent) {
  note_refusal(wrapped().udp.send(socket, to, zeros(), size, react_to, kept(std::move(on_sent))));
}

}  // namespace faults

int main(int count, char** arguments) {
  using faults::Registration;
  std::signal(SIGPIPE, SIG_IGN);
  if (count == 3) Registration::call(Registration::Part::fault, arguments[2]);
  const bool found = count == 3 && Registration::call(Registration::Part::witness, arguments[1]);
  if (!found) std::fputs("there is no such witness\n", stderr);
  std::_Exit(found ? 0 : 2);
}
