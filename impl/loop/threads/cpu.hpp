// What lock-free code needs to know of the processor.
#pragma once

#include <cstddef>

namespace refloop::detail {

// Data that different threads write is kept this far apart: processors fetch lines in pairs.
inline constexpr size_t false_sharing_bytes = 128;

// Compilers for x86-64 make __builtin_prefetch a fetch for reading, which leaves the line shared.
inline void prefetch_for_writing(const void* address) {
#if defined(__x86_64__)
  asm volatile("prefetchw (%0)" : : "r"(address));
#else
  __builtin_prefetch(address, 1);
#endif
}

// Tells the processor that this is a spin.
inline void relax_cpu() {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  asm volatile("isb" ::: "memory");
#endif
}

}  // namespace refloop::detail
