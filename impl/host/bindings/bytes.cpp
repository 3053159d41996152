// The loops of Buffer that would be slow in JavaScript: encodings, comparison and search.
#include <algorithm>
#include <array>

#include "engine/binding.hpp"

namespace loopcheck::host {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string_view view(Bytes bytes) { return {bytes.data(), bytes.size()}; }

// The size of the UTF-8 sequence that starts `text`. If it is malformed, the size of the part that
// one U+FFFD replaces, negated.
int sequence_size(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return -1;
  const int size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (int at = 1; at < size; ++at, lowest = 0x80, highest = 0xBF) {
    const int next = at < std::ssize(text) ? static_cast<uint8_t>(text[at]) : 0;
    if (next < lowest || next > highest) return -at;
  }
  return size;
}

Value decode_utf8(Bytes bytes) {
  const std::string_view text = view(bytes);
  std::string mended;
  size_t copied = 0;
  for (size_t at = 0; at < text.size();) {
    const int size = sequence_size(text.substr(at));
    if (size < 0) {
      mended.append(text.substr(copied, at - copied)).append("\xEF\xBF\xBD");
      copied = at - size;
    }
    at += std::abs(size);
  }
  return copied == 0 ? Value(text) : Value(mended.append(text.substr(copied)));
}

Value encode_utf8(const std::string& text) { return Value::bytes(text); }

// The string's UTF-16 code units, each cut to its low `width` bytes.
Value encode_units(const Value& string, int width) {
  size_t size = 0;
  const char* cesu = JS_ToCStringLen2(context, &size, string.raw(), 1);
  if (cesu == nullptr) throw PendingException{};
  std::string bytes;
  for (size_t at = 0; at < size;) {
    unsigned unit = static_cast<uint8_t>(cesu[at++]);
    const int more = unit < 0x80 ? 0 : unit < 0xE0 ? 1 : 2;
    if (more > 0) unit &= 0x3FU >> more;
    for (int taken = 0; taken < more; ++taken) unit = unit << 6 | (cesu[at++] & 0x3F);
    bytes.push_back(static_cast<char>(unit));
    if (width == 2) bytes.push_back(static_cast<char>(unit >> 8));
  }
  JS_FreeCString(context, cesu);
  return Value::bytes(bytes);
}

// Hexadecimal has 4 bits a digit and Base64 has 6. Padding is left to the caller.
std::string to_digits(Bytes bytes, int bits) {
  const std::string_view digits = bits == 4 ? hex_digits : base64_digits;
  std::string text;
  unsigned held = 0;
  int count = 0;
  for (const char byte : bytes) {
    held = held << 8 | static_cast<uint8_t>(byte);
    for (count += 8; count >= bits; count -= bits) {
      text.push_back(digits[(held >> (count - bits)) % digits.size()]);
    }
  }
  if (count > 0) text.push_back(digits[(held << (bits - count)) % digits.size()]);
  return text;
}

// Hexadecimal ends at its first wrong digit. Base64 skips those, and ends at its padding.
Value from_digits(const std::string& text, int bits) {
  std::array<int, 256> values{};
  values.fill(-1);
  int next = 0;
  for (const char digit : bits == 4 ? hex_digits : base64_digits) values[uint8_t(digit)] = next++;
  if (bits == 4) std::copy_n(&values['a'], 6, &values['A']);
  if (bits == 6) std::tie(values['-'], values['_']) = std::pair(62, 63);
  std::string bytes;
  unsigned held = 0;
  int count = 0;
  for (const char digit : text) {
    const int value = values[static_cast<uint8_t>(digit)];
    if (value < 0 && (bits == 4 || digit == '=')) break;
    if (value < 0) continue;
    held = held << bits | value;
    count += bits;
    if (count < 8) continue;
    count -= 8;
    bytes.push_back(static_cast<char>(held >> count));
  }
  return Value::bytes(bytes);
}

int compare(Bytes left, Bytes right) { return std::clamp(view(left).compare(view(right)), -1, 1); }

int64_t find(Bytes haystack, Bytes needle, size_t from, bool backwards) {
  const std::string_view text = view(haystack);
  const size_t at = backwards ? text.rfind(view(needle), from) : text.find(view(needle), from);
  return at == std::string_view::npos ? -1 : static_cast<int64_t>(at);
}

}  // namespace

void bind_bytes(Exports& exports) {
  exports.function<&decode_utf8>("decodeUtf8")
      .function<&encode_utf8>("encodeUtf8")
      .function<&encode_units>("encodeUnits")
      .function<&to_digits>("toDigits")
      .function<&from_digits>("fromDigits")
      .function<&compare>("compare")
      .function<&find>("find");
}

}  // namespace loopcheck::host
