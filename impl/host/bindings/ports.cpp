// A message port's wake-up handle. The messages themselves wait in js/internal/web/ports.js.
#include <algorithm>

#include "core/resource.hpp"

namespace loopcheck::host {
namespace {

class Port final : public Handle {
 public:
  Port() : Handle("MessagePort") {}

  static Port* open() {
    require_facility(adapter().wakeup_open != nullptr, "wakeups", "MessageChannel");
    auto* port = create<Port>();
    lc_handle* handle = nullptr;
    const lc_status status =
        adapter().wakeup_open(loop(), callback<&Port::on_wakeup>, port, &handle);
    if (status != LC_OK) {
      port->close();
      throw_error("Error", status_name(status), "The loop refused a wake-up handle");
    }
    port->attach(handle);
    return port;
  }

  void wake() {
    if (raw() != nullptr) adapter().wakeup_send(raw());
  }
  void set_backlog(size_t waiting, bool deliverable) {
    backlog_ = waiting;
    deliverable_ = deliverable;
  }

 private:
  // Each message has a callback scope of its own (PORT-1). The limit keeps a port that feeds
  // itself from starving the loop (PORT-2).
  void on_wakeup() {
    constexpr size_t least_limit = 1000;
    for (size_t left = std::max(backlog_, least_limit); left > 0; --left) {
      if (!deliverable_) return;
      if (!emit("onmessage")) break;
    }
    wake();
  }

  size_t backlog_ = 0;
  bool deliverable_ = false;
};

}  // namespace

void bind_ports(Exports& exports) {
  Exports::type<Port, Handle>().function<&Port::wake>("wake").function<&Port::set_backlog>(
      "setBacklog");
  exports.function<&Port::open>("open");
}

}  // namespace loopcheck::host
