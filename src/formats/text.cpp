#include "hollowrun/formats/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kExcerptLetters = 40;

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
  throw InputError(tr("{}: not plain text; save it as UTF-8", file_name));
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
  constexpr std::size_t kMostBytesInALetter = 4;
  std::u32string letters = letters_of(text.substr(0, (kExcerptLetters + 1) * kMostBytesInALetter));
  if (letters.size() > kExcerptLetters) letters.replace(kExcerptLetters, letters.size(), U"...");
  std::ranges::replace(letters, U'\t', U' ');
  std::ranges::replace_if(
      letters, [](char32_t letter) { return letter < U' '; }, U'?');
  return '"' + utf8_of(letters) + '"';
}

std::string with_plain_line_ends(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r')) {
    plain.append(text.substr(0, at)) += '\n';
    text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
  }
  return plain.append(text);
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

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::u32string letters_of(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string utf8_of(std::u32string_view letters) { return utf8::utf32to8(letters); }

}  // namespace hollowrun::formats
