#include "net/outbox.hpp"

#include <cassert>

#include "core.hpp"

namespace refloop::detail {
namespace {

// A loop keeps finished requests for reuse, so that writing allocates nothing.
constexpr size_t max_spare_requests = 1024;
constexpr size_t max_spare_parts = 64;

void close_attached(Outgoing& request) {
  if (request.attached != no_socket) close_socket(std::exchange(request.attached, no_socket));
}

}  // namespace

Outgoing& Outbox::add(std::span<const Slice> parts, Callback<Status> on_done) {
  std::list<Outgoing>& spare = core_.sockets.spare_requests;
  if (spare.empty()) spare.emplace_back();
  waiting_.splice(waiting_.end(), spare, spare.begin());
  Outgoing& request = waiting_.back();
  request.parts.assign(parts.begin(), parts.end());
  request.sent_parts = 0;
  request.unsent_bytes = 0;
  for (const Slice& part : parts) request.unsent_bytes += part.size;
  request.on_done = std::move(on_done);
  *unsent_bytes_ += request.unsent_bytes;
  core_.begin_request();
  return request;
}

Outgoing& Outbox::add(std::string bytes, Callback<Status> on_done) {
  Outgoing& request = add(std::array{Slice{nullptr, bytes.size()}}, std::move(on_done));
  request.owned = std::move(bytes);
  request.parts.front().data = request.owned.data();
  return request;
}

bool Outbox::advance_front(size_t sent_bytes) {
  Outgoing& request = waiting_.front();
  assert(sent_bytes <= request.unsent_bytes && request.unsent_bytes <= *unsent_bytes_);
  close_attached(request);
  request.unsent_bytes -= sent_bytes;
  *unsent_bytes_ -= sent_bytes;
  if (request.unsent_bytes == 0) return true;
  while (sent_bytes >= request.parts[request.sent_parts].size) {
    sent_bytes -= request.parts[request.sent_parts++].size;
  }
  Slice& first = request.parts[request.sent_parts];
  first = {first.data + sent_bytes, first.size - sent_bytes};
  return false;
}

void Outbox::end_front(Status status) {
  assert(has_waiting());
  waiting_.front().status = status;
  close_attached(waiting_.front());
  ended_.splice(ended_.end(), waiting_, waiting_.begin());
}

void Outbox::cancel_waiting() {
  while (has_waiting()) end_front(Status::cancelled);
}

void Outbox::report_ended() {
  std::list<Outgoing>& spare = core_.sockets.spare_requests;
  // A callback that runs the loop may report the rest.
  for (size_t count = ended_.size(); count > 0 && !ended_.empty(); --count) {
    Outgoing& request = ended_.front();
    const Callback<Status> on_done = std::move(request.on_done);
    const Status status = request.status;
    *unsent_bytes_ -= request.unsent_bytes;
    if (spare.size() < max_spare_requests && request.parts.capacity() <= max_spare_parts) {
      if (!request.owned.empty()) std::string().swap(request.owned);
      spare.splice(spare.begin(), ended_, ended_.begin());
    } else {
      ended_.pop_front();
    }
    core_.end_request();
    on_done(status);
  }
}

}  // namespace refloop::detail
