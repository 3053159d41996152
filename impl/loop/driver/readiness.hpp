// The driver for every Poller. Changes of interest are saved up until the next wait, so a stop and
// a start in one turn cost no system call.
#pragma once

#include <concepts>
#include <memory>
#include <utility>
#include <vector>

#include "poller/poller.hpp"

namespace refloop::detail {

struct PolledChannel : Channel {
  IoBits registered = 0;
  bool changed = false;
  size_t event_index = 0;  // Where its event is, if it has one in this batch.
};

template <std::derived_from<Poller> ConcretePoller>
class ReadinessDriver final : public Driver {
 public:
  Result<Channel*> open(Socket socket, ChannelKind kind) override {
    const auto index = static_cast<size_t>(socket);
    if (index >= by_descriptor_.size()) by_descriptor_.resize(index + 1);
    by_descriptor_[index] = std::make_unique<PolledChannel>(PolledChannel{{socket, kind}});
    return by_descriptor_[index].get();
  }

  void update(Channel& base) override {
    auto& channel = static_cast<PolledChannel&>(base);
    if (!std::exchange(channel.changed, true)) changed_.push_back(&channel);
  }

  void close(Channel& base) override {
    auto& channel = static_cast<PolledChannel&>(base);
    if (channel.registered != 0) poller_.forget(channel.socket, channel.registered);
    channel.wanted = channel.registered = 0;
    close_socket(channel.socket);
    closed_.push_back(std::move(by_descriptor_[static_cast<size_t>(channel.socket)]));
  }

  [[gnu::flatten, gnu::hot]] std::span<const Event> wait(int64_t timeout_ns) override {
    events_.clear();
    reports_.clear();
    if (seldom(!changed_.empty())) apply_changes();
    if (seldom(!closed_.empty())) closed_.clear();
    poller_.wait(usually(events_.empty()) ? timeout_ns : 0, reports_);
    bool woken = false;
    for (const Readiness& report : reports_) {
      if (seldom(report.descriptor == Readiness::woken)) {
        if (!std::exchange(woken, true)) events_.push_back({nullptr, 0});
        continue;
      }
      PolledChannel& channel = *by_descriptor_[static_cast<size_t>(report.descriptor)];
      add_event(channel, report.ready);
      if (poller_.one_shot()) {
        channel.registered = 0;
        update(channel);
      }
    }
    return events_;
  }

  bool waits_precisely() const override { return poller_.waits_precisely(); }
  void wake() override { poller_.wake(); }

 private:
  [[gnu::noinline]] void apply_changes() {
    size_t failures = 0;
    for (PolledChannel* channel : changed_) {
      if (channel->wanted != channel->registered &&
          !poller_.change(channel->socket, channel->registered, channel->wanted)) {
        // Its owner finds any error by trying the operation, and the change is tried again.
        add_event(*channel, io_broken);
        if (channel->wanted != 0) {
          changed_[failures++] = channel;
          continue;
        }
      }
      channel->registered = channel->wanted;
      channel->changed = false;
    }
    changed_.resize(failures);
  }

  void add_event(PolledChannel& channel, IoBits ready) {
    if (seldom(channel.event_index < events_.size()) &&
        events_[channel.event_index].channel == &channel) {
      events_[channel.event_index].ready |= ready;
    } else {
      channel.event_index = events_.size();
      events_.push_back({&channel, ready});
    }
  }

  ConcretePoller poller_;
  std::vector<std::unique_ptr<PolledChannel>> by_descriptor_;
  std::vector<std::unique_ptr<PolledChannel>> closed_;
  std::vector<PolledChannel*> changed_;
  std::vector<Readiness> reports_;
  std::vector<Event> events_;
};

// A backend is then: extern const Backend NAME_backend = {"NAME", start_with_poller<ItsPoller>};
template <class ConcretePoller>
std::unique_ptr<Driver> start_with_poller() {
  return std::make_unique<ReadinessDriver<ConcretePoller>>();
}

}  // namespace refloop::detail
