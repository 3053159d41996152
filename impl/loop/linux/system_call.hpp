// System calls made in line, for the few on the path of every event.
//
// The kernel's defences against speculation empty the processor's record of return addresses, so
// each function that is waiting for a system call pays for a mispredicted return. Leaving out the C
// library's wrapper saves one of those, and its bookkeeping for thread cancellation.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>

namespace refloop::detail {

inline long address_argument(const void* pointer) {
  return static_cast<long>(reinterpret_cast<intptr_t>(pointer));
}

// Returns the result, or errno negated.
[[gnu::always_inline]] inline long system_call(long number, long a, long b, long c, long d,
                                               long e = 0, long f = 0) {
#if defined(__x86_64__) && defined(__LP64__)
  register long r10 asm("r10") = d;
  register long r8 asm("r8") = e;
  register long r9 asm("r9") = f;
  asm volatile("syscall"
               : "+a"(number)
               : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
               : "rcx", "r11", "memory");
  return number;
#else
  const long result = syscall(number, a, b, c, d, e, f);
  return result < 0 ? -errno : result;
#endif
}

}  // namespace refloop::detail
