#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/audio/wavetable.hpp"

// What an instrument or an effect is made of. docs/sound.md describes the text form.
namespace hollowrun::audio {

/// A frequency that glides through evenly spaced points, then stays at the last.
struct Glide {
  static constexpr int kMostPoints = 6;

  std::array<float, kMostPoints> points{1};
  int count = 1;
  bool follows_note = true;  // The points are multiples of the note played, rather than hertz.
  float seconds = 0;

  float hz_at(float age_seconds, float note_hz) const;
};

struct Envelope {
  float attack_seconds = 0;
  float hold_seconds = 0;
  float decay_seconds = 0;
  float sustain = 0;
  float release_seconds = 0;  // With none, the tone rings on after its note ends.
};

struct Wobble {
  float hz = 0;
  float depth = 0;
};

/// Frequency modulation, which dies away to leave the plain wave.
struct Modulation {
  float ratio = 0;
  float radians = 0;
  float decay_seconds = 1;
};

enum class Wave : std::uint8_t { sine, saw, pulse, noise };
enum class Pass : std::uint8_t { low, band, high };

struct Filter {
  Pass pass = Pass::low;
  Glide cutoff;
  float resonance = 0;
};

/// A note of a jingle, which is the same however the recipe is struck.
struct FixedNote {
  float hz = 0;
  float held_seconds = 0;
};

/// One oscillator, through a filter and an envelope.
struct Tone {
  Wave wave = Wave::sine;
  std::shared_ptr<const Wavetable> harmonics;  // In place of a pure sine.
  float pulse_width = 0;
  Modulation modulation;
  Glide pitch;
  float drive = 0;
  std::optional<Filter> filter;
  Envelope envelope;
  Wobble vibrato;  // In semitones.
  Wobble tremolo;  // From 0 to 1.
  float gain = 1;
  float pan = 0;
  float delay_seconds = 0;
  std::optional<FixedNote> note;
};

struct Recipe {
  std::vector<Tone> tones;
  float gain = 1;
  // The rest matters only when it is played as an effect.
  float vary_semitones = 0;
  float range_tiles = 0;  // With none, it is heard in full wherever it happens.
  float reverb = 0;
  float duck_seconds = 0;    // How long the music makes way for it.
  float repeat_seconds = 0;  // For an enemy's presence.
  bool tuned = false;        // Written in C major, and moved to the key of the music.
};

using Recipes = std::map<std::string, Recipe, std::less<>>;

/// Adds the recipes in `text`, which may use those already there. Throws InputError, naming `file`
/// and the line. In a zone's file `NAME` means `ZONE.NAME`, so that zones may use the same names.
void read_recipes(std::string_view text, std::string_view file, Recipes& recipes,
                  std::string_view zone = {});

}  // namespace hollowrun::audio
