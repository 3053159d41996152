#include "io/system_errors.hpp"

#include <refloop/system_errors.hpp>

#include <algorithm>
#include <cerrno>

namespace loopcheck::host {
namespace {

constexpr SystemError known_errors[] = {
#define LOOPJS_ROW(name, posix_name, value, description) {value, #posix_name, description},
    REFLOOP_SYSTEM_ERRORS(LOOPJS_ROW)
#undef LOOPJS_ROW
    // These two are no system's.
    {LC_UNKNOWN, "UNKNOWN", "unknown error"},
    {LC_EOF, "EOF", "end of file"},
};

}  // namespace

std::span<const SystemError> system_errors() { return known_errors; }

// loopjs runs only on Linux.
lc_status status_of(int native_errno) {
  const auto* found = std::ranges::find(known_errors, -native_errno, &SystemError::status);
  return found == std::end(known_errors) ? lc_status{LC_UNKNOWN} : found->status;
}

int64_t checked(int64_t result) { return result < 0 ? status_of(errno) : result; }

}  // namespace loopcheck::host
