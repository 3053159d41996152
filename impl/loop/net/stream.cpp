// A stream's reads, writes and shutdown, and the phase in which each is reported.
#include "net/stream.hpp"

namespace refloop::detail {
namespace {

// A busy stream must not starve the others.
constexpr int max_reads_per_event = 32;
constexpr int max_writes_per_flush = 33;

}  // namespace

// A stream that is ready both ways is read first (NET-6).
void ChannelStream::on_ready(IoBits ready) {
  assert(!closing());
  if (listening_) return accept_one();
  if (on_connect_.has_value()) return finish_connecting();

  if ((ready & (io_input | io_error)) != 0) read_available();
  if ((ready & (io_input | io_hangup)) == io_hangup && reading_) {
    read_stop();
    report_read({}, Status::end_of_stream);
  }
  if ((ready & (io_output | io_error | io_hangup)) == 0 || closing()) return;
  flush();
  writes_.report_ended();
  if (!writes_.has_waiting()) finish_writing();
}

Status ChannelStream::read_start_raw(Callback<int64_t, const char*> on_read) {
  if (const Status status = start_reading(); status != Status::ok) return status;
  lend_ = {};
  on_read_ = std::move(on_read);
  return Status::ok;
}

Status ChannelStream::read_start_into(BufferLender lend, FilledCallback on_filled) {
  if (!lend) return Status::invalid_argument;
  if (const Status status = start_reading(); status != Status::ok) return status;
  lend_ = std::move(lend);
  on_filled_ = std::move(on_filled);
  return Status::ok;
}

Status ChannelStream::start_reading() {
  if (closing()) return Status::invalid_argument;
  if (reading_) return Status::ok;
  if (!access_.read) return Status::not_connected;
  reading_ = true;
  want(io_input, true);
  set_active(true);
  return Status::ok;
}

void ChannelStream::read_stop() {
  if (!std::exchange(reading_, false)) return;
  want(io_input, false);
  set_active(false);
}

// A short read ends the event, so an end of stream behind it is seen a turn later (NET-4).
void ChannelStream::read_available() {
  for (int count = 0; count < max_reads_per_event && reading_; ++count) {
    std::span<char> buffer = lend_ ? std::span<char>() : core_.sockets.read_buffer();
    lend_(buffer);
    if (buffer.empty()) return report_read(buffer, Status::no_buffer_space);
    if (!reading_) return report_read(buffer, Status::would_block);  // The lender has stopped it.

    const Result<size_t> size = passes_sockets_
                                    ? read_with_sockets(channel_->socket, buffer, waiting_sockets_)
                                    : driver().read(*channel_, buffer);
    if (size && *size == 0) {
      read_stop();
      return report_read(buffer, Status::end_of_stream);
    }
    const bool failed = !size && size.status() != Status::would_block;
    if (failed) access_ = {.read = false, .write = false};
    report_read(buffer, size);
    if (failed) read_stop();
    if (*size < buffer.size()) return;
  }
}

void ChannelStream::report_read(std::span<char> buffer, const Result<size_t>& size) {
  if (lend_) {
    on_filled_(buffer, size);
  } else if (size) {
    on_read_(static_cast<int64_t>(*size), buffer.data());
  } else if (size.status() != Status::would_block) {
    on_read_(static_cast<int64_t>(size.status()), nullptr);
  }
}

Status ChannelStream::write_refusal(Socket attached) const {
  if (channel_ == nullptr) return Status::bad_descriptor;
  if (!access_.write) return Status::broken_pipe;
  return attached == no_socket || passes_sockets_ ? Status::ok : Status::invalid_argument;
}

Result<size_t> ChannelStream::try_write_slices(std::span<const Slice> parts, Socket attached) {
  if (on_connect_.has_value() || queued_bytes() > 0) return Status::would_block;
  if (const Status refusal = write_refusal(attached); refusal != Status::ok) return refusal;
  return driver().try_write(*channel_, parts, attached);
}

Status ChannelStream::write(std::string bytes, Callback<Status> on_written) {
  if (const Status refusal = write_refusal(no_socket); refusal != Status::ok) return refusal;
  const bool is_first = queued_bytes() == 0;
  writes_.add(std::move(bytes), std::move(on_written));
  start_write(is_first);
  return Status::ok;
}

Status ChannelStream::write_slices(std::span<const Slice> parts, Callback<Status> on_written,
                                   Socket attached) {
  if (const Status refusal = write_refusal(attached); refusal != Status::ok) return refusal;
  // Its owner may close the original while the write waits.
  const Result<Socket> copy = attached == no_socket ? no_socket : duplicate(attached);
  if (!copy) return copy.status();
  const bool is_first = queued_bytes() == 0;
  writes_.add(parts, std::move(on_written)).attached = *copy;
  start_write(is_first);
  return Status::ok;
}

void ChannelStream::start_write(bool is_first) {
  if (on_connect_.has_value()) return;
  if (is_first) {
    flush();
  } else {
    want(io_output, true);
  }
}

// It never calls back: a write that ends here is reported by a pending pass at the latest
// (LOOP-5, NET-5).
void ChannelStream::flush() {
  for (int ended = 0; ended < max_writes_per_flush && writes_.has_waiting();) {
    const Outgoing& request = writes_.waiting().front();
    const Result<size_t> written = driver().write(*channel_, request.unsent(), request.attached);
    const bool has_ended =
        written ? writes_.advance_front(*written) : written.status() != Status::would_block;
    if (!has_ended) {
      if (queues_writes_) return want(io_output, true);
      continue;
    }
    writes_.end_front(written.status());
    core_.defer(*this);
    ++ended;
    if (!written) return want(io_output, false);
  }
}

// It is carried out in a pending pass, or after the last write (NET-7).
Status ChannelStream::shutdown(Callback<Status> on_shutdown) {
  if (!access_.write || on_shutdown_.has_value()) return Status::not_connected;
  access_.write = false;
  core_.begin_request();
  on_shutdown_ = std::move(on_shutdown);
  if (!on_connect_.has_value() && !writes_.has_waiting()) core_.defer(*this);
  return Status::ok;
}

// If the last write's callback has closed the stream, the shutdown is cancelled here and now.
void ChannelStream::finish_writing() {
  assert(!writes_.has_waiting());
  want(io_output, false);
  if (!on_shutdown_.has_value()) return;
  end_request(on_shutdown_,
              closing() ? Status::cancelled : driver().shut_down(*channel_, access_.read));
}

// CLOSE-3
void ChannelStream::cancel_requests() {
  // As in libuv, the stream still counts as connecting during this callback.
  if (on_connect_.has_value()) {
    core_.end_request();
    (*on_connect_)(Status::cancelled);
    on_connect_.reset();
  }
  writes_.cancel_waiting();
  writes_.report_ended();
  finish_writing();
  assert(queued_bytes() == 0);
}

void ChannelStream::end_request(Request& request, Status status) {
  if (!request.has_value()) return;
  const Callback<Status> on_done = std::move(*request);
  request.reset();
  core_.end_request();
  on_done(status);
}

}  // namespace refloop::detail
