// Event ports, for illumos. Retrieving an event ends its descriptor's association, so each event
// costs one more call to renew it.
#include <fcntl.h>
#include <port.h>

#include <array>

#include "clock.hpp"
#include "driver/readiness.hpp"
#include "poller/poll_bits.hpp"
#include "poller/wake_pipe.hpp"

namespace refloop::detail {
namespace {

constexpr int64_t retry_after_ns = int64_t{ns_per_ms};

class PortsPoller final : public Poller {
 public:
  PortsPoller() {
    fcntl(port_.get(), F_SETFD, FD_CLOEXEC);
    if (!watch_wakeups()) throw Error(last_error(), "port_associate");
  }

  bool one_shot() const override { return true; }

  bool change(int descriptor, IoBits /*before*/, IoBits after) override {
    const auto object = static_cast<uintptr_t>(descriptor);
    if (after == 0) {
      return port_dissociate(port_.get(), PORT_SOURCE_FD, object) == 0 || errno == ENOENT;
    }
    return port_associate(port_.get(), PORT_SOURCE_FD, object, to_poll_mask(after), nullptr) == 0;
  }

  void wait(int64_t timeout_ns, std::vector<Readiness>& reports) override {
    // A port at its limit of associations must not make the loop sleep through a wake-up.
    if (!watch_wakeups() && (timeout_ns < 0 || timeout_ns > retry_after_ns)) {
      timeout_ns = retry_after_ns;
    }
    timespec timeout = to_timespec(timeout_ns);
    // The call waits for `count` events and returns as many as fit. ETIME and EINTR may come with
    // events, or with `count` untouched, so only a filled-in first entry tells that there are any.
    uint_t count = 1;
    events_[0].portev_source = 0;
    port_getn(port_.get(), events_.data(), Driver::max_batch, &count,
              timeout_ns < 0 ? nullptr : &timeout);
    if (events_[0].portev_source == 0) return;
    for (const port_event_t& event : std::span(events_).first(count)) {
      const auto descriptor = static_cast<int>(event.portev_object);
      if (descriptor == wakeups_.descriptor()) {
        wakeups_.discard();
        watching_wakeups_ = false;
        reports.push_back({Readiness::woken, 0});
      } else {
        reports.push_back({descriptor, from_poll_mask(event.portev_events)});
      }
    }
  }

  void wake() override { wakeups_.send(); }
  int descriptor() const override { return port_.get(); }
  bool has_changes() const override { return !watching_wakeups_; }

 private:
  bool watch_wakeups() {
    if (!watching_wakeups_) watching_wakeups_ = change(wakeups_.descriptor(), 0, io_input);
    return watching_wakeups_;
  }

  Descriptor port_ = Descriptor::or_throw(port_create(), "port_create");
  WakePipe wakeups_;
  bool watching_wakeups_ = false;
  std::array<port_event_t, Driver::max_batch> events_;
};

}  // namespace

extern const Backend ports_backend = {"ports", start_with_poller<PortsPoller>};

}  // namespace refloop::detail
