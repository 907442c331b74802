#include "radix.hpp"

#include <array>
#include <bit>

namespace hollowrun::formats {

std::string to_digits(std::string_view bytes, std::string_view alphabet) {
  const int width = std::countr_zero(alphabet.size());
  std::string digits;
  unsigned held = 0;
  int bits = 0;
  for (const unsigned char byte : bytes) {
    held = held << 8 | byte;
    for (bits += 8; bits >= width; bits -= width) {
      digits += alphabet[(held >> (bits - width)) % alphabet.size()];
    }
  }
  if (bits > 0) digits += alphabet[(held << (width - bits)) % alphabet.size()];
  return digits;
}

std::optional<std::string> from_digits(std::string_view digits, std::string_view alphabet) {
  const int width = std::countr_zero(alphabet.size());
  std::array<int, 256> values{};
  values.fill(-1);
  int next = 0;
  for (const unsigned char digit : alphabet) values[digit] = next++;

  std::string bytes;
  unsigned held = 0;
  int bits = 0;
  for (const unsigned char digit : digits) {
    if (values[digit] < 0) return std::nullopt;
    held = held << width | values[digit];
    bits += width;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(held >> bits);
  }
  return bytes;
}

}  // namespace hollowrun::formats
