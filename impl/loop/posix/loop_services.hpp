// What a loop's handles of one kind share, such as the pipe that signals come through.
#pragma once

#include <memory>
#include <utility>

#include "core.hpp"
#include "posix/descriptor.hpp"

namespace refloop::detail {

// The owner of one descriptor that it reads itself.
class LoopService : public ChannelOwner {
 public:
  explicit LoopService(Core& core) : core_(core) {}
  virtual ~LoopService() { stop_reading(); }

  // Gets its descriptors from the system. In a forked child it is called again, and leaves the old
  // ones to the parent.
  virtual Status connect() = 0;

 protected:
  Status start_reading(Descriptor descriptor, ChannelKind kind) {
    const Result<Channel*> opened = core_.open_channel(descriptor.release(), kind);
    if (!opened) return opened.status();
    channel_ = *opened;
    channel_->owner = this;
    core_.want(*channel_, io_input, true);
    return Status::ok;
  }

  void stop_reading() {
    if (channel_ != nullptr) core_.close_channel(*std::exchange(channel_, nullptr));
  }

  int descriptor() const { return channel_ != nullptr ? channel_->socket : -1; }

  Core& core_;

 private:
  Channel* channel_ = nullptr;
};

class LoopServices final : public PlatformState {
 public:
  // Makes the service in `slot` on first use.
  template <class Service>
  static Result<Service*> get(Core& core, std::unique_ptr<LoopService> LoopServices::* slot) {
    if (const Status status = core.renew_if_forked(); status != Status::ok) return status;
    if (core.platform_state == nullptr) core.platform_state = std::make_unique<LoopServices>();
    std::unique_ptr<LoopService>& service = static_cast<LoopServices&>(*core.platform_state).*slot;
    if (service == nullptr) {
      auto made = std::make_unique<Service>(core);
      if (const Status status = made->connect(); status != Status::ok) return status;
      service = std::move(made);
    }
    return static_cast<Service*>(service.get());
  }

  Status renew() override {
    for (LoopService* service : {signals.get(), file_events.get()}) {
      const Status status = service != nullptr ? service->connect() : Status::ok;
      if (status != Status::ok) return status;
    }
    return Status::ok;
  }

  std::unique_ptr<LoopService> signals;
  std::unique_ptr<LoopService> file_events;
};

}  // namespace refloop::detail
