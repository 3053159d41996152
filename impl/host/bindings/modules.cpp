// Reading and compiling scripts and ES modules. Resolution is in js/internal/modules.
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "core/promise_rejections.hpp"
#include "engine/binding.hpp"
#include "io/system_errors.hpp"

namespace loopcheck::host {
namespace {

// "file", "directory" or undefined.
Value kind_of_path(const std::string& path) {
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (error || path.find('\0') != std::string::npos) return {};
  return std::filesystem::is_directory(status) ? "directory" : "file";
}

std::string real_module_path(const std::string& path) {
  std::error_code error;
  const auto real = std::filesystem::canonical(path, error);
  // A pipe, such as /dev/stdin, has no real path.
  return error ? path : real.string();
}

// The text, or a status.
Value read_text(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rbe");
  if (file == nullptr) return status_of(errno);
  std::string text;
  char block[16384];
  while (std::feof(file) == 0 && std::ferror(file) == 0) {
    text.append(block, std::fread(block, 1, sizeof block, file));
  }
  const int failure = std::ferror(file) != 0 ? status_of(errno) : 0;
  std::fclose(file);
  return failure != 0 ? Value(failure) : Value(text);
}

Value evaluate_script(const std::string& source, const std::string& name) {
  return Value::adopt(
      JS_Eval(context, source.c_str(), source.size(), name.c_str(), JS_EVAL_TYPE_GLOBAL));
}

void check_syntax(const std::string& source, const std::string& name) {
  Value::adopt(
      JS_Eval(context, source.c_str(), source.size(), name.c_str(), JS_EVAL_FLAG_COMPILE_ONLY));
}

class EsModule final : public Native {
 public:
  explicit EsModule(Value compiled) : compiled_(std::move(compiled)) {}

  // The engine asks the loader for the module's imports before this returns.
  static Value compile(const std::string& source, const std::string& name) {
    constexpr int flags = JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY;
    Value compiled =
        Value::adopt(JS_Eval(context, source.c_str(), source.size(), name.c_str(), flags));
    return wrap(std::make_unique<EsModule>(std::move(compiled)));
  }

  JSModuleDef* definition() const {
    return static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(compiled_.raw()));
  }
  Value meta() const { return Value::adopt(JS_GetImportMeta(context, definition())); }
  Value exported() const { return Value::adopt(JS_GetModuleNamespace(context, definition())); }
  // Throws if it cannot be linked. Otherwise returns the promise of its evaluation.
  Value evaluate() const {
    return Value::adopt(JS_EvalFunction(context, Value(compiled_).release()));
  }

 private:
  Value compiled_;
};

// An object with resolve(), load() and checkAttributes(). Never destroyed, like the engine.
Value* loader = nullptr;

// Calls the loader from the engine's C code.
template <class Result, class Body>
Result or_else(Result failure, Body body) {
  try {
    return body();
  } catch (const PendingException&) {
    return failure;
  }
}

char* resolve_import(JSContext* /*context*/, const char* importer, const char* specifier,
                     void* /*user*/) {
  return or_else<char*>(nullptr, [&] {
    return js_strdup(context, loader->get("resolve")({specifier, importer}).to_string().c_str());
  });
}

JSModuleDef* load_import(JSContext* /*context*/, const char* name, void* /*user*/,
                         JSValueConst attributes) {
  return or_else<JSModuleDef*>(nullptr, [&] {
    const Value module = loader->get("load")({name, Value::borrow(attributes)});
    return convert::from<EsModule>(module).definition();
  });
}

int check_attributes(JSContext* /*context*/, void* /*user*/, JSValueConst attributes) {
  return or_else(-1, [&] {
    loader->get("checkAttributes")({Value::borrow(attributes)});
    return 0;
  });
}

void set_loader(Value hooks) {
  loader = new Value(std::move(hooks));
  JS_SetModuleLoaderFunc2(JS_GetRuntime(context), resolve_import, load_import, check_attributes,
                          nullptr);
}

}  // namespace

void bind_modules(Exports& exports) {
  Exports::type<EsModule>()
      .function<&EsModule::meta>("meta")
      .function<&EsModule::exported>("namespace")
      .function<&EsModule::evaluate>("evaluate");
  exports.function<&kind_of_path>("kindOf")
      .function<&real_module_path>("realPath")
      .function<&read_text>("readText")
      .function<&evaluate_script>("evaluateScript")
      .function<&check_syntax>("checkSyntax")
      .function<&EsModule::compile>("compileModule")
      .function<&set_loader>("setLoader")
      .function<&withdraw_rejection>("withdrawRejection");
}

}  // namespace loopcheck::host
