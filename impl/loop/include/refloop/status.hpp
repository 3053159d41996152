// How operations report failure.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace refloop {

// X(enumerator, POSIX name, value). The values are Linux's errno, negated, on every system.
#define REFLOOP_SYSTEM_ERRORS(X)               \
  X(not_permitted, EPERM, -1)                  \
  X(not_found, ENOENT, -2)                     \
  X(no_such_process, ESRCH, -3)                \
  X(io_error, EIO, -5)                         \
  X(arguments_too_long, E2BIG, -7)             \
  X(not_executable, ENOEXEC, -8)               \
  X(bad_descriptor, EBADF, -9)                 \
  X(would_block, EAGAIN, -11)                  \
  X(out_of_memory, ENOMEM, -12)                \
  X(access_denied, EACCES, -13)                \
  X(busy, EBUSY, -16)                          \
  X(already_exists, EEXIST, -17)               \
  X(not_a_directory, ENOTDIR, -20)             \
  X(invalid_argument, EINVAL, -22)             \
  X(system_out_of_descriptors, ENFILE, -23)    \
  X(out_of_descriptors, EMFILE, -24)           \
  X(broken_pipe, EPIPE, -32)                   \
  X(name_too_long, ENAMETOOLONG, -36)          \
  X(not_implemented, ENOSYS, -38)              \
  X(not_a_socket, ENOTSOCK, -88)               \
  X(destination_required, EDESTADDRREQ, -89)   \
  X(message_too_long, EMSGSIZE, -90)           \
  X(not_supported, EOPNOTSUPP, -95)            \
  X(family_not_supported, EAFNOSUPPORT, -97)   \
  X(address_in_use, EADDRINUSE, -98)           \
  X(address_not_available, EADDRNOTAVAIL, -99) \
  X(network_unreachable, ENETUNREACH, -101)    \
  X(connection_aborted, ECONNABORTED, -103)    \
  X(connection_reset, ECONNRESET, -104)        \
  X(no_buffer_space, ENOBUFS, -105)            \
  X(already_connected, EISCONN, -106)          \
  X(not_connected, ENOTCONN, -107)             \
  X(timed_out, ETIMEDOUT, -110)                \
  X(connection_refused, ECONNREFUSED, -111)    \
  X(host_unreachable, EHOSTUNREACH, -113)      \
  X(already_in_progress, EALREADY, -114)       \
  X(cancelled, ECANCELED, -125)

enum class Status : int32_t {
  ok = 0,
  unknown = -4094,
  end_of_stream = -4095,
#define REFLOOP_DECLARE(name, posix_name, value) name = (value),
  REFLOOP_SYSTEM_ERRORS(REFLOOP_DECLARE)
#undef REFLOOP_DECLARE
};

// Such as "ECONNRESET".
std::string_view name_of(Status status);

// Thrown by Loop's constructor and by Result::value(), and by nothing else.
class Error : public std::runtime_error {
 public:
  Error(Status status, std::string_view action)
      : std::runtime_error(std::string(action) + ": " + std::string(name_of(status))),
        status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Status failure) : status_(failure) {}

  explicit operator bool() const { return status_ == Status::ok; }
  Status status() const { return status_; }
  // After a failure, this is a default-constructed T.
  const T& operator*() const { return value_; }
  const T* operator->() const { return &value_; }
  T value() const {
    if (status_ != Status::ok) throw Error(status_, "refloop");
    return value_;
  }

 private:
  T value_{};
  Status status_ = Status::ok;
};

}  // namespace refloop
