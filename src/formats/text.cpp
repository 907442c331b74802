#include "hollowrun/formats/text.hpp"

#include <algorithm>
#include <charconv>
#include <climits>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kExcerptBytes = 40;

std::size_t separator_bytes(std::string_view text) {
  switch (text.front()) {
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '+': return 1;
    default: return text.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0;
  }
}

}  // namespace

void require_plain_text(std::string_view text, std::string_view file_name) {
  if (text.find('\0') == std::string_view::npos) return;
  throw InputError(std::string(file_name) + ": not plain text; save it as UTF-8");
}

std::string folded(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  std::string lower(text.substr(0, text.find_last_not_of(kBlanks) + 1));
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string excerpt(std::string_view text) {
  std::size_t length = std::min(text.size(), kExcerptBytes);
  const auto inside_letter = [&] { return (text[length] & 0xc0) == 0x80; };
  while (length > 0 && length < text.size() && inside_letter()) --length;
  std::string shown(text.substr(0, length));
  const unsigned char last_shown = is_utf8(shown) ? UCHAR_MAX : '~';
  std::ranges::replace(shown, '\t', ' ');
  std::ranges::replace_if(
      shown, [&](unsigned char byte) { return byte < ' ' || byte > last_shown; }, '?');
  return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::string_view take_line(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length);
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && separator_bytes(text) > 0) text.remove_prefix(separator_bytes(text));
  std::size_t length = 0;
  while (length < text.size() && separator_bytes(text.substr(length)) == 0) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

std::optional<int> whole_number(std::string_view word) {
  int value = 0;
  const char* const end = word.data() + word.size();
  const std::from_chars_result read = std::from_chars(word.data(), end, value);
  if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
  return value;
}

}  // namespace hollowrun::formats
