// Linux's io_uring.
//
// A stream that is read has one multishot receive, so a small message costs no system call of its
// own. What completes is kept with the channel until the core collects it, which is why stopping
// loses nothing. A stream that fills a buffer, ends or fails changes to a poll followed by a direct
// read, which copies less and leaves unread data where the sender feels it.
//
// A receive pays only when it shares the call that waits. A stream that is again and again the only
// one ready therefore changes to a multishot poll, which reports edges alone. It changes back as
// soon as it falls quiet, so that no missed edge can leave data behind.
//
// Accepts, datagrams and blocked writes always poll first. Done ahead by the kernel, they would
// show: a connection would be taken from a listener that is then closed, or bytes would be sent
// after their write was cancelled. So the kernel never holds memory of the caller's.
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "driver/driver.hpp"
#include "linux/ring.hpp"
#include "linux/stream_calls.hpp"
#include "poller/poll_bits.hpp"
#include "posix/descriptor.hpp"

namespace refloop::detail {
namespace {

enum Operation : uint8_t {
  receiving,
  polling_edges,
  polling_input,
  polling_output,
  operation_count
};
enum class Progress : uint8_t { idle, in_flight, cancelling };

// A stream goes back to the multishot receive after this many small reads in a row.
constexpr uint8_t small_reads_to_recover = 4;
// It polls for edges after being alone in this many batches, until it misses that many waits.
constexpr uint8_t lone_batches_for_edges = 16;
constexpr uint8_t quiet_waits_on_edges = 4;
// Bounds a wait during which more work keeps arriving.
constexpr int max_rounds = 128;

struct RingChannel : Channel {
  bool has_read_ahead() const { return !read_ahead.empty() || error != Status::ok; }
  bool in_flight() const { return operations != decltype(operations){}; }
  Operation input_operation() const {
    if (kind != ChannelKind::stream || direct_reads_left > 0) return polling_input;
    return edge_waits_left > 0 ? polling_edges : receiving;
  }
  IoBits reportable() const {
    const auto all = static_cast<IoBits>(ready | (has_read_ahead() ? io_input : 0));
    return wanted == 0 ? 0 : all & (wanted | io_broken);
  }

  std::string read_ahead;
  Status error = Status::ok;  // It follows the bytes that were read ahead.
  std::array<Progress, operation_count> operations{};
  IoBits ready = 0;  // What polls have found and no batch has yet reported.
  uint8_t direct_reads_left = 0;
  uint8_t lone_batches = 0;
  uint8_t edge_waits_left = 0;
  bool peer_has_ended = false;
  bool listed = false;
};

uint64_t tag_of(RingChannel& channel, Operation operation) {
  static_assert(alignof(RingChannel) > operation_count);
  return reinterpret_cast<uintptr_t>(&channel) + operation;
}

Status take_error(Channel& channel) {
  return std::exchange(static_cast<RingChannel&>(channel).error, Status::ok);
}

class IoUringDriver final : public Driver {
 public:
  IoUringDriver() {
    wakeups_.socket = wakeup_counter_.get();
    wakeups_.wanted = io_input;
    update(wakeups_);
  }

  Result<Channel*> open(Socket socket, ChannelKind kind) override {
    auto channel = std::make_unique<RingChannel>(RingChannel{{socket, kind}});
    return (channels_[socket] = std::move(channel)).get();
  }

  void update(Channel& channel) override {
    list(static_cast<RingChannel&>(channel));
    unsettled_ = true;
  }

  // An operation holds the socket open, so all must end before the peer can see the close.
  void close(Channel& base) override {
    auto& channel = static_cast<RingChannel&>(base);
    settle(channel);
    while (channel.in_flight()) enter(no_timeout);
    // The kernel would have done this, had the bytes still been its own.
    if (!channel.read_ahead.empty()) reset_on_close(channel.socket);
    close_socket(channel.socket);
    closed_.push_back(std::move(channels_.extract(channel.socket).mapped()));
  }

  [[gnu::flatten]] std::span<const Event> wait(int64_t timeout_ns) override {
    events_.clear();
    if (listed_.empty() && closed_.empty() && timeout_ns == 0 && !ring_.has_work()) return {};
    const bool may_sleep = timeout_ns != 0 && !ring_.has_work();
    for (RingChannel* channel : listed_) {
      if (channel->edge_waits_left == 0) continue;
      channel->edge_waits_left = may_sleep ? 0 : channel->edge_waits_left - 1;
    }
    if (settle_listed()) timeout_ns = 0;
    if (timeout_ns != 0 || ring_.has_work()) enter(timeout_ns);
    // One call does only so much work, and a completion can call for another operation.
    for (int round = 0; round < max_rounds; ++round) {
      if (unsettled_) settle_listed();
      if (!ring_.has_work()) break;
      enter(0);
    }
    report_listed();
    count_lone_batches(events_.size() == 1 && !may_sleep);
    closed_.clear();
    return events_;
  }

  bool waits_precisely() const override { return true; }
  void wake() override { eventfd_write(wakeup_counter_.get(), 1); }

  Result<std::string_view> read(Channel& base) override {
    auto& channel = static_cast<RingChannel&>(base);
    size_t size = channel.read_ahead.copy(read_buffer(), read_size);
    if (size > 0) channel.read_ahead.erase(0, size);
    if (channel.input_operation() != receiving && size < read_size && channel.error == Status::ok) {
      if (size > Ring::buffer_size) channel.read_ahead.shrink_to_fit();
      const Result<size_t> more =
          read_stream(channel.socket, {read_buffer() + size, read_size - size});
      if (more && *more == 0 && size == 0) return Status::end_of_stream;
      if (more.status() != Status::would_block) channel.error = more.status();
      size += *more;
      if (size >= Ring::buffer_size || channel.peer_has_ended) {
        channel.direct_reads_left = small_reads_to_recover;
      } else if (channel.direct_reads_left > 0) {
        --channel.direct_reads_left;
      }
    }
    if (size > 0) return std::string_view(read_buffer(), size);
    return channel.error == Status::ok ? Status::would_block : take_error(channel);
  }

  // A socket reports an error once, to whichever call comes first, and that may be the receive.
  Status connect_result(Channel& channel) override {
    const Status error = take_error(channel);
    return error != Status::ok ? error : Driver::connect_result(channel);
  }

  Result<size_t> try_write(Channel& channel, std::string_view bytes) override {
    const Status error = take_error(channel);
    return error != Status::ok ? error : write_stream(channel.socket, bytes);
  }

 private:
  void list(RingChannel& channel) {
    if (!std::exchange(channel.listed, true)) listed_.push_back(&channel);
  }

  // Returns whether any has something to report already.
  bool settle_listed() {
    unsettled_ = false;
    bool found = false;
    // NOLINTNEXTLINE(modernize-loop-convert): a full submission queue can make the list grow.
    for (size_t i = 0; i < listed_.size(); ++i) {
      settle(*listed_[i]);
      found = found || listed_[i]->reportable() != 0;
    }
    return found || unsettled_;
  }

  // Starts and cancels operations to match what the core wants.
  void settle(RingChannel& channel) {
    const auto awaited = static_cast<IoBits>(channel.wanted & ~channel.ready);
    const Operation input = &channel == &wakeups_ ? polling_edges : channel.input_operation();
    const bool wants_input = (channel.wanted & io_input) != 0;
    settle(channel, receiving, input == receiving && wants_input);
    settle(channel, polling_edges, input == polling_edges && wants_input);
    settle(channel, polling_input, input == polling_input && (awaited & io_input) != 0);
    settle(channel, polling_output, (awaited & io_output) != 0);
  }

  void settle(RingChannel& channel, Operation operation, bool needed) {
    const Progress wrong = needed ? Progress::idle : Progress::in_flight;
    if (channel.operations[operation] == wrong) submit(channel, operation, needed);
  }

  // Starts the operation if it is needed, and otherwise cancels it.
  [[gnu::noinline]] void submit(RingChannel& channel, Operation operation, bool needed) {
    channel.operations[operation] = needed ? Progress::in_flight : Progress::cancelling;
    io_uring_sqe* submission = nullptr;
    while ((submission = ring_.next_submission()) == nullptr) {
      enter(0);
      unsettled_ = true;
    }
    if (needed) {
      prepare(*submission, channel, operation);
    } else {
      io_uring_prep_cancel64(submission, tag_of(channel, operation), 0);
    }
    io_uring_sqe_set_data64(submission, needed ? tag_of(channel, operation) : 0);
  }

  void prepare(io_uring_sqe& submission, RingChannel& channel, Operation operation) {
    if (operation == receiving) {
      io_uring_prep_recv_multishot(&submission, channel.socket, nullptr, 0, 0);
      submission.flags |= IOSQE_BUFFER_SELECT;
      submission.buf_group = Ring::buffer_group;
      return;
    }
    // A multishot poll reports only changes. That spares reading the wake-up counter, and waiting
    // for output needs it once the peer has ended, which completes any single poll at once.
    const unsigned mask = operation == polling_output ? POLLOUT : POLLIN;
    if (operation == polling_edges || (operation == polling_output && channel.peer_has_ended)) {
      io_uring_prep_poll_multishot(&submission, channel.socket, mask);
    } else {
      io_uring_prep_poll_add(&submission, channel.socket, mask);
    }
  }

  // Harvesting after every call is what makes a direct read safe beside a receive.
  void enter(int64_t timeout_ns) {
    ring_.enter(timeout_ns);
    ring_.harvest([this](const io_uring_cqe& completion, std::string_view bytes) {
      if (completion.user_data == 0) return;
      const auto operation = static_cast<Operation>(completion.user_data % alignof(RingChannel));
      auto& channel = *reinterpret_cast<RingChannel*>(completion.user_data - operation);
      list(channel);
      if ((completion.flags & IORING_CQE_F_MORE) == 0) {
        channel.operations[operation] = Progress::idle;
        unsettled_ = true;
      }
      if (completion.res == -ECANCELED) return;
      if (operation == receiving) {
        on_received(channel, completion.res, bytes);
      } else {
        on_polled(channel, operation, completion.res);
      }
    });
  }

  void on_received(RingChannel& channel, int result, std::string_view bytes) {
    channel.read_ahead += bytes;
    if (result > 0 && bytes.size() < Ring::buffer_size) return;
    if (result < 0 && result != -ENOBUFS) channel.error = translate_error(-result);
    if (result == 0) channel.peer_has_ended = true;
    channel.direct_reads_left = small_reads_to_recover;
    unsettled_ = true;
  }

  void on_polled(RingChannel& channel, Operation operation, int result) {
    const int mask = result < 0 ? POLLERR : result;
    const IoBits direction = operation == polling_output ? io_output : io_input;
    const IoBits found = from_poll_mask(mask);
    if ((found & (direction | io_broken)) != 0) channel.ready |= direction | (found & io_broken);
    if ((mask & (POLLRDHUP | POLLHUP | POLLERR)) != 0) channel.peer_has_ended = true;
    if (operation != polling_edges) unsettled_ = true;
  }

  // A channel that is reported stays listed, since the core may leave something uncollected.
  void report_listed() {
    size_t kept = 0;
    size_t place = 0;
    for (; place < listed_.size() && events_.size() < max_batch; ++place) {
      RingChannel& channel = *listed_[place];
      const IoBits ready = channel.reportable();
      channel.ready = 0;
      if (ready != 0) events_.push_back({&channel == &wakeups_ ? nullptr : &channel, ready});
      channel.listed =
          ready != 0 || ((unsettled_ || channel.edge_waits_left > 0) && !is_closed(channel));
      if (channel.listed) listed_[kept++] = &channel;
    }
    // Those that did not fit go first next time.
    const auto rest = listed_.erase(listed_.begin() + static_cast<ptrdiff_t>(kept),
                                    listed_.begin() + static_cast<ptrdiff_t>(place));
    if (rest == listed_.end()) return;
    std::rotate(listed_.begin(), rest, listed_.end());
    std::erase_if(listed_, [this](const RingChannel* channel) { return is_closed(*channel); });
  }

  void count_lone_batches(bool lone) {
    for (const Event& event : events_) {
      if (event.channel == nullptr) continue;
      auto& channel = static_cast<RingChannel&>(*event.channel);
      __builtin_prefetch(channel.owner);
      if (!lone) {
        channel.lone_batches = 0;
      } else if (channel.edge_waits_left > 0 || ++channel.lone_batches == lone_batches_for_edges) {
        channel.lone_batches = 0;
        channel.edge_waits_left = quiet_waits_on_edges;
      }
    }
  }

  bool is_closed(const RingChannel& channel) const {
    return channel.owner == nullptr && &channel != &wakeups_;
  }

  Descriptor wakeup_counter_ =
      Descriptor::or_throw(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd");
  RingChannel wakeups_;
  Ring ring_;
  std::unordered_map<Socket, std::unique_ptr<RingChannel>> channels_;
  std::vector<std::unique_ptr<RingChannel>> closed_;
  std::vector<RingChannel*> listed_;  // All that may need an operation or have an event.
  bool unsettled_ = false;            // Whether one may need an operation.
  std::vector<Event> events_;
};

std::unique_ptr<Driver> start_io_uring() { return std::make_unique<IoUringDriver>(); }

}  // namespace

extern const Backend io_uring_backend = {"io_uring", start_io_uring};

}  // namespace refloop::detail
