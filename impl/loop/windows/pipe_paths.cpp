// Listening on a path and connecting to one, through named pipes.
#include <algorithm>
#include <deque>

#include "net/stream.hpp"
#include "windows/pipes.hpp"

namespace refloop {
namespace detail {
namespace {

Result<std::wstring> pipe_name_for(std::string_view path) {
  constexpr size_t longest_name = 256;
  const Result<std::wstring> given = to_wide(path);
  if (!given || path.empty()) return Status::invalid_argument;
  const Result<std::wstring> full = full_path(*given);
  if (!full) return Status::invalid_argument;
  const std::wstring_view start = std::wstring_view(*full).substr(0, pipe_prefix.size());
  const bool names_pipe = compare_ignoring_case(start, pipe_prefix) == 0 ||
                          compare_ignoring_case(start, LR"(\\.\pipe\)") == 0;
  const std::wstring name = names_pipe ? *full : std::wstring(pipe_prefix) + *full;
  if (name.size() > longest_name) return Status::invalid_argument;
  return name;
}

// A pipe has no queue of clients. Each takes an instance, which the listener then replaces.
class PipeListener final : public Listener {
 public:
  PipeListener(Core& core, std::wstring name, Callback<Stream&> on_connection)
      : Listener(core), name_(std::move(name)), on_connection_(std::move(on_connection)) {}

  Status listen(int backlog) {
    constexpr int most_instances = 8;
    while (std::ssize(slots_) < std::clamp(backlog, 1, most_instances)) {
      const Result<Channel*> instance = open_instance();
      if (!instance) return instance.status();
      slots_.emplace_back(*this).fill(**instance);
    }
    core_.set_active(*this, true);
    return Status::ok;
  }

  Result<Socket> descriptor() const override {
    if (closing()) return Status::bad_descriptor;
    return slots_.front().channel->socket;
  }

 private:
  struct Slot final : ChannelOwner {
    explicit Slot(PipeListener& its_listener) : listener(its_listener) {}

    void fill(Channel& instance) {
      channel = &instance;
      instance.owner = this;
      listener.core_.want(instance, io_input, true);
    }
    void on_ready(IoBits /*ready*/) override { listener.accept_from(*this); }

    PipeListener& listener;
    Channel* channel = nullptr;
  };

  Result<Channel*> open_instance() {
    const bool is_first = slots_.empty();
    OwnedHandle pipe = create_pipe_instance(name_, is_first ? Instance::first : Instance::further);
    if (pipe == nullptr) {
      const bool is_taken = last_error() == Status::access_denied || last_error() == Status::busy;
      return is_taken ? Status::address_in_use : last_error();
    }
    return core_.open_channel(socket_of(pipe.release()), ChannelKind::listener);
  }

  void accept_from(Slot& slot) {
    // One connection a turn (NET-3). The other instances are reported again.
    if (std::exchange(accepted_in_turn_, core_.metrics.turns) == core_.metrics.turns) return;
    Channel& connection = *slot.channel;
    const Status accepted = core_.driver->accept(connection).status();
    const Result<Channel*> successor = accepted == Status::ok ? open_instance() : accepted;
    if (!successor) {
      // This turns the client away, and frees the instance for the next.
      DisconnectNamedPipe(handle_of(connection.socket));
      return;
    }
    core_.want(connection, io_input, false);
    slot.fill(**successor);
    auto& stream = core_.make_handle<ChannelStream>();
    stream.attach_connected(connection);
    on_connection_(stream);
  }

  void detach() override {
    for (const Slot& slot : slots_) core_.close_channel(*slot.channel);
  }

  std::wstring name_;
  Callback<Stream&> on_connection_;
  std::deque<Slot> slots_;
  uint64_t accepted_in_turn_ = 0;
};

// Status::busy while every instance of the pipe has a client.
Status attach_to_pipe(ChannelStream& stream, const std::wstring& name) {
  OwnedHandle pipe = open_pipe(name);
  return pipe != nullptr ? stream.attach_connected(socket_of(pipe.release())) : last_error();
}

// Tries a busy pipe again and again. Windows's own wait for a free instance would block a thread.
class ConnectRetry {
 public:
  ConnectRetry(Loop& loop, ChannelStream& stream, std::wstring name)
      : stream_(stream), name_(std::move(name)), timer_(Timer::open(loop, [this] { retry(); })) {
    timer_.start(interval_ms);
  }

  void close() { timer_.close(); }

 private:
  static constexpr uint64_t interval_ms = 10;
  static constexpr uint64_t patience_ms = 30'000;

  void retry() {
    const Status status = attach_to_pipe(stream_, name_);
    waited_ms_ += interval_ms;
    if (status == Status::busy && waited_ms_ < patience_ms) return timer_.start(interval_ms);
    stream_.conclude_connecting(status == Status::busy ? Status::timed_out : status);
  }

  ChannelStream& stream_;
  std::wstring name_;
  Timer& timer_;
  uint64_t waited_ms_ = 0;
};

}  // namespace
}  // namespace detail

Result<Listener*> listen_on_path(Loop& loop, std::string_view path, Callback<Stream&> on_connection,
                                 int backlog) {
  const Result<std::wstring> name = detail::pipe_name_for(path);
  if (!name) return name.status();
  auto& listener = loop.core().make_handle<detail::PipeListener>(*name, std::move(on_connection));
  return detail::keep_or_close<Listener>(listener, listener.listen(backlog));
}

Result<Stream*> connect_to_path(Loop& loop, std::string_view path, Callback<Status> on_connect) {
  const Result<std::wstring> name = detail::pipe_name_for(path);
  if (!name) return name.status();
  auto& stream = loop.core().make_handle<detail::ChannelStream>();
  stream.expect_connection(std::move(on_connect));
  if (const Status status = attach_to_pipe(stream, *name); status != Status::busy) {
    stream.conclude_connecting(status);
  } else {
    stream.set_before_close(
        [retry = std::make_shared<detail::ConnectRetry>(loop, stream, *name)] { retry->close(); });
  }
  return &stream;
}

}  // namespace refloop
