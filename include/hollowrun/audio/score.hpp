#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/audio/recipe.hpp"

// A piece of music. docs/sound.md describes the text form.
namespace hollowrun::audio {

/// One for each sim::Alarm, in its order.
inline constexpr std::array<std::string_view, 3> kAlarmNames{"calm", "search", "chase"};
using PerAlarm = std::array<float, kAlarmNames.size()>;

struct Note {
  float start_seconds = 0;
  float held_seconds = 0;
  float velocity = 1;
  int pitch = 0;
};

/// What one player of the band plays.
struct Part {
  std::string name;
  const Recipe* instrument = nullptr;
  PerAlarm gains{};
  float pan = 0;
  float reverb = 0;
  float echo = 0;
  std::vector<Note> notes;  // In order of starting.
};

struct Score {
  float seconds = 0;      // Until it repeats.
  int key_semitones = 0;  // From C major to its key, or to the relative major of a minor key.
  float gain = 1;
  float reverb_seconds = 2;
  float echo_seconds = 0;
  std::vector<Part> parts;
};

inline constexpr std::size_t kMostParts = 32;
inline constexpr float kLongestEchoSeconds = 1;

/// The score points into `recipes`, of which the zone's own come first. Throws InputError, naming
/// `file` and the line.
Score read_score(std::string_view text, std::string_view file, const Recipes& recipes,
                 std::string_view zone = {});

}  // namespace hollowrun::audio
