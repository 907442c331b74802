#include "hollowrun/audio/mixer.hpp"

namespace hollowrun::audio {
namespace {

constexpr float kMusicFadeSeconds = 0.6F;
constexpr float kVolumeFadeSeconds = 0.03F;
constexpr float kPausedMusicGain = 0.45F;
constexpr float kDuckedMusicGain = 0.15F;
constexpr float kCaveTailSeconds = 2;
/// In a crowd, sounds fainter than this leave room for near ones.
constexpr float kFaintGain = 0.7F;
constexpr int kCrowdVoices = 42;

/// Squared, so that equal steps of a slider sound about equal.
float gain_of_volume(int volume) {
  const float share = static_cast<float>(std::clamp(volume, 0, 100)) / 100;
  return share * share;
}

}  // namespace

void Mixer::play(const Shot& shot) {
  const Recipe& recipe = *shot.recipe;
  if (gain_for(direction_.volumes.effects) == 0) return;
  if (shot.gain < kFaintGain && effects_.count() > kCrowdVoices) return;
  const int key = recipe.tuned && direction_.score != nullptr ? direction_.score->key_semitones : 0;
  const float semitones =
      static_cast<float>(shot.semitones + key) + recipe.vary_semitones * random_swing(variety_);
  effects_.strike(recipe, {.transposition = ratio_of_semitones(semitones),
                           .gain = shot.gain,
                           .muffle = shot.muffle,
                           .pan = shot.pan,
                           .reverb = recipe.reverb + shot.reverb});
  duck_seconds_ = std::max(duck_seconds_, recipe.duck_seconds);
}

Stereo Mixer::mix() {
  Stereo sound = mix_music();
  const Stereo effects = mix_effects();
  add_scaled(sound.left, effects.left, 1);
  add_scaled(sound.right, effects.right, 1);
  return limiter_.limit(sound);
}

float Mixer::gain_for(int volume) const {
  if (direction_.suspended) return 0;
  return gain_of_volume(direction_.volumes.master) * gain_of_volume(volume);
}

/// One theme fades out before the next begins: two keys at once would clash.
Stereo Mixer::mix_music() {
  const float last_gain = music_volume_ * theme_gain_;
  if (band_.score() != direction_.score && (last_gain == 0 || band_.score() == nullptr)) {
    band_.start(direction_.score, direction_.alarm);
    theme_gain_ = 1;
  }
  duck_seconds_ = std::max(duck_seconds_ - kBlockSeconds, 0.0F);
  float target = band_.score() == direction_.score ? 1 : 0;
  if (direction_.paused) target *= kPausedMusicGain;
  if (duck_seconds_ > 0) target *= kDuckedMusicGain;
  theme_gain_ = fade_toward(theme_gain_, target, kMusicFadeSeconds);
  music_volume_ =
      fade_toward(music_volume_, gain_for(direction_.volumes.music), kVolumeFadeSeconds);
  const float gain = music_volume_ * theme_gain_;
  if (gain == 0 && last_gain == 0) return {};

  Stereo sound = band_.play(direction_.alarm);
  ramp(sound, last_gain, gain);
  return sound;
}

Stereo Mixer::mix_effects() {
  const float last_gain = effects_volume_;
  effects_volume_ =
      fade_toward(effects_volume_, gain_for(direction_.volumes.effects), kVolumeFadeSeconds);
  effects_idle_seconds_ = effects_.count() > 0 ? 0 : effects_idle_seconds_ + kBlockSeconds;
  if (effects_idle_seconds_ > kCaveTailSeconds) return {};

  constexpr std::array kOneFader{1.0F};
  Bus bus;
  effects_.add_to(bus, kOneFader);
  cave_.add_to(bus.dry, bus.reverb);
  ramp(bus.dry, last_gain, effects_volume_);
  return bus.dry;
}

}  // namespace hollowrun::audio
