#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::formats {

/// A TOML file as it was typed, in which the positions that toml++ gives can be looked up.
class TomlSource {
 public:
  /// Both count from 1, and a column counts code points.
  struct Position {
    std::size_t line = 1;
    std::size_t column = 1;
  };

  explicit TomlSource(std::string_view text);

  bool was_utf8() const { return was_utf8_; }
  /// Without what TOML forbids but editors save: lines that end in CR, no-break spaces, and
  /// comments that are not UTF-8. No letter changes its position.
  std::string plain_text() const;
  std::string text_between(Position begin, Position end) const;
  /// Never fewer than the dots in its keys, leaving out the first of each key.
  int key_dots() const;

 private:
  std::size_t offset_of(Position position) const;

  std::u32string letters_;
  std::vector<std::size_t> line_starts_{0};
  bool was_utf8_;
};

}  // namespace hollowrun::formats
