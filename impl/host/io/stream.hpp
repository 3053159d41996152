// A TCP or Unix-domain socket, listener or pipe. Methods return the adapter's status.
#pragma once

#include "core/resource.hpp"

namespace loopcheck::host {

// Its object gets onconnection(status, stream), onread(bytes or status) and onagain().
class Stream final : public Handle {
 public:
  enum class Role { tcp_socket, tcp_listener, pipe };

  explicit Stream(Role role);
  static void bind();

 private:
  // For a pipe, `place` is a path and `port` is unused.
  lc_status listen(const std::string& place, uint16_t port, int backlog);
  lc_status connect(const std::string& place, uint16_t port, const Value& on_connect);
  Value address(bool of_peer) const;
  lc_status set_no_delay(bool enabled) const;
  lc_status read_start();
  void read_stop();
  // Returns the count taken at once. If that is not all, `on_written` follows.
  int64_t write(const Value& data, const Value& on_written) const;
  lc_status shutdown(const Value& on_shutdown) const;
  // From onread() or onagain(): asks for onagain() as soon as ticks and microtasks have run.
  void call_again() { again_ = true; }

  void on_connection(lc_status status, lc_handle* accepted);
  void on_read(int64_t size, const char* bytes);

  Role role_;
  bool reading_ = false;
  bool again_ = false;
};

}  // namespace loopcheck::host
