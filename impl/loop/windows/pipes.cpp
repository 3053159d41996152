#include "windows/pipes.hpp"

#include <random>

namespace refloop::detail {
namespace {

OwnedHandle create_server_end(const std::wstring& name, Instance which, DWORD type,
                              DWORD max_instances) {
  const DWORD first = which == Instance::first ? FILE_FLAG_FIRST_PIPE_INSTANCE : 0;
  // Only a duplex pipe lets its server both query and change its mode.
  return own(CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | first,
                              type | PIPE_REJECT_REMOTE_CLIENTS, max_instances, pipe_capacity,
                              pipe_capacity, 0, nullptr));
}

OwnedHandle open_client_end(const std::wstring& name, DWORD access, DWORD flags) {
  // By default the server could act as the client's user.
  constexpr DWORD no_impersonation = SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
  return own(CreateFileW(name.c_str(), access | FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES, 0,
                         nullptr, OPEN_EXISTING, flags | no_impersonation, nullptr));
}

DWORD count_instances(HANDLE pipe) {
  DWORD count = 0;
  GetNamedPipeHandleStateW(pipe, nullptr, &count, nullptr, nullptr, nullptr, 0);
  return count;
}

// Windows's anonymous pipes cannot be overlapped. With one instance, this fails rather than join
// another process that has taken the name or connected first.
Status open_both_ends(DWORD type, DWORD client_access, DWORD client_flags, OwnedHandle& server,
                      OwnedHandle& client) {
  std::random_device random;
  const std::wstring name = std::wstring(pipe_prefix) + L"refloop-" +
                            std::to_wstring(uint64_t{random()} << 32 | random());
  server = create_server_end(name, Instance::first, type, 1);
  if (server != nullptr) client = open_client_end(name, client_access, client_flags);
  return client != nullptr ? Status::ok : last_error();
}

}  // namespace

// GetFileType() calls a socket a pipe too.
bool is_pipe(Socket socket) {
  DWORD flags = 0;
  return GetNamedPipeInfo(handle_of(socket), &flags, nullptr, nullptr, nullptr) != FALSE;
}

OwnedHandle create_pipe_instance(const std::wstring& name, Instance which) {
  OwnedHandle pipe = create_server_end(name, which, PIPE_TYPE_MESSAGE, PIPE_UNLIMITED_INSTANCES);
  // Wine 8 ignores the flag that asks for the first instance.
  if (pipe != nullptr && which == Instance::first && count_instances(pipe.get()) > 1) {
    pipe.reset();
    SetLastError(ERROR_ACCESS_DENIED);
  }
  return pipe;
}

OwnedHandle open_pipe(const std::wstring& name) {
  return open_client_end(name, GENERIC_READ | GENERIC_WRITE, FILE_FLAG_OVERLAPPED);
}

Status OneWayPipe::open(DWORD other_access) {
  return open_both_ends(PIPE_TYPE_BYTE, other_access, 0, overlapped_end, other_end);
}

// Like a pair of Unix-domain sockets, and unlike TCP, a pipe delivers at once and holds a fixed
// amount.
Result<std::array<Socket, 2>> open_socket_pair() {
  OwnedHandle server;
  OwnedHandle client;
  const Status status = open_both_ends(PIPE_TYPE_MESSAGE, GENERIC_READ | GENERIC_WRITE,
                                       FILE_FLAG_OVERLAPPED, server, client);
  if (status != Status::ok) return status;
  return std::array{socket_of(client.release()), socket_of(server.release())};
}

}  // namespace refloop::detail
