// The driver for every Poller.
#pragma once

#include <concepts>
#include <memory>

#include "poller/poller.hpp"

namespace refloop::detail {

using PollerFactory = std::unique_ptr<Poller> (*)();
std::unique_ptr<Driver> start_readiness_driver(PollerFactory make_poller);

// A backend is then: extern const Backend NAME_backend = {"NAME", start_with_poller<ItsPoller>};
template <std::derived_from<Poller> ConcretePoller>
std::unique_ptr<Driver> start_with_poller() {
  return start_readiness_driver(
      []() -> std::unique_ptr<Poller> { return std::make_unique<ConcretePoller>(); });
}

}  // namespace refloop::detail
