// A stream's reads, writes and shutdown, and the phase in which each is reported.
#include "net/stream.hpp"

#include <optional>

#include "net/channel_handle.hpp"

namespace refloop {
namespace detail {
namespace {

// A busy stream must not starve the others.
constexpr int max_reads_per_event = 32;
constexpr int max_writes_per_flush = 33;

class SocketStream final : public ChannelHandle<Stream> {
 public:
  using ChannelHandle::ChannelHandle;

  // `failure` is the outcome, if that is already known.
  void await_connection(Callback<Status> on_connect, Status failure) {
    core_.begin_request();
    on_connect_ = std::move(on_connect);
    connect_failure_ = failure;
    if (failure == Status::ok) {
      want_output(true);
    } else {
      core_.defer(*this);
    }
  }

  Status read_start_raw(Callback<int64_t, const char*> on_read) override {
    if (closing()) return Status::invalid_argument;
    if (!readable_) return Status::not_connected;
    on_read_ = std::move(on_read);
    want_input(true);
    return Status::ok;
  }

  void read_stop() override {
    if (!closing()) want_input(false);
  }

  Status write(std::string bytes, Callback<Status> on_written) override {
    return add_write(std::move(bytes), "", std::move(on_written));
  }

  Status write_borrowed(std::string_view bytes, Callback<Status> on_written) override {
    return add_write({}, bytes, std::move(on_written));
  }

  [[gnu::hot]] int64_t try_write_raw(std::string_view bytes) override {
    const bool must_wait = seldom(on_connect_.has_value() || writes_.has_waiting());
    const Status refusal = must_wait ? Status::would_block : write_refusal();
    if (seldom(refusal != Status::ok)) return static_cast<int64_t>(refusal);
    const Result<size_t> size = Driver::try_write(*channel_, bytes);
    return size ? static_cast<int64_t>(*size) : static_cast<int64_t>(size.status());
  }

  // It is carried out in a pending pass, or after the last write (NET-7).
  Status shutdown(Callback<Status> on_shutdown) override {
    if (closing() || !writable_) return Status::not_connected;
    writable_ = false;
    core_.begin_request();
    on_shutdown_ = std::move(on_shutdown);
    if (!on_connect_.has_value() && !writes_.has_waiting()) core_.defer(*this);
    return Status::ok;
  }

  Status set_no_delay(bool enabled) override {
    if (closing()) return Status::bad_descriptor;
    return set_socket_no_delay(channel_->socket, enabled);
  }

 private:
  using Request = std::optional<Callback<Status>>;

  [[gnu::hot]] void on_ready(IoBits ready) override {
    if (seldom(on_connect_.has_value())) {
      finish_connecting();
      return;
    }
    if ((ready & io_input) != 0) read_available();
    if (usually((ready & io_output) == 0) || closing()) return;
    flush();
    writes_.report_ended();
    if (closing() || writes_.has_waiting()) return;
    want_output(false);
    if (on_shutdown_.has_value()) end_request(on_shutdown_, end_sending(channel_->socket));
  }

  void finish_connecting() {
    const Status status =
        connect_failure_ != Status::ok ? connect_failure_ : driver().connect_result(*channel_);
    if (status == Status::would_block && connect_failure_ == Status::ok) return;
    want_output(status == Status::ok && (writes_.has_waiting() || on_shutdown_.has_value()));
    end_request(on_connect_, status);
    if (status != Status::ok && !closing()) cancel_requests();
  }

  // A short read ends the event, so an end of stream behind it is seen a turn later (NET-4).
  [[gnu::always_inline]] void read_available() {
    for (int count = 0; count < max_reads_per_event && active(); ++count) {
      const Result<std::string_view> bytes = driver().read(*channel_);
      if (bytes.status() == Status::would_block) return;
      if (!bytes) {
        if (bytes.status() != Status::end_of_stream) readable_ = writable_ = false;
        want_input(false);
      }
      on_read_(bytes ? std::ssize(*bytes) : static_cast<int64_t>(bytes.status()), bytes->data());
      if (usually(bytes->size() < Driver::read_size)) return;
    }
  }

  Status write_refusal() const {
    if (closing()) return Status::bad_descriptor;
    return writable_ ? Status::ok : Status::broken_pipe;
  }

  Status add_write(std::string owned, std::string_view borrowed, Callback<Status> on_written) {
    if (const Status refusal = write_refusal(); refusal != Status::ok) return refusal;
    const bool is_first = !writes_.has_waiting();
    writes_.add(std::move(owned), borrowed, std::move(on_written));
    if (on_connect_.has_value()) return Status::ok;
    if (is_first) {
      flush();
    } else {
      want_output(true);
    }
    return Status::ok;
  }

  // It never calls back: a write that ends here is reported by a pending pass at the latest
  // (LOOP-5, NET-5).
  void flush() {
    for (int count = 0; count < max_writes_per_flush && writes_.has_waiting(); ++count) {
      std::string_view& unsent = writes_.front().unsent;
      const Result<size_t> written = driver().write(*channel_, unsent);
      unsent.remove_prefix(*written);
      if (written ? !unsent.empty() : written.status() == Status::would_block) {
        want_output(true);
        return;
      }
      writes_.end_front(written.status());
      core_.defer(*this);
      if (!written) {
        want_output(false);
        return;
      }
    }
  }

  // CLOSE-3
  void cancel_requests() override {
    end_request(on_connect_, Status::cancelled);
    writes_.cancel_waiting();
    writes_.report_ended();
    end_request(on_shutdown_, Status::cancelled);
  }

  void end_request(Request& request, Status status) {
    if (!request.has_value()) return;
    const Callback<Status> on_done = std::move(*request);
    request.reset();
    core_.end_request();
    on_done(status);
  }

  Callback<int64_t, const char*> on_read_;
  bool readable_ = true;
  bool writable_ = true;
  Status connect_failure_ = Status::ok;
  Request on_connect_;
  Request on_shutdown_;
  Outbox<OutgoingBytes> writes_{core_};
};

}  // namespace

Result<Stream*> adopt_stream(Core& core, Socket socket) {
  const Result<Channel*> channel = core.open_channel(socket, ChannelKind::stream);
  if (!channel) return channel.status();
  return &core.make_handle<SocketStream>(**channel);
}

Result<Stream*> connect_stream(Core& core, const SocketAddress& peer, LateFailures late,
                               Callback<Status> on_connect) {
  const Result<Channel*> channel = open_channel_for(core, peer, ChannelKind::stream);
  if (!channel) return channel.status();
  const Status status = core.driver->connect(**channel, peer);
  if (status != Status::ok && status != Status::connection_refused && late != LateFailures::all) {
    core.close_channel(**channel);
    return status;
  }
  auto& stream = core.make_handle<SocketStream>(**channel);
  stream.await_connection(std::move(on_connect), status);
  return &stream;
}

}  // namespace detail

Result<Stream*> Stream::connect(Loop& loop, const Address& peer, Callback<Status> on_connect) {
  const Result<detail::SocketAddress> address = detail::SocketAddress::parse(peer);
  if (!address) return address.status();
  return connect_stream(loop.core(), *address, detail::LateFailures::refusal,
                        std::move(on_connect));
}

Result<std::array<Stream*, 2>> Stream::open_pair(Loop& loop) {
  const Result<std::array<detail::Socket, 2>> sockets = detail::open_socket_pair();
  if (!sockets) return sockets.status();
  const Result<Stream*> first = adopt_stream(loop.core(), (*sockets)[0]);
  const Result<Stream*> second = adopt_stream(loop.core(), (*sockets)[1]);
  if (first && second) return std::array{*first, *second};
  if (first) (*first)->close();
  if (second) (*second)->close();
  return first ? second.status() : first.status();
}

}  // namespace refloop
