// Hands a request to the adapter.
#pragma once

#include "core/resource.hpp"

namespace loopcheck::host {

// `start(on_done, user)` calls the adapter. A request that it refuses is dropped with no callback.
template <class Start>
lc_status start_request(const char* kind, const Value& on_done, const Value& kept, Start start) {
  auto request = std::make_unique<Request>(kind, on_done, kept);
  const lc_status status = start(callback<&Request::complete>, request.get());
  if (status == LC_OK) std::ignore = request.release();
  return status;
}

}  // namespace loopcheck::host
