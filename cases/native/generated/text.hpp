// A program as text, which is its trace.
#pragma once

#include "player.hpp"

namespace native::generated {

inline constexpr std::string_view family_prefix = "family ";
inline constexpr std::string_view event_prefix = "on ";
inline constexpr std::string_view result_mark = " -> ";
inline constexpr size_t indent_width = 2;

std::string step_text(const Step& step);

// Without blank lines, carriage returns, and the indentation that all lines share.
std::string tidied(std::string_view text);

// Makes the calls that a trace shows. Those of the nth callback with some line are made from the
// nth such callback. Results, and lines in brackets, are ignored.
class WrittenScript : public Script {
 public:
  // Throws std::invalid_argument if `text` is not a tidy trace.
  explicit WrittenScript(std::string_view text);

  const Family& family() const { return *family_; }
  void start(Player& player) override;
  void answer(Player& player, const std::string& event, int subject) override;

 private:
  using Steps = std::vector<Step>;

  const Family* family_ = nullptr;
  Steps outside_;
  std::map<std::string, std::deque<Steps>, std::less<>> answers_;
  std::map<std::string, size_t, std::less<>> answered_;
};

}  // namespace native::generated
