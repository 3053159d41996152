// I/O completion ports, for Windows. Wanted input is always an overlapped operation in flight, and
// its outcome is held until the core collects it. Output goes at once if it can, which NET-5 needs,
// and otherwise as an overlapped send of a copy. Time-outs are rounded up to whole milliseconds.
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "clock.hpp"
#include "driver/iocp_channel.hpp"

namespace refloop::detail {
namespace {

OverlappedChannel& overlapped(Channel& channel) { return static_cast<OverlappedChannel&>(channel); }

Status last_system_error() { return translate_error(static_cast<int>(GetLastError())); }

class IocpDriver final : public Driver {
 public:
  IocpDriver() : port_(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1)) {
    if (port_ == nullptr) throw Error(last_system_error(), "CreateIoCompletionPort");
  }

  ~IocpDriver() override {
    for (free_closed(); !closed_.empty(); free_closed()) dequeue(INFINITE);
    CloseHandle(port_);
  }

  Result<Channel*> open(Socket socket, ChannelKind kind) override {
    auto channel = std::make_unique<OverlappedChannel>(socket, kind);
    const auto key = reinterpret_cast<ULONG_PTR>(channel.get());
    if (CreateIoCompletionPort(reinterpret_cast<HANDLE>(socket), port_, key, 0) == nullptr) {
      return last_system_error();
    }
    return channel.release();
  }

  void update(Channel& channel) override { list(overlapped(channel)); }

  void close(Channel& channel) override {
    overlapped(channel).close();
    closed_.emplace_back(&overlapped(channel));
  }

  std::span<const Event> wait(int64_t timeout_ns) override {
    free_closed();
    bool has_outcomes = woken_;
    for (OverlappedChannel* channel : listed_) {
      channel->start_input();
      has_outcomes = has_outcomes || channel->ready() != 0;
    }
    // Emptying the port finds all that has happened. It ends, since nothing new is started here.
    auto timeout_ms = static_cast<DWORD>(has_outcomes ? 0 : to_ms_rounding_up(timeout_ns));
    while (dequeue(std::exchange(timeout_ms, 0))) {
    }
    return make_batch();
  }

  void wake() override { PostQueuedCompletionStatus(port_, 0, 0, nullptr); }

  Result<std::string_view> read(Channel& channel) override {
    Operation& input = overlapped(channel).input;
    if (input.idle()) return Driver::read(channel);
    const Result<size_t> first = input.collect();
    if (!first) return first.status();
    if (*first == 0) return Status::end_of_stream;
    std::memcpy(read_buffer(), input.buffer.data(), *first);
    // The operation ended at the first bytes, and more may have come since.
    const Result<size_t> rest =
        receive_bytes(channel.socket, {read_buffer() + *first, read_size - *first});
    if (!rest && rest.status() != Status::would_block) input.end(rest);
    return std::string_view(read_buffer(), *first + *rest);
  }

  Result<std::string_view> receive(Channel& channel, SocketAddress& sender) override {
    const Result<std::string_view> bytes = collect_datagram(overlapped(channel), sender);
    if (bytes.status() != Status::connection_reset &&
        bytes.status() != Status::connection_refused) {
      return bytes;
    }
    // Windows tells any socket that a datagram found no listener; POSIX only a connected one.
    return peer_address_of(channel.socket) ? Status::connection_refused : Status::would_block;
  }

  Result<Socket> accept(Channel& channel) override {
    if (overlapped(channel).input.idle()) return Driver::accept(channel);
    return overlapped(channel).collect_connection();
  }

  Status connect(Channel& channel, const SocketAddress& peer) override {
    return overlapped(channel).start_connecting(peer);
  }

  Status connect_result(Channel& channel) override {
    list(overlapped(channel));
    return overlapped(channel).collect_connect();
  }

  Result<size_t> write(Channel& channel, std::string_view bytes) override {
    return send(channel, bytes, nullptr);
  }

  Result<size_t> send(Channel& channel, std::string_view bytes, const SocketAddress* to) override {
    Operation& output = overlapped(channel).output;
    if (output.idle()) {
      const Result<size_t> sent = Driver::send(channel, bytes, to);
      if (sent.status() != Status::would_block) return sent;
      overlapped(channel).start_sending(bytes, to);
    }
    list(overlapped(channel));
    return output.collect();
  }

 private:
  void list(OverlappedChannel& channel) {
    if (!std::exchange(channel.listed, true)) listed_.push_back(&channel);
  }

  Result<std::string_view> collect_datagram(OverlappedChannel& channel, SocketAddress& sender) {
    if (channel.input.idle()) return Driver::receive(channel, sender);
    const Result<size_t> size = channel.input.collect();
    if (!size) return size.status();
    sender = channel.sender;
    return std::string_view(channel.input.buffer.data(), *size);
  }

  void free_closed() {
    if (closed_.empty()) return;
    std::erase_if(listed_, [](const OverlappedChannel* channel) { return channel->closed(); });
    std::erase_if(closed_, [](const auto& channel) { return !channel->lent_to_kernel(); });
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
      events_.push_back({*next, (*next)->ready()});
    }
    // Those that did not fit come first next time.
    std::rotate(listed_.begin(), next, listed_.end());
    return events_;
  }

  HANDLE port_;
  bool woken_ = false;
  std::vector<OverlappedChannel*> listed_;  // May have an outcome, or need an operation started.
  std::vector<std::unique_ptr<OverlappedChannel>> closed_;
  std::vector<Event> events_;
};

std::unique_ptr<Driver> start_iocp() { return std::make_unique<IocpDriver>(); }

}  // namespace

extern const Backend iocp_backend = {"iocp", start_iocp};

}  // namespace refloop::detail
