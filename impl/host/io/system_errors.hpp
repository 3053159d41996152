// The system's errors as Node numbers and words them.
#pragma once

#include <loopcheck/adapter.h>

#include <span>

namespace loopcheck::host {

struct SystemError {
  lc_status status;  // Linux's errno, negated, as in the adapter interface.
  const char* name;
  const char* text;
};

std::span<const SystemError> system_errors();
lc_status status_of(int native_errno);
// The result of a system call that gives -1 on failure, or the status for errno.
int64_t checked(int64_t result);

}  // namespace loopcheck::host
