// Watching a descriptor whose I/O is the caller's.
#include <sys/stat.h>
#include <refloop/descriptors.hpp>

#include "core.hpp"
#include "posix/descriptor.hpp"

#ifdef __linux__
#include <sys/epoll.h>
#endif

namespace refloop {
namespace detail {
namespace {

static_assert(DescriptorWatcher::readable == io_input && DescriptorWatcher::writable == io_output &&
              DescriptorWatcher::peer_ended == io_peer_ended &&
              DescriptorWatcher::urgent == io_urgent);

// It has a channel only while it is started. So stopping drops an event that has been fetched, and
// leaves nothing in the kernel that refers to the descriptor.
class ChannelWatcher final : public DescriptorWatcher, private ChannelOwner {
 public:
  ChannelWatcher(Core& core, int descriptor, ReadyCallback on_ready)
      : DescriptorWatcher(core), descriptor_(descriptor), on_ready_(std::move(on_ready)) {}

  Status start(unsigned conditions) override {
    if (closing() || (conditions & ~unsigned{io_wantable}) != 0) return Status::invalid_argument;
    if (channel_ == nullptr && core_.driver->is_watching(descriptor_)) {
      return Status::already_exists;
    }
    stop();
    if (conditions == 0) return Status::ok;
    const Result<Channel*> channel = core_.driver->open(descriptor_, ChannelKind::watched);
    if (!channel) return channel.status();
    channel_ = *channel;
    channel_->owner = this;
    channel_->owns_socket = false;
    core_.want(*channel_, static_cast<IoBits>(conditions), true);
    core_.set_active(*this, true);
    return Status::ok;
  }

  void stop() override {
    if (channel_ != nullptr) core_.close_channel(*std::exchange(channel_, nullptr));
    core_.set_active(*this, false);
  }

 private:
  // Linux's sysfs reports a change as an error together with urgent data.
  void on_ready(IoBits ready) override {
    if ((ready & (io_error | io_urgent)) != io_error) {
      return on_ready_(Status::ok, ready & io_wantable);
    }
    stop();
    on_ready_(Status::bad_descriptor, 0);
  }

  void detach() override { stop(); }

  int descriptor_;
  ReadyCallback on_ready_;
  Channel* channel_ = nullptr;
};

Status check_watchable(int descriptor) {
  struct stat facts = {};
  if (fstat(descriptor, &facts) != 0) return last_error();
  if (S_ISFIFO(facts.st_mode) || S_ISSOCK(facts.st_mode)) return Status::ok;
#ifdef __linux__
  // Some files and devices can be watched, and only epoll will say which.
  const Descriptor probe(epoll_create1(EPOLL_CLOEXEC));
  epoll_event event{};
  const bool accepted =
      probe.get() >= 0 && epoll_ctl(probe.get(), EPOLL_CTL_ADD, descriptor, &event) == 0;
  return accepted ? Status::ok : last_error();
#else
  return S_ISREG(facts.st_mode) || S_ISDIR(facts.st_mode) ? Status::not_permitted : Status::ok;
#endif
}

}  // namespace
}  // namespace detail

Result<DescriptorWatcher*> DescriptorWatcher::open(Loop& loop, int descriptor,
                                                   ReadyCallback on_ready) {
  detail::Core& core = loop.core();
  if (core.driver->is_watching(descriptor)) return Status::already_exists;
  Status status = detail::check_watchable(descriptor);
  if (status == Status::ok) status = detail::set_blocking(descriptor, detail::Blocking::no);
  if (status != Status::ok) return status;
  return &core.make_handle<detail::ChannelWatcher>(descriptor, std::move(on_ready));
}

}  // namespace refloop
