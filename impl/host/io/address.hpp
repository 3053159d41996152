// Socket addresses between the adapter and JavaScript.
#pragma once

#include <loopcheck/adapter.h>

#include "engine/value.hpp"

namespace loopcheck::host {

inline lc_address make_address(const std::string& ip, uint16_t port) {
  lc_address address{.port = port};
  ip.copy(address.ip, sizeof address.ip - 1);
  return address;
}

// {address, family, port}
inline Value address_object(const lc_address& address) {
  const std::string_view ip = address.ip;
  const char* family = ip.find(':') == std::string_view::npos ? "IPv4" : "IPv6";
  return Value::object({{"address", ip}, {"family", family}, {"port", address.port}});
}

}  // namespace loopcheck::host
