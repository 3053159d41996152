#include "driver/driver.hpp"

namespace refloop::detail {

// Descriptors that are ready when they are added are reported in the order of these changes, so
// that order is libuv's (POLL-1).
void Driver::want(Channel& channel, IoBits directions, bool wanted) {
  assert((directions & ~io_wantable) == 0 && &channel != &withdrawn_);
  channel.wanted =
      static_cast<IoBits>(wanted ? channel.wanted | directions : channel.wanted & ~directions);
  if (channel.wanted == 0) {
    channel.unlink();
    channel.applied = 0;
  } else if (!wanted || channel.wanted != channel.applied) {
    mark_changed(channel);
  }
}

Event* Driver::event_of(const Channel& channel) {
  const size_t index = channel.event_index;
  return index < events_.size() && events_[index].channel == &channel ? &events_[index] : nullptr;
}

void Driver::add_event(Channel& channel, IoBits ready) {
  if (Event* event = event_of(channel)) {
    event->ready |= ready;
  } else {
    channel.event_index = events_.size();
    events_.push_back({&channel, ready});
  }
}

void Driver::withdraw_event(const Channel& channel) {
  assert(channel.wanted == 0 && !channel.linked());
  if (Event* event = event_of(channel)) event->channel = &withdrawn_;
}

}  // namespace refloop::detail
