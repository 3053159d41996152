#include "driver/readiness.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "process_mark.hpp"

namespace refloop::detail {
namespace {

// A poller knows a descriptor once, however many channels there are on it. Standard output, for
// one, is often adopted twice.
struct Registration {
  IoBits wanted() const {
    IoBits all = 0;
    for (const auto& channel : channels) {
      all |= channel->wanted;
      if (channel->kind == ChannelKind::watched && channel->wanted != 0) all |= io_error;
    }
    return all;
  }

  std::vector<std::unique_ptr<Channel>> channels;
  IoBits registered = 0;
};

class ReadinessDriver final : public Driver {
 public:
  explicit ReadinessDriver(PollerFactory make_poller) : make_poller_(make_poller) {}

  Result<Channel*> open(Socket socket, ChannelKind kind) override {
    assert(socket >= 0);
    by_descriptor_.resize(std::max(by_descriptor_.size(), static_cast<size_t>(socket) + 1));
    // The number may have been closed behind another channel's back, and reused.
    forget(socket);
    return at(socket).channels.emplace_back(std::make_unique<Channel>(socket, kind)).get();
  }

  void close(Channel& channel) override {
    withdraw_event(channel);
    forget(channel.socket);
    if (channel.owns_socket) close_socket(channel.socket);
    std::erase_if(at(channel.socket).channels,
                  [&](const auto& each) { return each.get() == &channel; });
  }

  bool is_watching(Socket socket) const override {
    const auto index = static_cast<size_t>(socket);
    return index < by_descriptor_.size() && by_descriptor_[index].wanted() != 0;
  }

  std::span<const Event> wait(int64_t timeout_ns) override {
    if (made_in_.inherited()) renew();
    events_.clear();
    reports_.clear();
    take_changes([this](Channel& channel) { apply_change(channel); });
    poller_->wait(events_.empty() ? timeout_ns : 0, reports_);
    bool woken = false;
    for (const Readiness& report : reports_) {
      if (report.descriptor != Readiness::woken) {
        take_report(report);
      } else if (!std::exchange(woken, true)) {
        events_.push_back({nullptr, 0});
      }
    }
    return events_;
  }

  bool waits_precisely() const override { return poller_->waits_precisely(); }
  void wake() override { poller_->wake(); }
  int descriptor() const override { return poller_->descriptor(); }
  bool has_changes() const override { return Driver::has_changes() || poller_->has_changes(); }

  void renew() override {
    poller_ = make_poller_();
    made_in_ = {};
    for (Registration& registration : by_descriptor_) register_again(registration);
  }

 private:
  Registration& at(int descriptor) { return by_descriptor_[static_cast<size_t>(descriptor)]; }

  void register_again(Registration& registration) {
    registration.registered = 0;
    for (const auto& channel : registration.channels) mark_changed(*channel);
  }

  // A forked child shares its parent's poller, and must not change it.
  void forget(int descriptor) {
    Registration& registration = at(descriptor);
    if (registration.registered == 0) return;
    if (!made_in_.inherited()) poller_->forget(descriptor, registration.registered);
    register_again(registration);
  }

  // A descriptor that the poller refuses, as epoll does a file, is reported by every wait. Its
  // owner finds any error by trying the operation.
  void apply_change(Channel& channel) {
    Registration& registration = at(channel.socket);
    const IoBits wanted = registration.wanted();
    if (wanted == registration.registered) return;
    if (poller_->change(channel.socket, registration.registered, wanted)) {
      registration.registered = wanted;
    } else {
      add_event(channel, io_error);
      mark_changed(channel);
    }
  }

  void take_report(const Readiness& report) {
    Registration& registration = at(report.descriptor);
    const IoBits wanted = registration.wanted();
    // Even one that has stopped: an earlier callback of the batch may start it again.
    for (const auto& channel : registration.channels) add_event(*channel, report.ready);
    if (one_shot_) {
      register_again(registration);
    } else if (wanted == 0) {
      forget(report.descriptor);
    } else if (wanted != registration.registered) {
      poller_->change(report.descriptor, std::exchange(registration.registered, wanted), wanted);
    }
  }

  PollerFactory make_poller_;
  std::unique_ptr<Poller> poller_ = make_poller_();
  bool one_shot_ = poller_->one_shot();
  ProcessMark made_in_;
  std::vector<Registration> by_descriptor_;
  std::vector<Readiness> reports_;
};

}  // namespace

std::unique_ptr<Driver> start_readiness_driver(PollerFactory make_poller) {
  return std::make_unique<ReadinessDriver>(make_poller);
}

}  // namespace refloop::detail
