// Each answer is flushed as soon as it is known, so that after a crash or a hang their count tells
// which program it was. A blank line ends a trace, in a file as in the output.
#include "commands.hpp"

#include <cstdio>
#include <fstream>
#include <stdexcept>

#include "session.hpp"
#include "text.hpp"

namespace native::generated {
namespace {

void answer(const std::string& text) {
  std::puts(text.c_str());
  std::fflush(stdout);
}

int generate(Session& session, std::span<const std::string> arguments) {
  const Family& family = family_named(arguments[1]);
  if (!session.suits(family)) return void_status;
  const uint64_t seed = std::stoull(arguments[2]);
  const uint64_t first = std::stoull(arguments[3]);
  const uint64_t count = std::stoull(arguments[4]);
  for (uint64_t offset = 0; offset < count; ++offset) {
    const std::string trace = session.generate(family, {.seed = seed, .index = first + offset});
    answer(arguments[0] == "--traces" ? trace : digest(trace));
  }
  return 0;
}

std::vector<std::string> read_programs(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::invalid_argument("cannot read " + path);
  std::vector<std::string> programs;
  for (std::string line; std::getline(file, line);) {
    if (programs.empty() || line.starts_with(family_prefix)) programs.emplace_back();
    programs.back() += line + '\n';
  }
  return programs;
}

// With `checks`, it stops after the first trace that is not the program's own text.
int play(Session& session, const std::string& path, bool checks) {
  for (const std::string& program : read_programs(path)) {
    const std::string text = tidied(program);
    if (text.empty()) continue;
    const std::string trace = session.replay(text);
    answer(trace);
    if (checks && trace != text) return 1;
  }
  return 0;
}

}  // namespace

std::optional<int> run_command(const lc_adapter& adapter, std::span<const std::string> arguments) {
  const std::string& option = arguments.front();
  if (arguments.size() == 5 && (option == "--digests" || option == "--traces")) {
    Session session(adapter);
    return generate(session, arguments);
  }
  if (arguments.size() == 2 && (option == "--play" || option == "--check")) {
    Session session(adapter);
    return play(session, arguments[1], option == "--check");
  }
  return std::nullopt;
}

}  // namespace native::generated
