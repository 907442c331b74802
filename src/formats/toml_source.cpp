#include "toml_source.hpp"

#include <algorithm>

#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {

TomlSource::TomlSource(std::string_view text)
    : letters_(letters_of(with_plain_line_ends(text))), was_utf8_(is_utf8(text)) {
  if (!letters_.ends_with(U'\n')) letters_ += U'\n';
  for (std::size_t at = 0; at < letters_.size(); ++at) {
    if (letters_[at] == U'\n') line_starts_.push_back(at + 1);
  }
}

std::string TomlSource::plain_text() const {
  std::u32string plain = letters_;
  std::ranges::replace(plain, U'\u00a0', U' ');
  return utf8_of(plain);
}

std::string TomlSource::text_between(Position begin, Position end) const {
  const std::size_t first = offset_of(begin);
  return utf8_of(std::u32string_view(letters_).substr(first, offset_of(end) - first));
}

// A decimal has one dot, and a ruled comment has dots side by side, so neither counts.
int TomlSource::key_dots() const {
  int dots = 0;
  bool may_be_in_key = false;
  char32_t last = U'\n';
  for (const char32_t letter : letters_) {
    if (letter == U'.' && may_be_in_key && last != U'.') ++dots;
    if (letter == U'.' || letter == U'"' || letter == U'\'') may_be_in_key = true;
    if (letter == U'=' || letter == U',' || letter == U'\n') may_be_in_key = false;
    last = letter;
  }
  return dots;
}

std::size_t TomlSource::offset_of(Position position) const {
  if (position.line == 0 || position.line > line_starts_.size()) return letters_.size();
  return std::min(line_starts_[position.line - 1] + position.column - 1, letters_.size());
}

}  // namespace hollowrun::formats
