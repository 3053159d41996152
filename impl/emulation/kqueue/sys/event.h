// The part of kqueue(2) that FreeBSD, NetBSD and macOS have in common and that is emulated here.
#pragma once

#include <cstdint>
#include <ctime>

struct kevent {
  std::uintptr_t ident;
  short filter;
  unsigned short flags;
  unsigned int fflags;
  std::int64_t data;
  void* udata;
};

#define EVFILT_READ (-1)
#define EVFILT_WRITE (-2)
#define EVFILT_EXCEPT (-15)  // With NOTE_OOB, as on macOS. The other two lack it.

#define EV_ADD 0x0001
#define EV_DELETE 0x0002
#define EV_ONESHOT 0x0010
#define EV_RECEIPT 0x0040
#define EV_ERROR 0x4000
#define EV_EOF 0x8000

#define NOTE_LOWAT 0x0001  // Only with a mark that no buffer can reach.
#define NOTE_OOB 0x0002

// For files, which the emulation refuses. They let the code that watches files be linted here.
#define EVFILT_VNODE (-4)
#define EV_CLEAR 0x0020
#define NOTE_DELETE 0x0001
#define NOTE_WRITE 0x0002
#define NOTE_EXTEND 0x0004
#define NOTE_ATTRIB 0x0008
#define NOTE_RENAME 0x0020
#define NOTE_REVOKE 0x0040

int kqueue();

#pragma GCC system_header  // The real header, too, gives the struct and the function one name.
int kevent(int queue, const struct kevent* changes, int change_count, struct kevent* events,
           int event_capacity, const timespec* timeout);
