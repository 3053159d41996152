#include "core/builtins.hpp"

#include "engine/binding.hpp"

namespace loopcheck::host {
namespace {

// The module's wrapper function, or undefined.
Value load_script(const std::string& name) {
  for (const auto& table : {builtin_scripts, package_scripts}) {
    for (const auto& [candidate, bytecode] : table) {
      if (candidate != name) continue;
      const auto* bytes = reinterpret_cast<const uint8_t*>(bytecode.data());
      Value script =
          Value::adopt(JS_ReadObject(context, bytes, bytecode.size(), JS_READ_OBJ_BYTECODE));
      return Value::adopt(JS_EvalFunction(context, script.release()));
    }
  }
  return {};
}

Value load_binding(const std::string& name) {
  for (const auto& [candidate, bind] : builtin_bindings) {
    if (candidate != name) continue;
    Value object = Value::object();
    Exports exports(object);
    bind(exports);
    return object;
  }
  throw_error("Error", "", "No such binding: " + name);
}

}  // namespace

Value boot() {
  const Value loader = Value::object();
  Exports(loader).function<&load_script>("loadScript").function<&load_binding>("loadBinding");
  const Value module = Value::object({{"loader", loader}});
  load_script("internal/boot")({{}, {}, module});
  return module.get("exports");
}

}  // namespace loopcheck::host
