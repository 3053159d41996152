// Linux's io_uring.
//
// A stream that is read has one multishot receive, so a small message costs no system call of its
// own. What completes is kept with the channel until the core collects it, which is why stopping
// loses nothing. A stream that fills a buffer, ends or fails changes to a poll followed by a direct
// read, which copies less and leaves unread data where the sender feels it.
//
// A receive pays only when it shares the call that waits. A stream that is again and again the only
// one ready, in a loop that never gets to sleep, is therefore probed instead: each wait just tries
// to read it. It changes back as soon as it falls quiet or the loop would sleep.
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
  polling_wakeups,
  polling_input,
  polling_output,
  operation_count
};
enum class Progress : uint8_t { idle, in_flight, cancelling };

// A stream goes back to the multishot receive after this many small reads in a row.
constexpr uint8_t small_reads_to_recover = 4;
// It is probed after a streak of this many batches in which it is alone, each within that many
// waits of the last. One probe in vain still costs less than a receive, and two do not.
constexpr uint8_t streak_for_probing = 16;
constexpr uint64_t widest_gap_in_streak = 2;
// Bounds a wait during which more work keeps arriving.
constexpr int max_rounds = 128;

struct RingChannel : Channel {
  bool has_read_ahead() const { return !read_ahead.empty() || error != Status::ok; }
  bool in_flight() const { return operations != decltype(operations){}; }
  bool reads_ahead() const { return kind == ChannelKind::stream && direct_reads_left == 0; }
  bool is_probed() const { return streak == streak_for_probing; }
  IoBits reportable() const {
    const auto all = static_cast<IoBits>(ready | (has_read_ahead() ? io_input : 0));
    return wanted == 0 ? 0 : all & (wanted | io_broken);
  }

  std::string read_ahead;
  uint64_t streak_lasts_until = 0;  // The number of a wait.
  std::array<Progress, operation_count> operations{};
  IoBits ready = 0;  // What polls have found and no batch has yet reported.
  uint8_t direct_reads_left = 0;
  uint8_t streak = 0;
  bool peer_has_ended = false;
  bool listed = false;
};

uint64_t tag_of(RingChannel& channel, Operation operation) {
  static_assert(alignof(RingChannel) > operation_count);
  return reinterpret_cast<uintptr_t>(&channel) + operation;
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

  [[gnu::flatten, gnu::hot]] std::span<const Event> wait(int64_t timeout_ns) override {
    events_.clear();
    ++waits_;
    if (listed_.empty() && closed_.empty() && timeout_ns == 0 && !ring_.has_work()) return {};
    const bool may_sleep = !probe_listed() && timeout_ns != 0 && !ring_.has_work();
    if (may_sleep) {
      for (RingChannel* channel : listed_) channel->streak = 0;
    }
    if (settle_listed() || !may_sleep) timeout_ns = 0;
    if (timeout_ns != 0 || ring_.has_work()) enter(timeout_ns);
    // One call does only so much work, and a completion can call for another operation.
    for (int round = 0; round < max_rounds; ++round) {
      if (unsettled_) settle_listed();
      if (!ring_.has_work()) break;
      enter(0);
    }
    report_listed();
    if (events_.size() == 1 && !may_sleep) extend_streak(events_.front());
    closed_.clear();
    return events_;
  }

  bool waits_precisely() const override { return true; }
  void wake() override { eventfd_write(wakeup_counter_.get(), 1); }

  Result<std::string_view> read(Channel& base) override {
    auto& channel = static_cast<RingChannel&>(base);
    size_t size = channel.read_ahead.copy(read_buffer(), read_size);
    if (size > 0) channel.read_ahead.erase(0, size);
    if (!channel.reads_ahead() && size < read_size && channel.error == Status::ok) {
      if (size > Ring::buffer_size) channel.read_ahead.shrink_to_fit();
      const Result<size_t> more =
          read_stream(channel.socket, {read_buffer() + size, read_size - size});
      if (more && *more == 0 && size == 0) return Status::end_of_stream;
      if (more.status() != Status::would_block) channel.error = more.status();
      size += *more;
      if (size >= Ring::buffer_size || channel.peer_has_ended) {
        channel.direct_reads_left = small_reads_to_recover;
      } else {
        --channel.direct_reads_left;
      }
    }
    if (size > 0) return std::string_view(read_buffer(), size);
    return channel.error == Status::ok ? Status::would_block : channel.take_error();
  }

 private:
  void list(RingChannel& channel) {
    if (!std::exchange(channel.listed, true)) listed_.push_back(&channel);
  }

  // Returns whether any probe found something.
  bool probe_listed() {
    bool found = false;
    for (RingChannel* channel : listed_) {
      if (!channel->is_probed()) continue;
      const bool wants_input = (channel->wanted & io_input) != 0;
      if (waits_ > channel->streak_lasts_until || !wants_input || !channel->reads_ahead()) {
        channel->streak = 0;
        continue;
      }
      const Result<size_t> size = read_stream(channel->socket, {read_buffer(), Ring::buffer_size});
      if (size.status() == Status::would_block) continue;
      on_received(*channel, size.status(), {read_buffer(), *size});
      found = true;
    }
    return found;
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
    if (&channel == &wakeups_) return settle(channel, polling_wakeups, true);
    const auto awaited = static_cast<IoBits>(channel.wanted & ~channel.ready);
    const bool wants_input = (channel.wanted & io_input) != 0;
    settle(channel, receiving, wants_input && channel.reads_ahead() && !channel.is_probed());
    settle(channel, polling_input, (awaited & io_input) != 0 && !channel.reads_ahead());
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
    if (operation == polling_wakeups || (operation == polling_output && channel.peer_has_ended)) {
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
        on_received(channel, count_or_error(completion.res).status(), bytes);
      } else {
        on_polled(channel, operation, completion.res);
      }
    });
  }

  // Status::would_block means that the ring's buffers have run out.
  void on_received(RingChannel& channel, Status status, std::string_view bytes) {
    channel.read_ahead += bytes;
    if (!bytes.empty() && bytes.size() < Ring::buffer_size) return;
    if (status != Status::ok && status != Status::would_block) channel.error = status;
    if (status == Status::ok && bytes.empty()) channel.peer_has_ended = true;
    channel.direct_reads_left = small_reads_to_recover;
    unsettled_ = true;
  }

  void on_polled(RingChannel& channel, Operation operation, int result) {
    const int mask = result < 0 ? POLLERR : result;
    const IoBits direction = operation == polling_output ? io_output : io_input;
    const IoBits found = from_poll_mask(mask);
    if ((found & (direction | io_broken)) != 0) channel.ready |= direction | (found & io_broken);
    if ((mask & (POLLRDHUP | POLLHUP | POLLERR)) != 0) channel.peer_has_ended = true;
    if (operation != polling_wakeups) unsettled_ = true;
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
      __builtin_prefetch(channel.owner);
      channel.listed = ready != 0 || ((unsettled_ || channel.is_probed()) && !is_closed(channel));
      if (channel.listed) listed_[kept++] = &channel;
    }
    // Those that did not fit go first next time.
    const auto rest = listed_.erase(listed_.begin() + static_cast<ptrdiff_t>(kept),
                                    listed_.begin() + static_cast<ptrdiff_t>(place));
    if (rest == listed_.end()) return;
    std::rotate(listed_.begin(), rest, listed_.end());
    std::erase_if(listed_, [this](const RingChannel* channel) { return is_closed(*channel); });
  }

  void extend_streak(const Event& lone) {
    if (lone.channel == nullptr) return;
    auto& channel = static_cast<RingChannel&>(*lone.channel);
    if (waits_ > channel.streak_lasts_until) channel.streak = 0;
    if (!channel.is_probed()) ++channel.streak;
    channel.streak_lasts_until = waits_ + widest_gap_in_streak;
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
  uint64_t waits_ = 0;
};

std::unique_ptr<Driver> start_io_uring() { return std::make_unique<IoUringDriver>(); }

}  // namespace

extern const Backend io_uring_backend = {"io_uring", start_io_uring};

}  // namespace refloop::detail
