#include "core/options.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iterator>
#include <sstream>

namespace loopcheck::host {

const std::string_view usage = R"(Usage: loopjs [--loop NAME|PATH] [flags] FILE [arguments]
Runs a script as Node.js would, on the event loop behind an adapter.

  --loop NAME|PATH             the loop to run on (default: refloop)
  --describe                   print the loop's name and function sets as JSON
  --trace-loop FILE            record every callback, for `loopcheck explain`
  -e, --eval CODE              run CODE instead of a file
  -p, --print CODE             the same, and print its value
  --input-type TYPE            commonjs or module, for --eval
  -r, --require MODULE         load MODULE first
  --unhandled-rejections MODE  throw, strict, warn, warn-with-error-code or none
  --no-warnings, --trace-warnings, --disable-warning CODE
  --no-deprecation, --throw-deprecation, --trace-deprecation, --pending-deprecation
  --abort-on-uncaught-exception
  --expose-gc                  define gc()
  -v, --version                print the version
  -h, --help                   print this text
)";

namespace {

struct Flag {
  std::string_view name;
  bool takes_value = false;
  std::string_view alias;
};

constexpr Flag own_flags[] = {
    {"--loop", true},        {"--trace-loop", true},     {"--describe"},
    {"--help", false, "-h"}, {"--version", false, "-v"},
};

constexpr Flag node_flags[] = {
    {"--eval", true, "-e"},
    {"--print", true, "-p"},
    {"--input-type", true},
    {"--require", true, "-r"},
    {"--unhandled-rejections", true},
    {"--disable-warning", true},
    {"--no-warnings"},
    {"--trace-warnings"},
    {"--no-deprecation"},
    {"--throw-deprecation"},
    {"--trace-deprecation"},
    {"--pending-deprecation"},
    {"--expose-gc"},
    {"--abort-on-uncaught-exception"},
};

template <size_t Count>
const Flag* find_flag(const Flag (&flags)[Count], std::string_view name) {
  const auto* found = std::ranges::find_if(
      flags, [name](const Flag& flag) { return flag.name == name || flag.alias == name; });
  return found == std::end(flags) ? nullptr : found;
}

node::RejectionMode rejection_mode(std::string_view name) {
  using enum node::RejectionMode;
  if (name == "throw") return raise;
  if (name == "strict") return strict;
  if (name == "warn") return warn;
  if (name == "warn-with-error-code") return warn_with_error_code;
  if (name == "none") return none;
  throw UsageError("invalid value for --unhandled-rejections");
}

void apply(Options& options, std::string_view name, const std::string& value) {
  if (name == "--loop") options.loop = value;
  if (name == "--trace-loop") options.trace_path = value;
  if (name == "--describe") options.action = Options::Action::describe;
  if (name == "--help") options.action = Options::Action::help;
  if (name == "--version") options.action = Options::Action::version;
  if (name == "--unhandled-rejections") options.rejection_mode = rejection_mode(value);
  if (name == "--input-type" && value != "module" && value != "commonjs") {
    throw UsageError("--input-type must be \"module\" or \"commonjs\"");
  }
  options.settings.push_back({std::string(name), value});
}

using Words = std::deque<std::string>;

std::string take(Words& words) {
  std::string word = std::move(words.front());
  words.pop_front();
  return word;
}

// Takes flags from the front of `words`.
void parse_flags(Options& options, Words& words) {
  while (!words.empty() && words.front().size() > 1 && words.front()[0] == '-') {
    const std::string word = take(words);
    if (word == "--") return;
    const size_t equals = word.find('=');
    std::string name = word.substr(0, equals);
    std::ranges::replace(name, '_', '-');
    const Flag* node_flag = find_flag(node_flags, name);
    const Flag* flag = node_flag != nullptr ? node_flag : find_flag(own_flags, name);
    if (flag == nullptr) throw UsageError("bad option: " + word);

    const bool value_follows = flag->takes_value && equals == std::string::npos;
    if (value_follows && words.empty()) throw UsageError(name + " requires an argument");
    const std::string value = value_follows ? take(words) : word.substr(equals + 1);
    apply(options, flag->name, value);
    if (node_flag == nullptr) continue;
    options.node_flags.push_back(word);
    if (value_follows) options.node_flags.push_back(value);
  }
}

}  // namespace

Options parse_options(int argc, char** argv) {
  Options options;
  options.program = argv[0];
  if (const char* inherited = std::getenv("NODE_OPTIONS")) {
    std::istringstream stream(inherited);
    Words words{std::istream_iterator<std::string>(stream), {}};
    try {
      parse_flags(options, words);
    } catch (const UsageError& error) {
      throw UsageError(std::string(error.what()) + " (in NODE_OPTIONS)");
    }
    options.node_flags.clear();
  }

  Words words(argv + 1, argv + argc);
  parse_flags(options, words);
  options.arguments.assign(words.begin(), words.end());
  const bool evaluates = std::ranges::any_of(options.settings, [](const auto& setting) {
    return setting[0] == "--eval" || setting[0] == "--print";
  });
  if (options.action == Options::Action::run && words.empty() && !evaluates) {
    throw UsageError("no script was given; see loopjs --help");
  }
  return options;
}

}  // namespace loopcheck::host
