#pragma once

#include <vector>

#include "hollowrun/audio/recipe.hpp"
#include "hollowrun/audio/signal.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::audio {

/// How a recipe is played, this time.
struct Strike {
  float note_hz = hz_of_note(kMiddleC);
  float held_seconds = 0;
  float transposition = 1;  // Scales every frequency, fixed ones too.
  float gain = 1;
  float brightness = 1;  // Scales low-pass cutoffs.
  float muffle = 0;      // From 0, in the open, to 1, through rock.
  float pan = 0;
  float reverb = 0;
  float echo = 0;
  int channel = 0;  // Which fader it obeys.
};

/// Where voices add themselves.
struct Bus {
  Stereo dry;
  Block reverb{};
  Block echo{};
};

/// One tone, sounding. It starts from silence and ends in it.
class Voice {
 public:
  Voice(const Tone& tone, const Strike& strike, std::uint32_t noise_seed);

  /// Plays the next block.
  void add_to(Bus& bus, float fader);
  bool finished() const { return finished_; }
  int channel() const { return strike_.channel; }

 private:
  void advance_envelope();
  float wobble(float hz) const;
  float hz_of(const Glide& glide) const;
  void oscillate(Block& block);
  void play_table(Block& block, Phase step);
  void apply_filter(Block& block, const Filter& filter);
  void apply_muffle(Block& block);

  const Tone* tone_;
  Strike strike_;
  float left_gain_ = 0;
  float right_gain_ = 0;
  // Gains for each block.
  float decay_;
  float release_;
  float modulation_decay_;

  int waiting_blocks_;
  float age_seconds_ = 0;
  float envelope_ = 0;
  float gain_ = 0;
  float modulation_radians_;
  Phase phase_ = 0;
  Phase modulator_phase_ = 0;
  std::uint32_t noise_;
  float filter_band_ = 0;
  float filter_low_ = 0;
  float muffled_ = 0;
  bool finished_ = false;
};

/// The voices that are sounding. It never allocates after it is made.
class Voices {
 public:
  explicit Voices(int capacity);

  /// Does nothing if there is no room: cutting off another voice would click.
  void strike(const Recipe& recipe, Strike strike);
  /// `faders` has a gain for each channel.
  void add_to(Bus& bus, std::span<const float> faders);
  void clear() { voices_.clear(); }
  int count() const { return static_cast<int>(voices_.size()); }

 private:
  std::vector<Voice> voices_;
  Random noise_seeds_;
};

/// From -1 to 1.
inline float random_swing(Random& random) {
  return static_cast<float>(random.between(-1000, 1000)) / 1000;
}

}  // namespace hollowrun::audio
