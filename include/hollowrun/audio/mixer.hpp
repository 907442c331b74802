#pragma once

#include "hollowrun/audio/band.hpp"
#include "hollowrun/audio/direction.hpp"
#include "hollowrun/audio/limiter.hpp"
#include "hollowrun/audio/shot.hpp"

namespace hollowrun::audio {

/// Makes everything that is heard: music and effects, at their volumes, never clipped.
class Mixer {
 public:
  void direct(const Direction& direction) { direction_ = direction; }
  void play(const Shot& shot);
  Stereo mix();

 private:
  static constexpr int kMostEffectVoices = 128;
  static constexpr float kCaveReverbSeconds = 1.4F;

  Stereo mix_music();
  Stereo mix_effects();
  float gain_for(int volume) const;

  Direction direction_;
  Band band_;
  float music_volume_ = 0;
  float theme_gain_ = 0;
  float duck_seconds_ = 0;
  Voices effects_{kMostEffectVoices};
  Reverb cave_{kCaveReverbSeconds};
  float effects_volume_ = 0;
  float effects_idle_seconds_ = 0;
  Random variety_;
  Limiter limiter_;
};

}  // namespace hollowrun::audio
