// The host's entry under Wine, where an adapter is a DLL that the launcher loads.
#include "entry.h"

#include <loopcheck/loader.hpp>

#include "core/program.hpp"
#include "library.hpp"

namespace {

LoadSymbol* load_through_launcher = nullptr;
const char* program_name = nullptr;

}  // namespace

namespace loopcheck {

std::string_view library_suffix() { return ".dll"; }

std::filesystem::path program_path() { return program_name; }

void* load_symbol(const std::filesystem::path& library, const char* symbol) {
  unsigned error = 0;
  void* const found = load_through_launcher(library.c_str(), symbol, &error);
  if (error != 0) throw_windows_error(library, error);
  return found;
}

}  // namespace loopcheck

extern "C" LC_EXPORT HostEntry run_under_wine;

int run_under_wine(LoadSymbol* load_symbol, StartWineThread* start_thread, int argc, char** argv) {
  loopcheck::host::start_thread = start_thread;
  load_through_launcher = load_symbol;
  program_name = argv[0];
  return loopcheck::host::run_program(argc, argv, host_stack_bytes);
}
