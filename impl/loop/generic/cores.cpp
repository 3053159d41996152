// Counting cores with the standard library, for systems with no file of their own.
#include <algorithm>
#include <thread>

#include "threads/platform.hpp"

namespace refloop::detail {

unsigned available_cores() {
  static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
  return cores;
}

bool cores_are_overbooked() { return false; }
int current_core() { return unknown_core; }
bool leave_core() { return false; }

}  // namespace refloop::detail
