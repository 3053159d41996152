// What the wrapper's table needs from the machinery behind fault.hpp.
#pragma once

#include "fault.hpp"

namespace faults {

struct Request {
  Step reply;
};

// Gives the step to its hook, or else lets it proceed. Returns its result.
int64_t dispatch(Step step);

// Dispatches a call that starts a request. Its action hands finish() and `step.request` on.
lc_status dispatch_request(Step call, Op reply, lc_status_callback on_done, void* user);
void finish(void* request, lc_status status);

// Closes the loop's hidden handles, ahead of destroy().
void close_hidden_handles(Loop& loop);

// The sound adapter's tables, with every function wrapped.
const Tables& wrapped();

}  // namespace faults
