#include "core/program.hpp"

#include <loopcheck/loader.hpp>

#include <csignal>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "core/host.hpp"

namespace loopcheck::host {
namespace {

constexpr int status_bad_loop = 2;
constexpr int status_bad_usage = 9;  // As in Node.

int print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  return 0;
}

int fail(const std::exception& error, int status) {
  std::fprintf(stderr, "loopjs: %s\n", error.what());
  return status;
}

std::string describe(const lc_adapter& described) {
  described.destroy(create_loop(described));
  using Json = nlohmann::ordered_json;
  Json offered = Json::object();
  for (const auto& [name, emulated] : facilities(described)) {
    offered[name] = emulated ? "emulated" : "native";
  }
  const auto or_empty = [](const char* text) { return text == nullptr ? "" : text; };
  const Json description = {{"name", or_empty(described.name)},
                            {"version", or_empty(described.version)},
                            {"facilities", offered}};
  return description.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

// A script must not depend on what its parent ignored or blocked.
void reset_signals() {
  for (int number = 1; number < 32; ++number) {
    struct sigaction action{};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) {
      std::signal(number, SIG_DFL);
    }
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace

int run_program(int argc, char** argv, size_t stack_bytes) {
  try {
    Options options = parse_options(argc, argv);
    if (options.action == Options::Action::help) return print(usage);
    if (options.action == Options::Action::version) return print("loopjs " LOOPJS_VERSION "\n");
    const lc_adapter& loaded = load_adapter(options.loop);
    if (options.action == Options::Action::describe) return print(describe(loaded));

    reset_signals();
    lc_loop* created = create_loop(loaded);
    start_engine(stack_bytes);
    Host::run(std::move(options), loaded, created);
  } catch (const UsageError& error) {
    return fail(error, status_bad_usage);
  } catch (const std::exception& error) {
    return fail(error, status_bad_loop);
  }
}

}  // namespace loopcheck::host
