// embed OUTPUT FOLDER SCRIPT...: compiles the built-in modules, and writes their bytecode as C++.
// The table is named after OUTPUT.
#include <quickjs.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace {

void print_property(JSContext* context, JSValueConst error, const char* name) {
  const JSValue property = JS_GetPropertyStr(context, error, name);
  const char* text = JS_ToCString(context, property);
  std::fprintf(stderr, "%s\n", text);
  JS_FreeCString(context, text);
  JS_FreeValue(context, property);
}

std::string as_literal(const uint8_t* bytes, size_t size) {
  std::string literal = "\"";
  for (size_t index = 0; index < size; ++index) {
    literal += '\\';
    for (const int shift : {6, 3, 0})
      literal += static_cast<char>('0' + (bytes[index] >> shift & 7));
  }
  return literal + "\", " + std::to_string(size);
}

bool embed(JSContext* context, const std::filesystem::path& script, const std::string& name,
           std::ostream& table) {
  std::ostringstream wrapped;
  wrapped << "(function (exports, require, module, process, binding) {"
          << std::ifstream(script).rdbuf() << "\n})";
  const std::string source = wrapped.str();
  const JSValue compiled = JS_Eval(context, source.c_str(), source.size(), ("node:" + name).c_str(),
                                   JS_EVAL_FLAG_STRICT | JS_EVAL_FLAG_COMPILE_ONLY);
  if (JS_IsException(compiled)) {
    const JSValue error = JS_GetException(context);
    print_property(context, error, "message");
    print_property(context, error, "stack");
    JS_FreeValue(context, error);
    return false;
  }
  size_t size = 0;
  uint8_t* bytecode = JS_WriteObject(context, &size, compiled, JS_WRITE_OBJ_BYTECODE);
  table << "    {\"" << name << "\", {" << as_literal(bytecode, size) << "}},\n";
  js_free(context, bytecode);
  JS_FreeValue(context, compiled);
  return true;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a build tool may end on one.
int main(int argc, char** argv) {
  if (argc < 4) return 2;
  JSRuntime* runtime = JS_NewRuntime();
  JS_SetStripInfo(runtime, JS_STRIP_SOURCE);
  JSContext* context = JS_NewContext(runtime);

  std::ostringstream table;
  bool compiled = true;
  for (int index = 3; index < argc && compiled; ++index) {
    const std::filesystem::path script = argv[index];
    const auto name = script.lexically_relative(argv[2]).replace_extension().generic_string();
    compiled = embed(context, script, name, table);
  }
  JS_FreeContext(context);
  JS_FreeRuntime(runtime);
  if (!compiled) return 1;

  std::ofstream output(argv[1]);
  output << "#include \"core/builtins.hpp\"\n\nnamespace loopcheck::host {\n\n"
         << "static constexpr BuiltinScript table[] = {\n"
         << table.str() << "};\n\nconst std::span<const BuiltinScript> "
         << std::filesystem::path(argv[1]).stem().string() << " = table;\n\n}\n";
  return output.flush() ? 0 : 1;
}
