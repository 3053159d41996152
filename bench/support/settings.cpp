#include "support/settings.hpp"

#include <charconv>
#include <map>
#include <stdexcept>
#include <string_view>

#include "support/network.hpp"

namespace bench {

Settings parse_settings(std::span<char*> arguments) {
  Settings settings;
  const std::map<std::string_view, std::string*> texts = {
      {"workload", &settings.workload}, {"loop", &settings.loop}, {"pattern", &settings.pattern}};
  const std::map<std::string_view, int64_t*> numbers = {
      {"count", &settings.count},         {"active", &settings.active},
      {"span_ms", &settings.span_ms},     {"job_ns", &settings.job_ns},
      {"gap_ns", &settings.gap_ns},       {"late", &settings.late},
      {"bytes", &settings.bytes},         {"tcp", &settings.tcp},
      {"remote", &settings.remote},       {"timeouts", &settings.timeouts},
      {"sample_ms", &settings.sample_ms}, {"one_core", &settings.one_core},
      {"loaded", &settings.loaded},       {"seed", &settings.seed}};

  for (const std::string_view argument : arguments) {
    const std::string_view key = argument.substr(0, argument.find('='));
    if (key == argument || !(texts.contains(key) || numbers.contains(key))) {
      throw std::invalid_argument("unknown setting: " + std::string(argument));
    }
    const std::string_view value = argument.substr(key.size() + 1);
    if (texts.contains(key)) {
      *texts.at(key) = value;
      continue;
    }
    int64_t& number = *numbers.at(key);
    const auto [end, error] = std::from_chars(value.begin(), value.end(), number);
    if (error != std::errc() || end != value.end() || number < 0) {
      throw std::invalid_argument("not a whole number: " + std::string(argument));
    }
  }
  if (settings.count == 0 || settings.active == 0 || settings.span_ms == 0 ||
      settings.gap_ns == 0) {
    throw std::invalid_argument("count, active, span_ms and gap_ns must be positive");
  }
  if (settings.bytes == 0 || settings.bytes > longest_message) {
    throw std::invalid_argument("bytes must be from 1 to " + std::to_string(longest_message));
  }
  return settings;
}

}  // namespace bench
