// Non-blocking socket calls with errors as values.
#pragma once

#include <refloop/net.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace refloop::detail {

using Socket = NativeSocket;
using refloop::no_socket;

enum class Transport { stream, datagram };
// A pipe, a terminal or a file refuses the socket calls, which are otherwise the better ones.
enum class Medium : uint8_t { socket, other };
enum class Blocking { no, yes };
enum class ReceiveQueue { datagrams, errors };

// The most that one call sends or receives.
inline constexpr size_t max_datagram_batch = 20;

// What an adopted descriptor turns out to be.
struct DescriptorFacts {
  Medium medium = Medium::socket;
  Access access;
  bool is_standard = false;  // Standard input, output or error.
};

// Each platform has its own of these. A new socket is non-blocking, and no child inherits it.

Result<Socket> open_socket(int family, Transport transport);
Result<std::array<Socket, 2>> open_socket_pair();
Result<Socket> accept_socket(Socket listener);
// One whose only use is to be closed when descriptors have run out.
Result<Socket> open_spare();
Result<Socket> duplicate(Socket socket);
void close_socket(Socket socket);
Result<DescriptorFacts> inspect(Socket socket);
Status set_blocking(Socket socket, Blocking blocking);
// Lets a listener bind to a port that closed connections still linger on.
void allow_rebinding(Socket socket);
// Applies the options for reuse and for reporting errors.
Status apply_bind_options(Socket socket, int family, BindOptions options);
// What to do before closing a socket that has just been bound to `address`.
Callback<> unbinder_of(const SocketAddress& address);
// Translates errno, or a Winsock or Win32 code. A connection in progress is Status::would_block.
Status translate_error(int code);
// The outcome of this thread's last failed call.
Status last_error();

// Zero is the end of the stream.
Result<size_t> read_stream(Socket socket, Medium medium, std::span<char> buffer);
// The same, and appends the descriptors that came with the bytes.
Result<size_t> read_with_sockets(Socket socket, std::span<char> buffer,
                                 std::vector<Socket>& passed);
Result<size_t> write_stream(Socket socket, Medium medium, std::span<const Slice> parts,
                            Socket attached = no_socket);
// Each returns a count of at least one. An error after the first datagram is dropped.
Result<size_t> send_datagrams(Socket socket, std::span<const OutgoingDatagram> datagrams);
Result<size_t> receive_datagrams(Socket socket, std::span<IncomingDatagram> datagrams,
                                 ReceiveQueue queue);

// These are written once.

// IPv4, for a socket that is used before anything has given it a family.
extern const int default_family;
bool is_path(const SocketAddress& address);
// The address that stands for every interface, with port 0.
SocketAddress any_address(int family);
Status bind_socket(Socket socket, const SocketAddress& address, BindOptions options = {});
Status listen_on_socket(Socket socket, int backlog);
// Status::ok when the connection is made or under way.
Status connect_socket(Socket socket, const SocketAddress& peer);
Status disconnect_socket(Socket socket);
Status take_socket_error(Socket socket);
Status end_sending(Socket socket);
Result<SocketAddress> address_of(Socket socket, Side side);

Status set_socket_no_delay(Socket socket, bool enabled);
Status set_socket_keep_alive(Socket socket, std::optional<KeepAlive> probing);
// Makes closing the socket reset its connection.
Status set_socket_resets(Socket socket);

}  // namespace refloop::detail
