// What a native case says about itself.
#pragma once

namespace native {

inline constexpr int void_status = 75;

// Promised by libuv's documentation; by adapter.h; the same from libuv 1.46 on; or none of these.
enum Tier { documented, contract, stable, quirk };

// The lists are separated by spaces.
struct CaseHeader {
  const char* claim;
  const char* rules;
  const char* needs = "";  // Facilities of the adapter, "posix" or "linux-sockets".
  Tier tier = stable;
  const char* cites = "";           // The promising sections, as in "libuv:timer#c.uv_timer_start".
  bool shape = false;               // It is about arguments and results, not order or liveness.
  const char* pool_size = nullptr;  // UV_THREADPOOL_SIZE, which needs a process of its own.
};

}  // namespace native
