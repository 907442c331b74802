#include "text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "hollowrun/audio/signal.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::audio {
namespace {

using formats::kByteOrderMark;
using formats::kNoBreakSpace;

constexpr Range kMillisecondRange{0, 10000};

bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

std::string plain(std::string_view line) {
  std::string text = formats::folded(line);
  for (std::size_t at = 0; (at = text.find(kNoBreakSpace, at)) != std::string::npos;) {
    text.replace(at, kNoBreakSpace.size(), kNoBreakSpace.size(), ' ');
  }
  return text;
}

/// A '#' begins a comment only at the start of a word: elsewhere it is a sharp.
std::vector<Word> words_of(const Word& line) {
  std::vector<Word> words;
  const auto end = line.text.end();
  auto start = std::find_if_not(line.text.begin(), end, is_blank);
  while (start != end && *start != '#') {
    const auto stop = std::find_if(start, end, is_blank);
    words.push_back(line.with({start, stop}));
    start = std::find_if_not(stop, end, is_blank);
  }
  return words;
}

}  // namespace

void Word::refuse(std::string_view complaint) const {
  throw InputError(fmt::format("{}:{}: {} {}", file, line, formats::excerpt(text), complaint));
}

Word Word::take_until(char separator) {
  const std::size_t length = std::min(text.find(separator), text.size());
  const Word first = with(text.substr(0, length));
  text.remove_prefix(std::min(length + 1, text.size()));
  return first;
}

std::vector<Word> Word::split(char separator) const {
  std::vector<Word> pieces(std::count(text.begin(), text.end(), separator) + 1);
  Word rest = *this;
  for (Word& piece : pieces) piece = rest.take_until(separator);
  return pieces;
}

bool Word::take_prefix(char prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(1);
  return true;
}

bool Word::take_suffix(char suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(1);
  return true;
}

float Word::number(Range range) const {
  const std::string digits(text);
  char* end = nullptr;
  const float value = std::strtof(digits.c_str(), &end);
  const bool is_number = !digits.empty() && end == digits.c_str() + digits.size();
  if (is_number && range.contains(value)) return value;
  refuse(fmt::format("should be a number from {} to {}", range.low, range.high));
}

int Word::whole_number(Range range) const {
  Word digits = *this;
  digits.take_prefix('+');
  const std::optional<int> value = formats::whole_number(digits.text);
  if (value && range.contains(static_cast<float>(*value))) return *value;
  refuse(fmt::format("should be a whole number from {} to {}", range.low, range.high));
}

Text::Text(std::string_view text, std::string_view file) {
  formats::require_plain_text(text, file);
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  for (int number = 1; !text.empty(); ++number) {
    const std::string& line = letters_.emplace_back(plain(formats::take_line(text)));
    std::vector<Word> words = words_of({line, file, number});
    if (!words.empty()) lines_.push_back(std::move(words));
  }
}

const Word& required_word(Words line, std::size_t index, std::string_view what) {
  if (index >= line.size()) line.back().refuse(fmt::format("should be followed by {}", what));
  return line[index];
}

Options::Options(Words words) : left_(words.begin(), words.end()) {}

std::optional<Word> Options::take_bare(std::string_view name) {
  known_.push_back(name);
  std::optional<Word> found;
  std::erase_if(left_, [&](Word word) {
    if (!word.text.starts_with(name) || word.take_until('=').text != name) return false;
    if (found) word.with(name).refuse("is given twice");
    found = word;
    return true;
  });
  return found;
}

std::optional<Word> Options::take(std::string_view name) {
  const std::optional<Word> value = take_bare(name);
  if (value && value->text.empty())
    value->with(name).refuse("needs a value, after an = with no spaces");
  return value;
}

bool Options::flag(std::string_view name) {
  const std::optional<Word> value = take_bare(name);
  if (value && !value->text.empty()) value->with(name).refuse("takes no value");
  return value.has_value();
}

float Options::number(std::string_view name, Range range, float otherwise) {
  const std::optional<Word> value = take(name);
  return value ? value->number(range) : otherwise;
}

float Options::seconds(std::string_view name, float otherwise_ms) {
  return number(name, kMillisecondRange, otherwise_ms) / 1000;
}

float Options::gain(std::string_view name) {
  return gain_of_decibels(number(name, kDecibelRange, 0));
}

void Options::finish() const {
  if (left_.empty()) return;
  left_.front().refuse(fmt::format("is not an option here; use {}", fmt::join(known_, ", ")));
}

float seconds_in(const Word& milliseconds) { return milliseconds.number(kMillisecondRange) / 1000; }

}  // namespace hollowrun::audio
