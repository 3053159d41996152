// Runs blocking code either at once or on the loop's pool, so that it is written once for both.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "core/resource.hpp"

namespace loopcheck::host {

// A count or a negative status; bytes; numbers; or texts.
using Outcome = std::variant<int64_t, std::string, std::vector<double>, std::vector<std::string>>;

struct BlockingKind {
  const char* resource;  // Node's name for the request.
  const char* api;       // For the error when the adapter has no pool.
  bool listed = true;
  lc_job_kind lane = LC_JOB_ORDINARY;
};

// Returns the outcome of `job` or, if `callback` is a function, passes it to that from the loop.
// `job` must hold no Value; `kept` keeps alive the memory that it uses.
Value run_blocking(const BlockingKind& kind, std::function<Outcome()> job, const Value& callback,
                   Value kept = {});

}  // namespace loopcheck::host
