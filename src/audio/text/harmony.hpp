#pragma once

#include <array>

#include "text/words.hpp"

// The names of notes, chords and keys.
namespace hollowrun::audio {

inline constexpr int kOctave = 12;

/// A note with its octave, such as `c4` (middle C), `f#5` or `bb2`.
int read_note(const Word& word);

/// A key such as `g` or `f#m`: the semitones, from -5 to 6, to it or its relative major from C.
int read_key(const Word& word);

struct Chord {
  int root = 0;  // In semitones above any C.
  int bass = 0;
  /// In semitones above the root: itself, the third, the fifth, and the added note or the octave.
  std::array<int, 4> intervals{};
};

/// A symbol such as `am7` or `d/f#`.
Chord read_chord(const Word& word);

/// The first note from `lowest` up that has the same name as `note`.
constexpr int fold_above(int lowest, int note) {
  return lowest + ((note - lowest) % kOctave + kOctave) % kOctave;
}

/// The note for a degree such as `5`, counted from the chord's first root from `lowest` up.
int read_degree(const Word& word, const Chord& chord, int lowest);

}  // namespace hollowrun::audio
