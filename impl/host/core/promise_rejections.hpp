// Passes the engine's news of rejected promises to the scheduler.
#pragma once

#include "engine/value.hpp"

namespace loopcheck::host {

void track_promise_rejections();

// The engine runs a module's body as an async function and never handles that function's promise.
// This withdraws it, once the body has thrown `reason`.
void withdraw_rejection(const Value& reason);

}  // namespace loopcheck::host
