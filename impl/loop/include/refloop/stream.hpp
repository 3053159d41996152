// Byte streams, and the listeners that accept them.
#pragma once

#include <refloop/socket.hpp>

#include <optional>

namespace refloop {

// The directions in which an adopted descriptor may be used.
struct Access {
  bool read = true;
  bool write = true;
};

// TCP's probing of a silent peer. Each is at least 1.
struct KeepAlive {
  unsigned idle_s = 60;
  unsigned interval_s = 1;
  unsigned probes = 10;
};

// A TCP or Unix-domain socket, a pipe, a terminal or a file. It is active while it reads or
// listens.
class Stream : public SocketHandle {
 public:
  // With Status::ok the bytes are not empty, and last until the callback returns. Reading stops
  // before Status::end_of_stream is reported, and just after an error is.
  using ReadCallback = Callback<Status, std::string_view>;
  // Hands back a lent buffer, with the count of bytes in it or the reason why there are none:
  // also Status::would_block, and Status::no_buffer_space for an empty one. An end of stream that
  // was found without reading comes with no buffer.
  using FilledCallback = Callback<std::span<char>, const Result<size_t>&>;

  // A peer's refusal arrives through `on_connect`, and the stream must still be closed.
  static Result<Stream*> connect(Loop& loop, const Address& peer, Callback<Status> on_connect);
  // Two streams, connected to each other: Unix-domain sockets, or a named pipe on Windows.
  static Result<std::array<Stream*, 2>> open_pair(Loop& loop);

  // Setting one up step by step. It must be closed even if a step fails.

  // A stream with no socket yet. The first step that needs one makes it.
  static Stream& open(Loop& loop);
  // Makes the socket now. `family` is such as AF_INET.
  virtual Status create_socket(int family) = 0;
  // Makes the descriptor non-blocking and takes it over, unless this fails. Descriptors 0 to 2 stay
  // open when the stream closes. Status::already_exists if the loop is watching it.
  virtual Status adopt(NativeSocket descriptor, Access access = {}) = 0;
  // A TCP address that is in use is reported by the next step, since some systems find out only
  // then. The process that binds a Unix-domain path removes it when it closes the stream.
  virtual Status bind(const SocketAddress& local, BindOptions options = {}) = 0;
  // As connect(). Every failure to reach a Unix-domain path arrives through `on_connect`.
  virtual Status connect_to(const SocketAddress& peer, Callback<Status> on_connect) = 0;
  // Calls back when a connection is waiting, and takes no other until that one is accepted.
  virtual Status listen(int backlog, Callback<> on_connection) = 0;

  // Sockets that wait: a listener's connection, or those that the peer has passed.

  // Makes reads collect the descriptors that the peer attaches to its writes. Unix-domain only.
  virtual void enable_passing() = 0;
  // Oldest first. They stay the stream's.
  virtual std::span<const NativeSocket> waiting_sockets() const = 0;
  // Moves the oldest to a stream that has no socket. Status::would_block if none waits.
  virtual Status accept(Stream& into) = 0;
  // The same, to a new stream.
  Result<Stream*> accept();
  // The same, but the caller gets the socket itself and must close it.
  virtual Result<NativeSocket> take_socket() = 0;

  // Reading. Starting again replaces the callback.

  Status read_start(ReadCallback on_read) {
    return read_start_raw([callback = std::move(on_read)](int64_t size, const char* bytes) {
      if (size < 0) return callback(static_cast<Status>(size), {});
      callback(Status::ok, {bytes, static_cast<size_t>(size)});
    });
  }
  // The same for a C function: it gets a count of bytes, or a Status as a negative number.
  virtual Status read_start_raw(Callback<int64_t, const char*> on_read) = 0;
  // The same, straight into the caller's memory.
  virtual Status read_start_into(BufferLender lend, FilledCallback on_filled) = 0;
  virtual void read_stop() = 0;

  // Writing. A socket whose peer has closed fails without raising SIGPIPE; a pipe raises it.

  // Writes all of `bytes`, after any earlier writes.
  virtual Status write(std::string bytes, Callback<Status> on_written = {}) = 0;
  // The same without a copy: the caller keeps `bytes` unchanged until `on_written`.
  Status write_borrowed(std::string_view bytes, Callback<Status> on_written) {
    return write_slices(std::array{Slice{bytes.data(), bytes.size()}}, std::move(on_written));
  }
  // The same for several parts, whose list need not outlast the call. The peer gets a duplicate of
  // `attached` with the first byte, which needs enable_passing().
  virtual Status write_slices(std::span<const Slice> parts, Callback<Status> on_written,
                              NativeSocket attached = no_socket) = 0;
  // How much the system took at once. Status::would_block if none, or if earlier writes wait.
  virtual Result<size_t> try_write_slices(std::span<const Slice> parts,
                                          NativeSocket attached = no_socket) = 0;
  Result<size_t> try_write(std::string_view bytes) {
    return try_write_slices(std::array{Slice{bytes.data(), bytes.size()}});
  }
  // The same for a C caller: a count of bytes, or a Status as a negative number.
  int64_t try_write_raw(std::string_view bytes) {
    const Result<size_t> size = try_write(bytes);
    return size ? static_cast<int64_t>(*size) : static_cast<int64_t>(size.status());
  }
  // Ends the sending side once the earlier writes are done. A Windows pipe of bytes, which other
  // programs' servers make, cannot end one side alone, and reports Status::not_supported.
  virtual Status shutdown(Callback<Status> on_shutdown = {}) = 0;

  // State.

  virtual bool reading() const = 0;
  virtual bool readable() const = 0;
  virtual bool writable() const = 0;
  // The bytes of unreported writes that the system has not taken.
  virtual size_t queued_bytes() const = 0;
  // Keeps that count in `counter` from now on, which must last until the close callback.
  virtual void count_queued_bytes_in(size_t& counter) = 0;

  // Options. The first two may be set before there is a socket.

  virtual Status set_no_delay(bool enabled) = 0;
  virtual Status set_keep_alive(std::optional<KeepAlive> probing) = 0;
  // While a stream blocks, a write returns only when the system has taken its bytes.
  virtual Status set_blocking(bool blocking) = 0;
  // Makes close() reset a TCP connection. Status::invalid_argument during a shutdown.
  virtual Status reset_on_close() = 0;

 protected:
  using SocketHandle::SocketHandle;
};

// Binds, listens and accepts in one step. Like a stream that listens, it accepts one connection a
// turn, and turns clients away while the process is out of descriptors.
class Listener : public SocketHandle {
 public:
  static constexpr int default_backlog = 511;

  // The callee must close each stream. Listening on "::" takes IPv4 connections too.
  static Result<Listener*> open(Loop& loop, const Address& address, Callback<Stream&> on_connection,
                                int backlog = default_backlog);

 protected:
  using SocketHandle::SocketHandle;
};

// Unix-domain sockets, or named pipes on Windows. There, a path that is not a pipe's name already
// stands for \\?\pipe\ and its full form. It makes no file, so no folder's permissions protect it.

// As Listener::open(). Closing the listener removes `path`. Windows keeps it in use until the
// accepted streams have closed too.
Result<Listener*> listen_on_path(Loop& loop, std::string_view path, Callback<Stream&> on_connection,
                                 int backlog = Listener::default_backlog);
// As Stream::connect(). A missing path, too, is reported through `on_connect`. On Windows it waits
// up to 30 seconds for a busy pipe, and the stream refuses reads and writes meanwhile.
Result<Stream*> connect_to_path(Loop& loop, std::string_view path, Callback<Status> on_connect);

}  // namespace refloop
