// I/O completion ports, for Windows. Wanted input is always an overlapped operation in flight, and
// its outcome is held until the core collects it. Output goes at once if it can, which NET-5 needs,
// and otherwise as an overlapped send of a copy. Time-outs are rounded up to whole milliseconds.
#include <algorithm>
#include <array>
#include <utility>

#include "clock.hpp"
#include "driver/iocp_pipe.hpp"
#include "driver/iocp_socket.hpp"
#include "windows/pipes.hpp"

namespace refloop::detail {
namespace {

constexpr size_t closes_between_sweeps = 64;
// The kernel cancels at once. Only a layered provider that ignores CancelIoEx takes this long.
constexpr DWORD cancel_patience_ms = 1000;

OverlappedChannel& overlapped(Channel& channel) { return static_cast<OverlappedChannel&>(channel); }

// Only a socket has datagrams, or connects to an address.
SocketChannel& as_socket(Channel& channel) { return static_cast<SocketChannel&>(channel); }

std::unique_ptr<OverlappedChannel> make_channel(Socket socket, ChannelKind kind) {
  if (is_pipe(socket)) return std::make_unique<PipeChannel>(socket, kind);
  return std::make_unique<SocketChannel>(socket, kind);
}

// Windows says "aborted" when a peer that has closed answers our data with a reset.
Result<size_t> with_abort_as(Status posix_status, Result<size_t> outcome) {
  return outcome.status() == Status::connection_aborted ? posix_status : outcome;
}

class IocpDriver final : public Driver {
 public:
  IocpDriver() : port_(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1)) {
    if (port_ == nullptr) throw Error(last_error(), "CreateIoCompletionPort");
  }

  ~IocpDriver() override {
    for (free_closed(); !closed_.empty(); free_closed()) dequeue(INFINITE);
    CloseHandle(port_);
  }

  Result<Channel*> open(Socket socket, ChannelKind kind) override {
    std::unique_ptr<OverlappedChannel> channel = make_channel(socket, kind);
    const auto key = reinterpret_cast<ULONG_PTR>(channel.get());
    if (CreateIoCompletionPort(handle_of(socket), port_, key, 0) == nullptr) return last_error();
    return channel.release();
  }

  void close(Channel& channel) override {
    withdraw_event(channel);
    // Closing a socket with an operation in flight resets the connection, and the peer then loses
    // bytes that were reported as written. CancelIoEx does not wait for the operation to end.
    overlapped(channel).cancel();
    while (overlapped(channel).lent_to_kernel() && dequeue(cancel_patience_ms)) {
    }
    overlapped(channel).close();
    closed_.emplace_back(&overlapped(channel));
    // A loop that watches nothing and never sleeps does not wait.
    if (closed_.size() % closes_between_sweeps != 0) return;
    empty_port(0);
    free_closed();
  }

  std::span<const Event> wait(int64_t timeout_ns) override {
    free_closed();
    take_changes([this](Channel& channel) { list(overlapped(channel)); });
    bool has_outcomes = woken_;
    for (OverlappedChannel* channel : listed_) {
      channel->start_input();
      has_outcomes = has_outcomes || channel->ready() != 0;
    }
    empty_port(static_cast<DWORD>(has_outcomes ? 0 : to_ms_rounding_up(timeout_ns)));
    return make_batch();
  }

  void wake() override { PostQueuedCompletionStatus(port_, 0, 0, nullptr); }

  Result<size_t> read(Channel& channel, std::span<char> buffer) override {
    return with_abort_as(Status::connection_reset, collect_bytes(overlapped(channel), buffer));
  }

  Result<size_t> receive(Channel& channel, std::span<IncomingDatagram> datagrams,
                         ReceiveQueue queue) override {
    const Result<size_t> count = overlapped(channel).input.idle()
                                     ? Driver::receive(channel, datagrams, queue)
                                     : as_socket(channel).collect_datagram(datagrams.front());
    if (count.status() != Status::connection_reset &&
        count.status() != Status::connection_refused) {
      return count;
    }
    // Windows tells any socket that a datagram found no listener; POSIX only a connected one.
    return address_of(channel.socket, Side::peer) ? Status::connection_refused
                                                  : Status::would_block;
  }

  Result<Socket> accept(Channel& channel) override {
    const Result<Socket> socket = overlapped(channel).collect_connection();
    // A client that gave up before it was accepted is no fault of the listener's.
    const bool client_left = socket.status() == Status::connection_reset ||
                             socket.status() == Status::connection_aborted;
    return client_left ? Status::would_block : socket;
  }

  Status connect(Channel& channel, const SocketAddress& peer) override {
    return is_pipe(channel.socket) ? Status::not_a_socket
                                   : as_socket(channel).start_connecting(peer);
  }

  Status connect_result(Channel& channel) override {
    list(overlapped(channel));
    return overlapped(channel).collect_connect();
  }

  Result<size_t> write(Channel& channel, std::span<const Slice> parts, Socket attached) override {
    const auto at_once = [&] { return try_write(channel, parts, attached); };
    return with_abort_as(Status::broken_pipe, transmit(overlapped(channel), {parts}, at_once));
  }

  Result<size_t> try_write(Channel& channel, std::span<const Slice> parts,
                           Socket attached) override {
    if (attached != no_socket) return Status::not_supported;
    return with_abort_as(Status::broken_pipe, overlapped(channel).write_now(parts));
  }

  Status shut_down(Channel& channel, bool may_read) override {
    return overlapped(channel).shut_down(may_read);
  }

  Result<size_t> send(Channel& channel, std::span<const OutgoingDatagram> datagrams) override {
    const Result<size_t> sent = transmit(overlapped(channel), datagrams.front(),
                                         [&] { return Driver::send(channel, datagrams.first(1)); });
    return sent ? size_t{1} : sent;
  }

 private:
  static Result<size_t> collect_bytes(OverlappedChannel& channel, std::span<char> buffer) {
    if (channel.input.idle()) return channel.read_now(buffer);
    const Result<size_t> first = channel.input.collect_into(buffer);
    if (*first == 0 || *first == buffer.size()) return first;
    // The operation ended at the first bytes, and more may have come since.
    const Result<size_t> rest = channel.read_now(buffer.subspan(*first));
    if (!rest && rest.status() != Status::would_block) channel.input.end(rest);
    return *first + *rest;
  }

  template <class SendAtOnce>
  Result<size_t> transmit(OverlappedChannel& channel, const OutgoingDatagram& message,
                          SendAtOnce send_at_once) {
    if (channel.output.idle()) {
      const Result<size_t> sent = send_at_once();
      if (sent.status() != Status::would_block) return sent;
      channel.start_sending(message.parts, message.to);
    }
    list(channel);
    return channel.output.collect();
  }

  void list(OverlappedChannel& channel) {
    if (!std::exchange(channel.listed, true)) listed_.push_back(&channel);
  }

  void free_closed() {
    if (closed_.empty()) return;
    std::erase_if(listed_, [](const OverlappedChannel* channel) { return channel->closed(); });
    std::erase_if(closed_, [](const auto& channel) { return !channel->lent_to_kernel(); });
  }

  // This finds all that has happened. It ends, since nothing new is started here.
  void empty_port(DWORD timeout_ms) {
    while (dequeue(std::exchange(timeout_ms, 0))) {
    }
  }

  // Returns whether the port held anything.
  bool dequeue(DWORD timeout_ms) {
    std::array<OVERLAPPED_ENTRY, 128> entries;
    ULONG count = 0;
    if (GetQueuedCompletionStatusEx(port_, entries.data(), entries.size(), &count, timeout_ms,
                                    FALSE) == FALSE) {
      return false;
    }
    for (const OVERLAPPED_ENTRY& entry : std::span(entries).first(count)) {
      if (entry.lpOverlapped == nullptr) {
        woken_ = true;
        continue;
      }
      auto& channel = *reinterpret_cast<OverlappedChannel*>(entry.lpCompletionKey);
      channel.complete(*static_cast<Operation*>(entry.lpOverlapped));
      if (!channel.closed()) list(channel);
    }
    return true;
  }

  // A reported channel stays listed, to be reported again or have its input restarted.
  std::span<const Event> make_batch() {
    events_.clear();
    if (std::exchange(woken_, false)) events_.push_back({nullptr, 0});
    std::erase_if(listed_, [](OverlappedChannel* channel) {
      channel->listed = channel->ready() != 0;
      return !channel->listed;
    });
    auto next = listed_.begin();
    for (; next != listed_.end() && events_.size() < max_batch; ++next) {
      add_event(**next, (*next)->ready());
    }
    // Those that did not fit come first next time.
    std::rotate(listed_.begin(), next, listed_.end());
    return events_;
  }

  HANDLE port_;
  bool woken_ = false;
  std::vector<OverlappedChannel*> listed_;  // May have an outcome, or need an operation started.
  std::vector<std::unique_ptr<OverlappedChannel>> closed_;
};

std::unique_ptr<Driver> start_iocp() { return std::make_unique<IocpDriver>(); }

}  // namespace

extern const Backend iocp_backend = {"iocp", start_iocp};

}  // namespace refloop::detail
