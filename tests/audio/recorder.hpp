#pragma once

#include "audio/meter.hpp"
#include "hollowrun/audio/mixer.hpp"

namespace hollowrun::audio {

template <typename NextBlock>
Recording record(float seconds, NextBlock next_block) {
  Recording sound(std::lround(seconds / kBlockSeconds));
  std::generate(sound.begin(), sound.end(), next_block);
  return sound;
}

inline Recording record_mix(Mixer& mixer, float seconds) {
  return record(seconds, [&] { return mixer.mix(); });
}

/// With no limiter, which would hide a score that is too loud.
inline Recording record_theme(const Score& score, sim::Alarm alarm, float from_seconds,
                              float seconds) {
  Band band;
  band.start(&score, alarm, from_seconds);
  return record(seconds, [&] { return band.play(alarm); });
}

/// From start to end, with no limiter and no room. An instrument holds middle C for half a second.
inline Recording record_recipe(const Recipe& recipe, Strike strike = {.held_seconds = 0.5F}) {
  Voices voices(static_cast<int>(recipe.tones.size()));
  voices.strike(recipe, strike);
  Recording sound;
  while (voices.count() > 0) {
    Bus bus;
    voices.add_to(bus, std::array{1.0F});
    sound.push_back(bus.dry);
  }
  return sound;
}

/// The alarms that sound different in this score.
inline std::vector<sim::Alarm> alarms_of(const Score& score) {
  const auto is_layer = [](const Part& part) { return part.gains.front() != part.gains.back(); };
  if (std::none_of(score.parts.begin(), score.parts.end(), is_layer)) return {sim::Alarm::calm};
  return {sim::Alarm::calm, sim::Alarm::search, sim::Alarm::chase};
}

}  // namespace hollowrun::audio
