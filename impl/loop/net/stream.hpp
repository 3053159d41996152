// The one kind of stream. stream_setup.cpp gets it a socket, and stream.cpp moves its bytes.
#pragma once

#include <optional>
#include <vector>

#include "net/channel_handle.hpp"
#include "net/outbox.hpp"

namespace refloop::detail {

class ChannelStream final : public ChannelHandle<Stream> {
 public:
  using ChannelHandle::ChannelHandle;

  Status create_socket(int family) override;
  Status adopt(Socket socket, Access access) override;
  Status bind(const SocketAddress& local, BindOptions options) override;
  Status connect_to(const SocketAddress& peer, Callback<Status> on_connect) override;
  Status listen(int backlog, Callback<> on_connection) override;
  Result<SocketAddress> address(Side side) const override;

  void enable_passing() override { passes_sockets_ = true; }
  std::span<const Socket> waiting_sockets() const override { return waiting_sockets_; }
  using Stream::accept;
  Status accept(Stream& into) override;
  Result<Socket> take_socket() override;

  Status read_start_raw(Callback<int64_t, const char*> on_read) override;
  Status read_start_into(BufferLender lend, FilledCallback on_filled) override;
  void read_stop() override;

  Status write(std::string bytes, Callback<Status> on_written) override;
  Status write_slices(std::span<const Slice> parts, Callback<Status> on_written,
                      Socket attached) override;
  Result<size_t> try_write_slices(std::span<const Slice> parts, Socket attached) override;
  Status shutdown(Callback<Status> on_shutdown) override;

  bool reading() const override { return reading_; }
  bool readable() const override { return access_.read; }
  bool writable() const override { return access_.write; }
  size_t queued_bytes() const override { return writes_.unsent_bytes(); }
  void count_queued_bytes_in(size_t& counter) override { writes_.count_bytes_in(counter); }

  Status set_no_delay(bool enabled) override;
  Status set_keep_alive(std::optional<KeepAlive> probing) override;
  Status set_blocking(bool blocking) override;
  Status reset_on_close() override;

  // Takes over a connected, non-blocking socket, and closes it on failure.
  Status attach_connected(Socket socket);
  // The same for a channel that is open already, and wants nothing.
  void attach_connected(Channel& channel);
  // For a connection that the caller makes. The second call follows attach_connected(), or gives
  // the reason why there is none.
  void expect_connection(Callback<Status> on_connect);
  void conclude_connecting(Status status);
  // As adopt(), but it leaves the descriptor's mode alone.
  Status adopt_as_it_is(Socket socket, Access access);
  // Makes each write go on until it has ended, whatever the descriptor's mode.
  void never_queue_writes() { queues_writes_ = false; }
  // Runs while the descriptor is still open.
  void set_before_close(Callback<> before_close) { before_close_ = std::move(before_close); }

 private:
  using Request = std::optional<Callback<Status>>;

  void on_attached() override;
  void on_ready(IoBits ready) override;
  void detach() override;
  void cancel_requests() override;

  Status start_connecting(const SocketAddress& peer);
  void finish_connecting();
  void accept_one();

  Status start_reading();
  void read_available();
  void report_read(std::span<char> buffer, const Result<size_t>& size);

  Status write_refusal(Socket attached) const;
  void start_write(bool is_first);
  void flush();
  void finish_writing();
  void end_request(Request& request, Status status);

  Access access_ = {.read = false, .write = false};
  bool reading_ = false;
  bool listening_ = false;
  bool passes_sockets_ = false;
  bool queues_writes_ = true;
  Callback<int64_t, const char*> on_read_;  // For the loop's buffer, while `lend_` is empty.
  BufferLender lend_;
  FilledCallback on_filled_;
  Request on_connect_;
  Request on_shutdown_;
  Outbox writes_{core_};

  Status deferred_failure_ = Status::ok;  // Of binding or connecting.
  Callback<> on_connection_;
  std::vector<Socket> waiting_sockets_;
  Callback<> before_close_;
  bool no_delay_ = false;
  std::optional<KeepAlive> keep_alive_;
};

// A new stream for a connected, non-blocking socket, which is closed on failure.
Result<Stream*> adopt_stream(Core& core, Socket socket);

}  // namespace refloop::detail
