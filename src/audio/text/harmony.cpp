#include "text/harmony.hpp"

#include <string>

namespace hollowrun::audio {
namespace {

struct Quality {
  std::string_view suffix;
  std::array<int, 4> intervals;
};

constexpr std::array<Quality, 15> kQualities{{
    {"", {0, 4, 7, 12}},
    {"m", {0, 3, 7, 12}},
    {"7", {0, 4, 7, 10}},
    {"m7", {0, 3, 7, 10}},
    {"maj7", {0, 4, 7, 11}},
    {"6", {0, 4, 7, 9}},
    {"m6", {0, 3, 7, 9}},
    {"add9", {0, 4, 7, 14}},
    {"sus2", {0, 2, 7, 12}},
    {"sus4", {0, 5, 7, 12}},
    {"5", {0, 7, 7, 12}},
    {"aug", {0, 4, 8, 12}},
    {"dim", {0, 3, 6, 12}},
    {"dim7", {0, 3, 6, 9}},
    {"m7b5", {0, 3, 6, 10}},
}};

/// Removes a letter and its sharp or flat, and returns its semitones above C.
std::optional<int> take_pitch_name(Word& word) {
  constexpr std::string_view kKeyboard = "c d ef g a b";
  const std::size_t key = word.text.empty() ? kKeyboard.npos : kKeyboard.find(word.text.front());
  if (key == kKeyboard.npos) return std::nullopt;
  word.text.remove_prefix(1);
  const int natural = static_cast<int>(key);
  if (word.take_prefix('#')) return natural + 1;
  return word.take_prefix('b') ? natural - 1 : natural;
}

[[noreturn]] void refuse_chord(const Word& word) {
  std::string examples;
  for (const Quality& quality : kQualities) examples.append("C").append(quality.suffix) += ", ";
  word.refuse("is not a chord; chords are written like " + examples + "and D/F#");
}

}  // namespace

int read_note(const Word& word) {
  Word rest = word;
  const std::optional<int> name = take_pitch_name(rest);
  if (!name || rest.text.size() != 1 || rest.text[0] < '0' || rest.text[0] > '8') {
    word.refuse("is not a note; notes are written like c4, f#5 and bb2");
  }
  return *name + kOctave * (rest.text[0] - '0' + 1);
}

int read_key(const Word& word) {
  constexpr int kToRelativeMajor = 3;
  Word rest = word;
  const bool minor = rest.take_suffix('m');
  const std::optional<int> name = take_pitch_name(rest);
  if (!name || !rest.text.empty()) word.refuse("is not a key; keys are written like G and F#m");
  return fold_above(-5, *name + (minor ? kToRelativeMajor : 0));
}

Chord read_chord(const Word& word) {
  Word under = word;
  Word symbol = under.take_until('/');
  const std::optional<int> root = take_pitch_name(symbol);
  const std::optional<int> bass = under.text.empty() ? root : take_pitch_name(under);
  if (!root || !bass || !under.text.empty()) refuse_chord(word);
  for (const Quality& quality : kQualities) {
    if (quality.suffix == symbol.text) return {*root, *bass, quality.intervals};
  }
  refuse_chord(word);
}

int read_degree(const Word& word, const Chord& chord, int lowest) {
  constexpr int kDegreesPerOctave = 7;
  constexpr int kSecond = 2;
  const int degree = word.whole_number({0, 22});
  if (degree == 0) return fold_above(lowest, chord.bass);
  const int steps = (degree - 1) % kDegreesPerOctave;
  const int root = fold_above(lowest, chord.root) + (degree - 1) / kDegreesPerOctave * kOctave;
  if (steps == 1) return root + kSecond;
  if (steps % 2 != 0) word.refuse("is not in a chord; use 0, 1, 2, 3, 5 or 7, plus 7 an octave");
  return root + chord.intervals[steps / 2];
}

}  // namespace hollowrun::audio
