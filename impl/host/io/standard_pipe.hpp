// Standard input, output or error when it is a pipe, a socket or a terminal.
//
// An adapter need not offer descriptors. So a thread waits until the descriptor is ready and
// sends a wake-up, and the loop's thread then reads or writes in the poll phase, as Node does.
// The descriptor's flags are left alone, since other processes share them.
#pragma once

#include <memory>

#include "core/resource.hpp"

namespace loopcheck::host {

// Returns the count of bytes that the descriptor took without blocking, or a status.
int64_t write_available(int descriptor, std::string_view bytes);

// Has the methods of Stream that a connected net.Socket uses. Its object gets onread().
class StandardPipe final : public Handle {
 public:
  explicit StandardPipe(int descriptor);
  static void bind();

 private:
  struct Watch;

  lc_status read_start();
  void read_stop();
  int64_t write(const Value& data, const Value& on_written);
  lc_status shutdown(const Value& on_shutdown);

  bool listed() const override { return descriptor_ == 0 && has_ref(); }
  bool holds_loop() const override { return request_ != nullptr || (reading_ && has_ref()); }
  void before_close() override;

  void wake_when_ready();
  void on_wakeup();
  void read_available();
  void continue_request();

  int descriptor_;
  std::shared_ptr<Watch> watch_;
  bool reading_ = false;
  // The one write or shutdown that is under way. A stream waits for it before the next.
  Request* request_ = nullptr;
  std::string_view unwritten_;
};

}  // namespace loopcheck::host
