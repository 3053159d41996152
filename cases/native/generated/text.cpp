#include "text.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace native::generated {
namespace {

// Removes and returns what comes before the first `separator`.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

std::string_view target_prefix(const Verb& verb) {
  if (verb.target == kind::loop) return "loop";
  return verb.target == kind::job ? "r" : "h";
}

Step parse_step(const std::string_view line) {
  std::string_view rest = line;
  const auto require = [&](bool holds) {
    if (!holds) throw std::invalid_argument("wrong arguments in '" + std::string(line) + "'");
  };
  const auto take_number = [&](std::string_view prefix, auto& number) {
    const std::string_view word = take(rest, ' ');
    require(word.starts_with(prefix));
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data() + prefix.size(), end, number);
    require(error == std::errc{} && stop == end);
  };
  const Verb& verb = verb_named(take(rest, ' '));
  Step step = {.verb = &verb};
  if (verb.target != kind::nothing) take_number(target_prefix(verb), step.target);
  if (verb.names != 0) {
    take_number({&verb.names, 1}, step.name);
    require(step.name > 0);
  }
  if (!verb.words.empty()) {
    const auto found = std::ranges::find(verb.words, take(rest, ' '));
    require(found != verb.words.end());
    step.word = static_cast<size_t>(found - verb.words.begin());
  }
  if (verb.number != nullptr) take_number("", step.number);
  require(rest.empty());
  return step;
}

}  // namespace

std::string step_text(const Step& step) {
  const Verb& verb = *step.verb;
  std::string text(verb.name);
  if (verb.target != kind::nothing) {
    text.append(" ").append(target_prefix(verb)).append(std::to_string(step.target));
  }
  if (verb.names != 0) text.append(" ").append(1, verb.names).append(std::to_string(step.name));
  if (!verb.words.empty()) text.append(" ").append(verb.words[step.word]);
  if (verb.number != nullptr) text.append(" ").append(std::to_string(step.number));
  return text;
}

std::string tidied(std::string_view text) {
  std::string tidy;
  size_t margin = std::string_view::npos;
  while (!text.empty()) {
    std::string_view line = take(text, '\n');
    line = line.substr(0, line.find_last_not_of(" \r") + 1);
    if (line.empty()) continue;
    margin = std::min(margin, line.find_first_not_of(' '));
    tidy.append(line.substr(margin)).push_back('\n');
  }
  return tidy;
}

WrittenScript::WrittenScript(std::string_view text) {
  const std::string_view heading = take(text, '\n');
  if (!heading.starts_with(family_prefix)) {
    throw std::invalid_argument("a program must begin with 'family NAME'");
  }
  family_ = &family_named(heading.substr(family_prefix.size()));
  std::vector<std::pair<size_t, Steps*>> callbacks;  // Those around this line, by indentation.
  while (!text.empty()) {
    std::string_view line = take(text, '\n');
    const size_t indent = line.find_first_not_of(' ');
    line = line.substr(indent, line.find(result_mark) - indent);
    while (!callbacks.empty() && callbacks.back().first >= indent) callbacks.pop_back();
    if (line.starts_with(event_prefix)) {
      callbacks.emplace_back(indent, &answers_[std::string(line)].emplace_back());
    } else if (!line.starts_with('(')) {
      (callbacks.empty() ? outside_ : *callbacks.back().second).push_back(parse_step(line));
    }
  }
}

void WrittenScript::start(Player& player) {
  answered_.clear();
  for (const Step& step : outside_) player.attempt(step);
}

void WrittenScript::answer(Player& player, const std::string& event, int /*subject*/) {
  const auto found = answers_.find(event);
  const size_t occurrence = answered_[event]++;
  if (found == answers_.end() || occurrence >= found->second.size()) return;
  for (const Step& step : found->second[occurrence]) player.attempt(step);
}

}  // namespace native::generated
