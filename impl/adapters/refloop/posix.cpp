// The extensions that need POSIX.
#include "tables.hpp"

namespace adapters::reference {
namespace {

lc_status watch(lc_loop* self, int number, lc_callback on_signal, void* user, lc_handle** result) {
  return hand_over(SignalWatcher::open(self->loop, number, {on_signal, user}), result);
}

static_assert(DescriptorWatcher::readable == LC_READABLE &&
              DescriptorWatcher::writable == LC_WRITABLE &&
              DescriptorWatcher::peer_ended == LC_DISCONNECT &&
              DescriptorWatcher::urgent == LC_PRIORITIZED);

lc_status watch_open(lc_loop* self, int descriptor, lc_ready_callback on_ready, void* user,
                     lc_handle** result) {
  const auto report = [=](Status status, unsigned conditions) {
    on_ready(user, to_c(status), static_cast<int>(conditions));
  };
  return hand_over(DescriptorWatcher::open(self->loop, descriptor, report), result);
}

lc_status watch_start(lc_handle* watcher, int events) {
  return to_c(as<DescriptorWatcher>(watcher).start(static_cast<unsigned>(events)));
}

lc_status adopt(lc_loop* self, int descriptor, lc_handle** result) {
  Stream& stream = Stream::open(self->loop);
  return hand_over(stream, stream.adopt(descriptor), result);
}

const lc_descriptors descriptors = {
    .watch_open = watch_open,
    .watch_start = watch_start,
    .watch_stop = [](lc_handle* watcher) { as<DescriptorWatcher>(watcher).stop(); },
    .adopt = adopt,
};
const lc_signals signals = {.open = watch};

}  // namespace

const void* platform_extension(std::string_view name) {
  if (name == LC_EXTENSION_DESCRIPTORS) return &descriptors;
  if (name == LC_EXTENSION_SIGNALS) return &signals;
  return nullptr;
}

}  // namespace adapters::reference
