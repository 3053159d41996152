// The modules under js/ and the bindings under bindings/. The build writes both tables.
#pragma once

#include <span>
#include <string_view>

namespace loopcheck::host {

class Exports;
class Value;

struct BuiltinScript {
  std::string_view name;
  std::string_view bytecode;
};

struct BuiltinBinding {
  std::string_view name;
  void (*bind)(Exports& exports);
};

extern const std::span<const BuiltinScript> builtin_scripts;
extern const std::span<const BuiltinScript> package_scripts;
extern const std::span<const BuiltinBinding> builtin_bindings;

// Runs js/internal/boot.js, and returns the functions through which C++ calls the modules.
Value boot();

}  // namespace loopcheck::host
