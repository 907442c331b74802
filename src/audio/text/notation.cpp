#include "text/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hollowrun::audio {
namespace {

constexpr double kBeatTolerance = 1e-6;
constexpr std::size_t kMostNotesInAPart = 8000;
constexpr float kAccentVelocity = 1.35F;
constexpr float kGhostVelocity = 0.5F;
constexpr float kOffbeatVelocity = 0.85F;
// The share of its step that a note is held for.
constexpr float kPlainLength = 0.94F;
constexpr float kStaccatoLength = 0.45F;

void check_divides(Bar bar, int beats_per_bar) {
  const int steps = static_cast<int>(bar.size());
  if (steps % beats_per_bar == 0 || beats_per_bar % steps == 0) return;
  bar.front().refuse(
      fmt::format("starts a bar of {} steps, which do not fit its {} beats", steps, beats_per_bar));
}

/// The whole chord, in the inversion that lies in the octave from `lowest` up, so that one chord
/// leads smoothly to the next.
void add_voicing(const Chord& chord, int lowest, std::vector<int>& pitches) {
  // Folded, a major seventh would rub against the root, which is left to the bass.
  constexpr int kMajorSeventh = 11;
  const bool rootless = chord.intervals.back() == kMajorSeventh;
  for (const int interval : std::span(chord.intervals).subspan(rootless ? 1 : 0)) {
    pitches.push_back(fold_above(lowest, chord.root + interval));
  }
}

bool is_degree(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

bool follows_chords(const Word& word) { return word.text.starts_with('*') || is_degree(word.text); }

int read_pitch(Word word, const Chord& chord, int lowest) {
  if (word.text == "x") return kMiddleC;
  if (!is_degree(word.text)) return read_note(word);
  const int drop = word.take_suffix('_') ? kOctave : 0;
  return read_degree(word, chord, lowest) - drop;
}

std::vector<int> read_pitches(Word word, const Chord& chord, int lowest) {
  std::vector<int> pitches;
  do {
    const Word one = word.take_until('+');
    if (one.text == "*") {
      add_voicing(chord, lowest, pitches);
    } else {
      pitches.push_back(read_pitch(one, chord, lowest));
    }
  } while (!word.text.empty());
  std::sort(pitches.begin(), pitches.end());
  pitches.erase(std::unique(pitches.begin(), pitches.end()), pitches.end());
  return pitches;
}

}  // namespace

float Metre::seconds_at(double beat) const {
  const double whole = std::floor(beat);
  const double part = beat - whole;
  const double swung = part < 0.5 ? 2 * part * swing : 1 - 2 * (1 - part) * (1 - swing);
  return static_cast<float>((whole + swung) * beat_seconds);
}

Passage::Passage(const Metre& metre, int first_bar, const Bars& chords)
    : metre_(metre), first_bar_(first_bar), bar_count_(static_cast<int>(chords.size())) {
  for (const Step& step : steps_of(chords)) changes_.push_back({step.beat, read_chord(step.word)});
}

std::vector<Passage::Step> Passage::steps_of(const Bars& bars) const {
  std::vector<Step> steps;
  const auto add = [&](const Word& word, double beat, double beats) {
    if (word.text != "-") return steps.push_back({word, beat, beats});
    if (steps.empty()) word.refuse("has nothing before it to hold");
    steps.back().beats += beats;
  };
  for (int index = 0; index < bar_count_; ++index) {
    const Bar bar = bars[index % bars.size()];
    check_divides(bar, metre_.beats_per_bar);
    double beat = (first_bar_ + index) * metre_.beats_per_bar;
    for (Word word : bar) {
      const auto pieces = std::count(word.text.begin(), word.text.end(), ',') + 1;
      const double beats = metre_.beats_per_bar / static_cast<double>(bar.size() * pieces);
      for (int piece = 0; piece < pieces; ++piece) {
        add(word.take_until(','), beat, beats);
        beat += beats;
      }
    }
  }
  return steps;
}

void Passage::write(const Bars& bars, const Manner& manner, std::vector<Note>& notes) const {
  if (bar_count_ % bars.size() != 0) {
    bars[0][0].refuse(fmt::format("starts {} bars, which do not repeat evenly in a section of {}",
                                  bars.size(), bar_count_));
  }
  auto change = changes_.begin();
  const auto changes_before = [&](double beat) {
    return change + 1 != changes_.end() && change[1].beat < beat;
  };
  for (Step step : steps_of(bars)) {
    while (changes_before(step.beat + kBeatTolerance)) ++change;
    if (step.word.text == ".") continue;
    // What is held across a change of chord is struck again, in the new chord.
    const double end = step.beat + step.beats;
    for (; follows_chords(step.word) && changes_before(end - kBeatTolerance); ++change) {
      write_step({step.word, step.beat, change[1].beat - step.beat}, change->chord, manner, notes);
      step = {step.word, change[1].beat, end - change[1].beat};
    }
    write_step(step, change->chord, manner, notes);
    if (notes.size() > kMostNotesInAPart)
      step.word.refuse(fmt::format("takes its part past {} notes", kMostNotesInAPart));
  }
}

void Passage::write_step(Step step, const Chord& chord, const Manner& manner,
                         std::vector<Note>& notes) const {
  Note note{.start_seconds = metre_.seconds_at(step.beat)};
  if (std::abs(step.beat - std::round(step.beat)) > kBeatTolerance)
    note.velocity = kOffbeatVelocity;
  if (step.word.take_suffix('!')) note.velocity = kAccentVelocity;
  if (step.word.take_suffix('?')) note.velocity = kGhostVelocity;
  const float step_seconds = metre_.seconds_at(step.beat + step.beats) - note.start_seconds;
  note.held_seconds = step_seconds * (step.word.take_suffix('\'') ? kStaccatoLength : kPlainLength);

  const std::vector<int> pitches = read_pitches(step.word, chord, manner.lowest);
  // A strum ends within its step, which keeps the notes in order.
  const float strum_seconds = std::min(manner.strum_seconds, step_seconds / pitches.size());
  for (const int pitch : pitches) {
    note.pitch = pitch + manner.shift_semitones;
    notes.push_back(note);
    note.start_seconds += strum_seconds;
  }
}

}  // namespace hollowrun::audio
