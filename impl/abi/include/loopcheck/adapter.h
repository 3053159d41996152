/* The interface between loopcheck and an event loop.
 *
 * An adapter is a shared library that exports one function, loopcheck_adapter(). The adapter owns
 * run(); its user is only called back. This header promises safety. The cases judge order.
 *
 * - Everything happens on the thread that made the loop, except work functions and wakeup_send().
 * - Only the run functions call back, and never from inside another callback. A callback may call
 *   anything here but destroy() and the run functions of its own loop.
 * - A refused request (a negative status) never calls back. An accepted one calls back exactly
 *   once, with LC_ECANCELED if its handle was closed first.
 * - After close(), a handle reports only the ends of its requests. Its close callback comes last.
 * - Nothing unwinds across the interface, in either direction.
 * - A process may hold several loops, and run one from a callback of another.
 */
#ifndef LOOPCHECK_ADAPTER_H
#define LOOPCHECK_ADAPTER_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LC_ABI_VERSION 1

/* A Winelib host defines this as __attribute__((ms_abi)) to meet an adapter built for Windows. */
#ifndef LC_CALL
#define LC_CALL
#endif

#ifdef _WIN32
#define LC_EXPORT __declspec(dllexport)
#else
#define LC_EXPORT __attribute__((visibility("default")))
#endif

/* Zero or one of the codes below. They have these values on every system: Linux's errno, negated.
 */
typedef int32_t lc_status;

/* clang-format off */
#define LC_STATUS_LIST(X)                                                                          \
  X(EPERM, -1)          X(ENOENT, -2)           X(ESRCH, -3)           X(EIO, -5)                  \
  X(E2BIG, -7)          X(ENOEXEC, -8)          X(EBADF, -9)           X(EAGAIN, -11)              \
  X(ENOMEM, -12)        X(EACCES, -13)          X(EBUSY, -16)          X(ENOTDIR, -20)             \
  X(EINVAL, -22)        X(ENFILE, -23)          X(EMFILE, -24)         X(EPIPE, -32)               \
  X(ENAMETOOLONG, -36)  X(ENOSYS, -38)          X(ENOTSOCK, -88)       X(EDESTADDRREQ, -89)        \
  X(EMSGSIZE, -90)      X(ENOTSUP, -95)         X(EAFNOSUPPORT, -97)   X(EADDRINUSE, -98)          \
  X(EADDRNOTAVAIL, -99) X(ENETUNREACH, -101)    X(ECONNABORTED, -103)  X(ECONNRESET, -104)         \
  X(ENOBUFS, -105)      X(EISCONN, -106)        X(ENOTCONN, -107)      X(ETIMEDOUT, -110)          \
  X(ECONNREFUSED, -111) X(EHOSTUNREACH, -113)   X(EALREADY, -114)      X(ECANCELED, -125)          \
  X(EEXIST, -17)        X(UNKNOWN, -4094)       X(EOF, -4095)
/* clang-format on */

#define LC_DECLARE_STATUS(name, value) LC_##name = (value),
enum { LC_STATUS_LIST(LC_DECLARE_STATUS) LC_OK = 0 };
#undef LC_DECLARE_STATUS

typedef struct lc_loop lc_loop;
/* The adapter owns a handle's memory, from the call that opens it until its close callback. */
typedef struct lc_handle lc_handle;

/* `ip` is an IPv4 or IPv6 address as text. Binding to port 0 asks the system for a free port. */
typedef struct lc_address {
  char ip[46];
  uint16_t port;
} lc_address;

typedef void(LC_CALL* lc_callback)(void* user);
typedef void(LC_CALL* lc_status_callback)(void* user, lc_status status);
/* `stream` is a new handle that the callee must close; it is null when `status` is an error. */
typedef void(LC_CALL* lc_connection_callback)(void* user, lc_status status, lc_handle* stream);
/* `size` is positive, or it is LC_EOF or an error, and reading has then stopped. `bytes` belongs
 * to the adapter and lasts until the callback returns. */
typedef void(LC_CALL* lc_read_callback)(void* user, int64_t size, const char* bytes);

typedef enum lc_check_mode {
  LC_CHECK_OFF,
  LC_CHECK_PASSIVE, /* Call back once a turn, after poll. */
  LC_CHECK_BUSY     /* The same, and keep the loop alive and poll from blocking. */
} lc_check_mode;

typedef struct lc_adapter {
  uint32_t abi_version; /* LC_ABI_VERSION. It is first in every version of this table. */
  const char* name;
  const char* version; /* Of the library behind the adapter. */
  /* The facilities that the adapter builds itself because its library lacks them, separated by
   * spaces, or null: "check", "close", "ref", "work", "wakeups", "streams", extension names. */
  const char* emulated;

  /* The loop: required. */
  lc_status(LC_CALL* create)(lc_loop** loop);
  /* Every handle has had its close callback, and every request has ended. Checking may be on. */
  void(LC_CALL* destroy)(lc_loop* loop);
  /* Returns when the loop is no longer alive. It may be called again. */
  void(LC_CALL* run)(lc_loop* loop);
  /* Whether a referenced active handle, a request or a closing handle remains. */
  int(LC_CALL* alive)(lc_loop* loop);
  /* Reads the monotonic clock, makes that the loop's time and returns it in milliseconds. */
  uint64_t(LC_CALL* now)(lc_loop* loop);
  void(LC_CALL* check_set)(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user);

  /* Timers: required. A timer fires once for each start, `timeout_ms` after the loop's time.
   * Starting a started timer moves it; stopping a stopped one does nothing. */
  lc_handle*(LC_CALL* timer_open)(lc_loop* loop, lc_callback on_timeout, void* user);
  void(LC_CALL* timer_start)(lc_handle* timer, uint64_t timeout_ms);
  void(LC_CALL* timer_stop)(lc_handle* timer);

  /* Any handle: required. A handle starts referenced, and references are not counted. */
  void(LC_CALL* set_ref)(lc_handle* handle, int referenced);
  /* Once for each handle. `on_close` may be null. */
  void(LC_CALL* close)(lc_handle* handle, lc_callback on_close, void* user);

  /* Work: optional. `work` runs on a pool thread, then `on_done` on the loop's. */
  lc_status(LC_CALL* work_submit)(lc_loop* loop, lc_callback work, lc_status_callback on_done,
                                  void* user);

  /* Wake-ups: optional, both or neither. The handle is active from the start. Any thread may send
   * until close() is called, and sends may merge into one callback. */
  lc_status(LC_CALL* wakeup_open)(lc_loop* loop, lc_callback on_wakeup, void* user,
                                  lc_handle** wakeup);
  void(LC_CALL* wakeup_send)(lc_handle* wakeup);

  /* Streams: optional, all or none. A stream is active while it reads. Listening on "::" takes
   * IPv4 connections too. The user of the adapter ignores SIGPIPE. */
  lc_status(LC_CALL* tcp_listen)(lc_loop* loop, const lc_address* address, int backlog,
                                 lc_connection_callback on_connection, void* user,
                                 lc_handle** listener);
  /* A peer's refusal arrives through `on_connect`, and the stream must still be closed. */
  lc_status(LC_CALL* tcp_connect)(lc_loop* loop, const lc_address* address,
                                  lc_status_callback on_connect, void* user, lc_handle** stream);
  lc_status(LC_CALL* tcp_address)(lc_handle* socket, int of_peer, lc_address* address);
  lc_status(LC_CALL* tcp_nodelay)(lc_handle* stream, int enabled);
  /* Reading, writing and shutting down need a connected stream, which a closing one is not. */
  lc_status(LC_CALL* read_start)(lc_handle* stream, lc_read_callback on_read, void* user);
  void(LC_CALL* read_stop)(lc_handle* stream);
  /* Returns the count of bytes that the system took at once, or an error: LC_EAGAIN when it took
   * none or earlier writes still wait. */
  int64_t(LC_CALL* try_write)(lc_handle* stream, const char* bytes, size_t size);
  /* Writes all of `bytes`, which the caller keeps unchanged until `on_written`. */
  lc_status(LC_CALL* write)(lc_handle* stream, const char* bytes, size_t size,
                            lc_status_callback on_written, void* user);
  /* Ends the sending side once the earlier writes are done. */
  lc_status(LC_CALL* shutdown)(lc_handle* stream, lc_status_callback on_shutdown, void* user);

  /* Optional. Returns the table that goes with an LC_EXTENSION_ name, or null. */
  const void*(LC_CALL* extension)(const char* name);
} lc_adapter;

/* The one export. The table and its strings last as long as the library stays loaded. */
#define LC_ADAPTER_SYMBOL "loopcheck_adapter"
LC_EXPORT const lc_adapter* LC_CALL loopcheck_adapter(void);

/* Extensions. A table that is offered has every one of its functions. */

#define LC_EXTENSION_CONTROL "control"
typedef struct lc_control {
  void(LC_CALL* run_once)(lc_loop* loop);   /* One turn, which may block. */
  void(LC_CALL* run_nowait)(lc_loop* loop); /* One turn, which does not block. */
  void(LC_CALL* stop)(lc_loop* loop);       /* The run returns when this turn ends. */
  /* The loop's time, without reading the clock. */
  uint64_t(LC_CALL* cached_now)(lc_loop* loop);
} lc_control;

#define LC_EXTENSION_PHASES "phases"
typedef enum lc_phase { LC_PHASE_IDLE, LC_PHASE_PREPARE, LC_PHASE_CHECK } lc_phase;
typedef struct lc_phases {
  /* A handle that is called once a turn in its phase, while it is started. */
  lc_handle*(LC_CALL* open)(lc_loop* loop, lc_phase phase, lc_callback on_phase, void* user);
  void(LC_CALL* start)(lc_handle* handle);
  void(LC_CALL* stop)(lc_handle* handle);
  /* How long poll would block if it came next, in milliseconds; -1 is without limit. It may
   * be zero instead while a change to the descriptors that the loop watches awaits that poll. */
  int64_t(LC_CALL* poll_timeout)(lc_loop* loop);
} lc_phases;

#define LC_EXTENSION_JOBS "jobs"
typedef struct lc_job lc_job;
/* Slow work, such as a name lookup, may fill only half of the pool. */
typedef enum lc_job_kind { LC_JOB_ORDINARY, LC_JOB_SLOW } lc_job_kind;
typedef struct lc_jobs {
  /* As work_submit(). `*job` is valid until `on_done` is called. */
  lc_status(LC_CALL* submit)(lc_loop* loop, lc_job_kind kind, lc_callback work,
                             lc_status_callback on_done, void* user, lc_job** job);
  /* LC_EBUSY once the work has started. Otherwise `on_done` gets LC_ECANCELED. */
  lc_status(LC_CALL* cancel)(lc_job* job);
} lc_jobs;

#define LC_EXTENSION_STREAM_PAIR "stream-pair"
typedef struct lc_stream_pair {
  /* Two streams, connected to each other: Unix-domain sockets where the system has them. */
  lc_status(LC_CALL* open)(lc_loop* loop, lc_handle** first, lc_handle** second);
} lc_stream_pair;

#define LC_EXTENSION_UNIX_SOCKETS "unix-sockets"
typedef struct lc_unix_sockets {
  /* As tcp_listen(). Closing the listener removes `path`. */
  lc_status(LC_CALL* listen)(lc_loop* loop, const char* path, int backlog,
                             lc_connection_callback on_connection, void* user,
                             lc_handle** listener);
  /* As tcp_connect(). A missing path, too, is reported through `on_connect`. */
  lc_status(LC_CALL* connect)(lc_loop* loop, const char* path, lc_status_callback on_connect,
                              void* user, lc_handle** stream);
} lc_unix_sockets;

#define LC_EXTENSION_UDP "udp"
/* `size` is a datagram's, which may be zero, or an error, and `sender` is then null. The pointers
 * last until the callback returns. */
typedef void(LC_CALL* lc_datagram_callback)(void* user, int64_t size, const char* bytes,
                                            const lc_address* sender);
typedef struct lc_udp {
  /* A socket bound to `address`. It is active while it receives. */
  lc_status(LC_CALL* open)(lc_loop* loop, const lc_address* address, lc_handle** socket);
  lc_status(LC_CALL* address)(lc_handle* socket, lc_address* address);
  /* Fixes the peer. From then on `to` is null in try_send() and send(). */
  lc_status(LC_CALL* connect)(lc_handle* socket, const lc_address* peer);
  lc_status(LC_CALL* receive_start)(lc_handle* socket, lc_datagram_callback on_datagram,
                                    void* user);
  void(LC_CALL* receive_stop)(lc_handle* socket);
  /* As try_write() and write(), for one whole datagram. */
  int64_t(LC_CALL* try_send)(lc_handle* socket, const lc_address* to, const char* bytes,
                             size_t size);
  lc_status(LC_CALL* send)(lc_handle* socket, const lc_address* to, const char* bytes, size_t size,
                           lc_status_callback on_sent, void* user);
} lc_udp;

#define LC_EXTENSION_SIGNALS "signals"
typedef struct lc_signals {
  /* Watches the system's signal `number`. Closing its last watcher restores the default action. */
  lc_status(LC_CALL* open)(lc_loop* loop, int number, lc_callback on_signal, void* user,
                           lc_handle** watcher);
} lc_signals;

#define LC_EXTENSION_PROCESSES "processes"
typedef enum lc_stdio { LC_STDIO_IGNORE, LC_STDIO_INHERIT, LC_STDIO_PIPE } lc_stdio;
typedef struct lc_spawn_options {
  const char* file;               /* Looked up in the child's PATH unless it has a slash. */
  const char* const* arguments;   /* From argv[0], ended by null. */
  const char* const* environment; /* "NAME=value", ended by null; or null to inherit. */
  const char* directory;          /* Null to inherit. */
  lc_stdio stdio[3];
} lc_spawn_options;
typedef struct lc_child {
  lc_handle* process; /* Active until the exit is reported. */
  int32_t pid;
  lc_handle* pipes[3]; /* A stream for each LC_STDIO_PIPE; otherwise null. */
} lc_child;
/* `signal` is zero unless a signal ended the child. Of children that are found dead together, one
 * may still be reported after the callback of another has closed it, as happens in libuv. */
typedef void(LC_CALL* lc_exit_callback)(void* user, int32_t exit_code, int32_t signal);
typedef struct lc_processes {
  /* The child starts with default signal actions and no signal blocked. When its program cannot
   * be run there is no process, but any pipe that is not null reads LC_EOF and must be closed. */
  lc_status(LC_CALL* spawn)(lc_loop* loop, const lc_spawn_options* options,
                            lc_exit_callback on_exit, void* user, lc_child* child);
  lc_status(LC_CALL* kill)(lc_handle* process, int signal);
} lc_processes;

#define LC_EXTENSION_DESCRIPTORS "descriptors"
enum { LC_READABLE = 1, LC_WRITABLE = 2, LC_DISCONNECT = 4, LC_PRIORITIZED = 8 };
/* `events` are those that hold now. An error on the descriptor gives LC_EBADF and no events, and
 * watching has then stopped. */
typedef void(LC_CALL* lc_ready_callback)(void* user, lc_status status, int events);
typedef struct lc_descriptors {
  /* A watcher, active while it is started. The descriptor is made non-blocking, and stays the
   * caller's, who may close it once the watcher is stopped or closing. LC_EEXIST, here and from
   * watch_start(), if another watcher of this loop is started on it. */
  lc_status(LC_CALL* watch_open)(lc_loop* loop, int descriptor, lc_ready_callback on_ready,
                                 void* user, lc_handle** watcher);
  /* Calls back in every poll while one of `events` holds. It replaces the earlier set, and drops
   * what the present poll has found for the descriptor. An empty set stops the watcher. */
  lc_status(LC_CALL* watch_start)(lc_handle* watcher, int events);
  void(LC_CALL* watch_stop)(lc_handle* watcher);
  /* Makes a stream of a connected Unix-domain socket or of one end of a pipe. Unless the call is
   * refused, as with LC_EEXIST for one that this loop watches, the stream owns the descriptor. */
  lc_status(LC_CALL* adopt)(lc_loop* loop, int descriptor, lc_handle** stream);
} lc_descriptors;

#define LC_EXTENSION_TCP_SOCKETS "tcp-sockets"
typedef struct lc_tcp_sockets {
  /* A socket bound to `local`, with SO_REUSEADDR, for listen() or connect(). If the address is in
   * use this succeeds, and LC_EADDRINUSE comes from listen(), tcp_address() or `on_connect`. */
  lc_status(LC_CALL* bind)(lc_loop* loop, const lc_address* local, lc_handle** socket);
  /* As tcp_listen() and tcp_connect(), but a socket that they refuse must still be closed. */
  lc_status(LC_CALL* listen)(lc_handle* socket, int backlog, lc_connection_callback on_connection,
                             void* user);
  /* LC_EALREADY while an earlier connect() is under way. The socket takes reads and writes from
   * this call on, and they wait for the connection. */
  lc_status(LC_CALL* connect)(lc_handle* socket, const lc_address* peer,
                              lc_status_callback on_connect, void* user);
  /* As close(), for any TCP stream, and the peer gets a reset. While a shutdown is under way it
   * gives LC_EINVAL, and the stream stays open. */
  lc_status(LC_CALL* reset)(lc_handle* stream, lc_callback on_close, void* user);
} lc_tcp_sockets;

#define LC_EXTENSION_EMBEDDING "embedding"
/* For a program that waits in a loop of its own, and calls run_nowait() when the descriptor is
 * readable or the time-out has passed. Such a program must miss no event, and must not spin. */
typedef struct lc_embedding {
  /* -1 if the backend has none. */
  int(LC_CALL* descriptor)(lc_loop* loop);
  /* As poll_timeout(), and it must be zero while the descriptor could fail to show an event. */
  int64_t(LC_CALL* timeout)(lc_loop* loop);
} lc_embedding;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
