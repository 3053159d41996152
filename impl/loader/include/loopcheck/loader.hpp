// Finds, loads and checks adapters, for every program that runs on one.
#pragma once

#include <loopcheck/adapter.hpp>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace loopcheck {

// Its message names the adapter and the cause, ready to show to the user.
class AdapterError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The file of the running program.
std::filesystem::path program_path();

// A bare name such as "epoll" means the adapter in ../lib/loopcheck beside this program; anything
// with a slash or a dot is a path. The library stays loaded until the process ends.
// Throws AdapterError when it is missing, has another version or lacks a required function.
const lc_adapter& load_adapter(const std::string& name_or_path);

// The caller owns the loop. Throws AdapterError when the backend cannot start.
lc_loop* create_loop(const lc_adapter& adapter);

struct Facility {
  std::string_view name;
  bool emulated;
};

// What the adapter offers, under the names that lc_adapter::emulated uses.
std::vector<Facility> facilities(const lc_adapter& adapter);

}  // namespace loopcheck
