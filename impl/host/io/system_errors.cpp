#include "io/system_errors.hpp"

#include <algorithm>
#include <cerrno>

namespace loopcheck::host {
namespace {

constexpr SystemError known_errors[] = {
    {EPERM, -1, "EPERM", "operation not permitted"},
    {ENOENT, -2, "ENOENT", "no such file or directory"},
    {ESRCH, -3, "ESRCH", "no such process"},
    {EINTR, -4, "EINTR", "interrupted system call"},
    {EIO, -5, "EIO", "i/o error"},
    {ENXIO, -6, "ENXIO", "no such device or address"},
    {E2BIG, -7, "E2BIG", "argument list too long"},
    {ENOEXEC, -8, "ENOEXEC", "exec format error"},
    {EBADF, -9, "EBADF", "bad file descriptor"},
    {EAGAIN, -11, "EAGAIN", "resource temporarily unavailable"},
    {ENOMEM, -12, "ENOMEM", "not enough memory"},
    {EACCES, -13, "EACCES", "permission denied"},
    {EFAULT, -14, "EFAULT", "bad address in system call argument"},
    {EBUSY, -16, "EBUSY", "resource busy or locked"},
    {EEXIST, -17, "EEXIST", "file already exists"},
    {EXDEV, -18, "EXDEV", "cross-device link not permitted"},
    {ENODEV, -19, "ENODEV", "no such device"},
    {ENOTDIR, -20, "ENOTDIR", "not a directory"},
    {EISDIR, -21, "EISDIR", "illegal operation on a directory"},
    {EINVAL, -22, "EINVAL", "invalid argument"},
    {ENFILE, -23, "ENFILE", "file table overflow"},
    {EMFILE, -24, "EMFILE", "too many open files"},
    {ETXTBSY, -26, "ETXTBSY", "text file is busy"},
    {EFBIG, -27, "EFBIG", "file too large"},
    {ENOSPC, -28, "ENOSPC", "no space left on device"},
    {ESPIPE, -29, "ESPIPE", "invalid seek"},
    {EROFS, -30, "EROFS", "read-only file system"},
    {EMLINK, -31, "EMLINK", "too many links"},
    {EPIPE, -32, "EPIPE", "broken pipe"},
    {ENAMETOOLONG, -36, "ENAMETOOLONG", "name too long"},
    {ENOSYS, -38, "ENOSYS", "function not implemented"},
    {ENOTEMPTY, -39, "ENOTEMPTY", "directory not empty"},
    {ELOOP, -40, "ELOOP", "too many symbolic links encountered"},
    {EOVERFLOW, -75, "EOVERFLOW", "value too large for defined data type"},
    {ENOTSOCK, -88, "ENOTSOCK", "socket operation on non-socket"},
    {EDESTADDRREQ, -89, "EDESTADDRREQ", "destination address required"},
    {EMSGSIZE, -90, "EMSGSIZE", "message too long"},
    {ENOTSUP, -95, "ENOTSUP", "operation not supported on socket"},
    {EAFNOSUPPORT, -97, "EAFNOSUPPORT", "address family not supported"},
    {EADDRINUSE, -98, "EADDRINUSE", "address already in use"},
    {EADDRNOTAVAIL, -99, "EADDRNOTAVAIL", "address not available"},
    {ENETUNREACH, -101, "ENETUNREACH", "network is unreachable"},
    {ECONNABORTED, -103, "ECONNABORTED", "software caused connection abort"},
    {ECONNRESET, -104, "ECONNRESET", "connection reset by peer"},
    {ENOBUFS, -105, "ENOBUFS", "no buffer space available"},
    {EISCONN, -106, "EISCONN", "socket is already connected"},
    {ENOTCONN, -107, "ENOTCONN", "socket is not connected"},
    {ETIMEDOUT, -110, "ETIMEDOUT", "connection timed out"},
    {ECONNREFUSED, -111, "ECONNREFUSED", "connection refused"},
    {EHOSTUNREACH, -113, "EHOSTUNREACH", "host is unreachable"},
    {EALREADY, -114, "EALREADY", "connection already in progress"},
    {ECANCELED, -125, "ECANCELED", "operation canceled"},
    {0, LC_UNKNOWN, "UNKNOWN", "unknown error"},
    {0, LC_EOF, "EOF", "end of file"},
};

}  // namespace

std::span<const SystemError> system_errors() { return known_errors; }

lc_status status_of(int native_errno) {
  const auto* found = std::ranges::find(known_errors, native_errno, &SystemError::native);
  return found == std::end(known_errors) ? lc_status{LC_UNKNOWN} : found->status;
}

int64_t checked(int64_t result) { return result < 0 ? status_of(errno) : result; }

}  // namespace loopcheck::host
