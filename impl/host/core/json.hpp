#pragma once

#include <string>
#include <string_view>

namespace loopcheck::host {

// `text` as a JSON string, without the engine, which may be absent or in mid-throw.
inline std::string json_quoted(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string quoted = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || letter == '"' || letter == '\\') {
      quoted += {'\\', 'u', '0', '0', digits[code / 16], digits[code % 16]};
    } else {
      quoted += letter;
    }
  }
  return quoted + '"';
}

}  // namespace loopcheck::host
