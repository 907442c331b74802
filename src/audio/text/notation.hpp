#pragma once

#include <vector>

#include "hollowrun/audio/score.hpp"
#include "hollowrun/audio/signal.hpp"
#include "text/harmony.hpp"

// Turns bars of text into notes.
namespace hollowrun::audio {

/// The words between two bar lines. They share the bar's time equally.
using Bar = Words;
using Bars = std::vector<Bar>;

struct Metre {
  int beats_per_bar = 4;
  float beat_seconds = 0.5F;
  float swing = 0.5F;  // The share of a beat that its first half takes.

  float seconds_at(double beat) const;
};

/// How a part reads its bars.
struct Manner {
  int lowest = kMiddleC - kOctave;  // Chords are built from here up.
  int shift_semitones = 0;
  float strum_seconds = 0;
};

/// A section at its place in the piece.
class Passage {
 public:
  /// The section is as long as its chords.
  Passage(const Metre& metre, int first_bar, const Bars& chords);

  /// Appends the notes of `bars`, repeated to fill the section.
  void write(const Bars& bars, const Manner& manner, std::vector<Note>& notes) const;

 private:
  struct Step {
    Word word;
    double beat = 0;
    double beats = 0;
  };
  struct Change {
    double beat = 0;
    Chord chord;
  };

  /// Every word but '-', which lengthens the step before it.
  std::vector<Step> steps_of(const Bars& bars) const;
  void write_step(Step step, const Chord& chord, const Manner& manner,
                  std::vector<Note>& notes) const;

  Metre metre_;
  int first_bar_;
  int bar_count_;
  std::vector<Change> changes_;
};

}  // namespace hollowrun::audio
