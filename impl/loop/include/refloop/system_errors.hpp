// The table of error codes: every one that libuv reports for a system call.
#pragma once

// X(enumerator, POSIX name, value, description). The values are Linux's errno, negated, on every
// system, and libuv's own for the one that Linux lacks.
#define REFLOOP_SYSTEM_ERRORS(X)                                                  \
  X(not_permitted, EPERM, -1, "operation not permitted")                          \
  X(not_found, ENOENT, -2, "no such file or directory")                           \
  X(no_such_process, ESRCH, -3, "no such process")                                \
  X(interrupted, EINTR, -4, "interrupted system call")                            \
  X(io_error, EIO, -5, "i/o error")                                               \
  X(no_such_address, ENXIO, -6, "no such device or address")                      \
  X(arguments_too_long, E2BIG, -7, "argument list too long")                      \
  X(not_executable, ENOEXEC, -8, "exec format error")                             \
  X(bad_descriptor, EBADF, -9, "bad file descriptor")                             \
  X(no_child, ECHILD, -10, "no child process")                                    \
  X(would_block, EAGAIN, -11, "resource temporarily unavailable")                 \
  X(out_of_memory, ENOMEM, -12, "not enough memory")                              \
  X(access_denied, EACCES, -13, "permission denied")                              \
  X(bad_address, EFAULT, -14, "bad address in system call argument")              \
  X(busy, EBUSY, -16, "resource busy or locked")                                  \
  X(already_exists, EEXIST, -17, "file already exists")                           \
  X(across_devices, EXDEV, -18, "cross-device link not permitted")                \
  X(no_such_device, ENODEV, -19, "no such device")                                \
  X(not_a_directory, ENOTDIR, -20, "not a directory")                             \
  X(is_a_directory, EISDIR, -21, "illegal operation on a directory")              \
  X(invalid_argument, EINVAL, -22, "invalid argument")                            \
  X(system_out_of_descriptors, ENFILE, -23, "file table overflow")                \
  X(out_of_descriptors, EMFILE, -24, "too many open files")                       \
  X(not_a_terminal, ENOTTY, -25, "not a terminal")                                \
  X(program_busy, ETXTBSY, -26, "text file is busy")                              \
  X(file_too_large, EFBIG, -27, "file too large")                                 \
  X(no_space, ENOSPC, -28, "no space left on device")                             \
  X(not_seekable, ESPIPE, -29, "invalid seek")                                    \
  X(read_only, EROFS, -30, "read-only file system")                               \
  X(too_many_links, EMLINK, -31, "too many links")                                \
  X(broken_pipe, EPIPE, -32, "broken pipe")                                       \
  X(out_of_range, ERANGE, -34, "result out of range")                             \
  X(name_too_long, ENAMETOOLONG, -36, "name too long")                            \
  X(not_implemented, ENOSYS, -38, "function not implemented")                     \
  X(not_empty, ENOTEMPTY, -39, "directory not empty")                             \
  X(symbolic_link_loop, ELOOP, -40, "too many symbolic links encountered")        \
  X(driver_not_attached, EUNATCH, -49, "protocol driver not attached")            \
  X(no_data, ENODATA, -61, "no data available")                                   \
  X(not_on_network, ENONET, -64, "machine is not on the network")                 \
  X(protocol_error, EPROTO, -71, "protocol error")                                \
  X(overflow, EOVERFLOW, -75, "value too large for defined data type")            \
  X(illegal_bytes, EILSEQ, -84, "illegal byte sequence")                          \
  X(not_a_socket, ENOTSOCK, -88, "socket operation on non-socket")                \
  X(destination_required, EDESTADDRREQ, -89, "destination address required")      \
  X(message_too_long, EMSGSIZE, -90, "message too long")                          \
  X(wrong_protocol_type, EPROTOTYPE, -91, "protocol wrong type for socket")       \
  X(option_not_available, ENOPROTOOPT, -92, "protocol not available")             \
  X(protocol_not_supported, EPROTONOSUPPORT, -93, "protocol not supported")       \
  X(socket_type_not_supported, ESOCKTNOSUPPORT, -94, "socket type not supported") \
  X(not_supported, ENOTSUP, -95, "operation not supported on socket")             \
  X(family_not_supported, EAFNOSUPPORT, -97, "address family not supported")      \
  X(address_in_use, EADDRINUSE, -98, "address already in use")                    \
  X(address_not_available, EADDRNOTAVAIL, -99, "address not available")           \
  X(network_down, ENETDOWN, -100, "network is down")                              \
  X(network_unreachable, ENETUNREACH, -101, "network is unreachable")             \
  X(network_reset, ENETRESET, -102, "connection dropped by the network")          \
  X(connection_aborted, ECONNABORTED, -103, "software caused connection abort")   \
  X(connection_reset, ECONNRESET, -104, "connection reset by peer")               \
  X(no_buffer_space, ENOBUFS, -105, "no buffer space available")                  \
  X(already_connected, EISCONN, -106, "socket is already connected")              \
  X(not_connected, ENOTCONN, -107, "socket is not connected")                     \
  X(shut_down, ESHUTDOWN, -108, "cannot send after shutdown")                     \
  X(too_many_references, ETOOMANYREFS, -109, "too many descriptors in transit")   \
  X(timed_out, ETIMEDOUT, -110, "connection timed out")                           \
  X(connection_refused, ECONNREFUSED, -111, "connection refused")                 \
  X(host_down, EHOSTDOWN, -112, "host is down")                                   \
  X(host_unreachable, EHOSTUNREACH, -113, "host is unreachable")                  \
  X(already_in_progress, EALREADY, -114, "connection already in progress")        \
  X(stale_file, ESTALE, -116, "stale file handle")                                \
  X(remote_io_error, EREMOTEIO, -121, "remote I/O error")                         \
  X(over_quota, EDQUOT, -122, "disk quota exceeded")                              \
  X(cancelled, ECANCELED, -125, "operation canceled")                             \
  X(wrong_file_type, EFTYPE, -4028, "inappropriate file type or format")
