// The size of Node's thread pool, for adapters that must know or choose it.
#pragma once

#include <algorithm>
#include <cstdlib>

namespace adapters {

inline unsigned pool_size() {
  static const unsigned size = [] {
    const char* text = std::getenv("UV_THREADPOOL_SIZE");
    if (text == nullptr) return 4U;
    return std::clamp(static_cast<unsigned>(std::strtol(text, nullptr, 10)), 1U, 1024U);
  }();
  return size;
}

}  // namespace adapters
