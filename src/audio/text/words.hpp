#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What scores and recipes have in common: lines of words, some of them `name=value`.
namespace hollowrun::audio {

struct Range {
  float low = 0;
  float high = 0;

  bool contains(float value) const { return value >= low && value <= high; }
};

inline constexpr Range kDecibelRange{-80, 40};
inline constexpr Range kPanRange{-1, 1};
inline constexpr Range kShareRange{0, 1};

/// A piece of text that knows where it was written.
struct Word {
  std::string_view text;
  std::string_view file;
  int line = 0;

  /// Throws InputError: the file, the line, this word in quotes, and then `complaint`.
  [[noreturn]] void refuse(std::string_view complaint) const;

  Word with(std::string_view other_text) const { return {other_text, file, line}; }
  /// Removes and returns what stands before the first `separator`, or everything if there is none.
  Word take_until(char separator);
  std::vector<Word> split(char separator) const;
  bool take_prefix(char prefix);
  bool take_suffix(char suffix);
  float number(Range range) const;
  int whole_number(Range range) const;
};

using Words = std::span<const Word>;

/// A file's lines that have words, in lower case and without comments.
class Text {
 public:
  Text(std::string_view text, std::string_view file);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  const std::vector<std::vector<Word>>& lines() const { return lines_; }

 private:
  std::deque<std::string> letters_;  // What the words point into.
  std::vector<std::vector<Word>> lines_;
};

/// The word at `index`, which the line must have; `what` says what belongs there.
const Word& required_word(Words line, std::size_t index, std::string_view what);

/// The `name=value` words of a line.
class Options {
 public:
  explicit Options(Words words);

  std::optional<Word> take(std::string_view name);
  /// For an option that may stand without a value.
  std::optional<Word> take_bare(std::string_view name);
  bool flag(std::string_view name);
  float number(std::string_view name, Range range, float otherwise);
  /// Written in milliseconds.
  float seconds(std::string_view name, float otherwise_ms);
  /// Written in decibels.
  float gain(std::string_view name);
  /// Refuses any option that nothing asked for, and lists those that were asked for.
  void finish() const;

 private:
  std::vector<Word> left_;
  std::vector<std::string_view> known_;
};

/// A time written in milliseconds.
float seconds_in(const Word& milliseconds);

}  // namespace hollowrun::audio
