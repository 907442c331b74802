#include "hollowrun/audio/voice.hpp"

namespace hollowrun::audio {
namespace {

constexpr float kHighestHz = 0.42F * kFramesPerSecond;
constexpr float kVibratoOnsetSeconds = 0.25F;
constexpr float kOpenAirHz = 9000;
constexpr float kThroughRockHz = 600;

Phase phase_of(float cycles) {
  return static_cast<Phase>(static_cast<std::int64_t>(cycles * kPhasesPerCycle));
}

/// From -1 to 1, jumping where the phase passes half a cycle.
float signed_share(Phase phase) {
  return static_cast<float>(static_cast<std::int32_t>(phase)) * (2 / kPhasesPerCycle);
}

/// A saw with its jump rounded over two samples (polyBLEP), which removes most aliasing.
float smooth_saw(Phase phase, float samples_per_unit) {
  const float value = signed_share(phase);
  const float closeness = 1 - (1 - std::abs(value)) * samples_per_unit;
  const float doubled = closeness + std::abs(closeness);  // 0 away from the jump, with no branch.
  return value - std::copysign(doubled * doubled / 4, value);
}

/// A linear congruential generator: its high bits are white enough, and it costs one multiply.
std::uint32_t next_noise(std::uint32_t noise) { return noise * 1664525U + 1013904223U; }

void saturate(Block& block, float drive) {
  for (float& sample : block) sample *= (1 + drive) / (1 + drive * std::abs(sample));
}

}  // namespace

float Glide::hz_at(float age_seconds, float note_hz) const {
  const float unit_hz = follows_note ? note_hz : 1;
  if (age_seconds >= seconds) return unit_hz * points[count - 1];
  const float place = age_seconds / seconds * static_cast<float>(count - 1);
  const int from = std::min(static_cast<int>(place), count - 2);
  return unit_hz * points[from] * std::pow(points[from + 1] / points[from], place - from);
}

Voice::Voice(const Tone& tone, const Strike& strike, std::uint32_t noise_seed)
    : tone_(&tone),
      strike_(strike),
      decay_(decay_per(kBlockSeconds, tone.envelope.decay_seconds)),
      release_(decay_per(kBlockSeconds, tone.envelope.release_seconds)),
      modulation_decay_(decay_per(kBlockSeconds, tone.modulation.decay_seconds)),
      waiting_blocks_(static_cast<int>(tone.delay_seconds / kBlockSeconds)),
      modulation_radians_(tone.modulation.radians * strike.brightness),
      noise_(noise_seed) {
  if (tone.note) {
    strike_.note_hz = tone.note->hz;
    strike_.held_seconds = tone.note->held_seconds;
  }
  // Equal power: a sound is as loud wherever it stands.
  const float angle = (std::clamp(strike.pan + tone.pan, -1.0F, 1.0F) + 1) * kPi / 4;
  left_gain_ = std::cos(angle);
  right_gain_ = std::sin(angle);
}

void Voice::add_to(Bus& bus, float fader) {
  if (waiting_blocks_ > 0) {
    --waiting_blocks_;
    return;
  }
  advance_envelope();
  const float last_gain = gain_;
  gain_ = envelope_ * tone_->gain * strike_.gain * fader;
  if (gain_ == 0 && last_gain == 0) return;
  if (tone_->tremolo.depth > 0)
    gain_ *= 1 - tone_->tremolo.depth * (1 - wobble(tone_->tremolo.hz)) / 2;

  Block block;
  oscillate(block);
  if (tone_->drive > 0) saturate(block, tone_->drive);
  if (tone_->filter) apply_filter(block, *tone_->filter);
  if (strike_.muffle > 0) apply_muffle(block);
  ramp(block, last_gain, gain_);
  add_scaled(bus.dry.left, block, left_gain_);
  add_scaled(bus.dry.right, block, right_gain_);
  if (strike_.reverb > 0) add_scaled(bus.reverb, block, strike_.reverb);
  if (strike_.echo > 0) add_scaled(bus.echo, block, strike_.echo);
}

void Voice::advance_envelope() {
  const Envelope& shape = tone_->envelope;
  const bool rising = envelope_ < 1 && age_seconds_ <= shape.attack_seconds;
  const bool released = shape.release_seconds > 0 && age_seconds_ > strike_.held_seconds;
  age_seconds_ += kBlockSeconds;
  modulation_radians_ = std::max(modulation_radians_ * modulation_decay_, kInaudibleGain);
  if (released) {
    envelope_ *= shape.sustain > 0 ? release_ : std::min(release_, decay_);
  } else if (rising) {
    envelope_ = age_seconds_ < shape.attack_seconds ? age_seconds_ / shape.attack_seconds : 1;
    return;
  } else if (age_seconds_ > shape.attack_seconds + shape.hold_seconds) {
    envelope_ = shape.sustain + (envelope_ - shape.sustain) * decay_;
  }
  finished_ = envelope_ < kInaudibleGain;
  if (finished_) envelope_ = 0;
}

float Voice::wobble(float hz) const { return Wavetable::sine().at(phase_of(age_seconds_ * hz)); }

float Voice::hz_of(const Glide& glide) const {
  return glide.hz_at(age_seconds_, strike_.note_hz) * strike_.transposition;
}

void Voice::oscillate(Block& block) {
  if (tone_->wave == Wave::noise) {
    for (float& sample : block) sample = signed_share(noise_ = next_noise(noise_));
    return;
  }
  float hz = hz_of(tone_->pitch);
  if (const Wobble vibrato = tone_->vibrato; vibrato.depth > 0) {
    const float onset = std::min(age_seconds_ / kVibratoOnsetSeconds, 1.0F);
    hz *= ratio_of_semitones(vibrato.depth * onset * wobble(vibrato.hz));
  }
  const float cycles_per_frame = std::min(hz, kHighestHz) / kFramesPerSecond;
  const Phase step = phase_of(cycles_per_frame);
  const float samples_per_unit = 1 / (2 * cycles_per_frame);
  if (tone_->wave == Wave::sine) {
    // A partial of a high note may lie beyond hearing.
    hz < kHighestHz ? play_table(block, step) : block.fill(0);
  } else {
    Phase phase = phase_;
    for (float& sample : block) sample = smooth_saw(phase += step, samples_per_unit);
  }
  if (tone_->wave == Wave::pulse) {
    Phase phase = phase_ + phase_of(tone_->pulse_width);
    for (float& sample : block) sample -= smooth_saw(phase += step, samples_per_unit);
  }
  phase_ += step * kBlockFrames;
}

void Voice::play_table(Block& block, Phase step) {
  const Wavetable& sine = Wavetable::sine();
  const Wavetable& table = tone_->harmonics ? *tone_->harmonics : sine;
  Phase phase = phase_;
  if (modulation_radians_ <= kInaudibleGain) {
    for (float& sample : block) sample = table.at(phase += step);
    return;
  }
  const Phase modulator_step = phase_of(tone_->modulation.ratio * (step / kPhasesPerCycle));
  const float cycles = modulation_radians_ / (2 * kPi);
  for (float& sample : block) {
    phase += step;
    sample = table.at(phase + phase_of(cycles * sine.at(modulator_phase_ += modulator_step)));
  }
}

/// A state-variable filter with trapezoidal integrators, which is stable however fast it sweeps.
void Voice::apply_filter(Block& block, const Filter& filter) {
  const float hz = hz_of(filter.cutoff) * (filter.pass == Pass::low ? strike_.brightness : 1);
  const float warp = std::tan(kPi * std::min(hz, kHighestHz) / kFramesPerSecond);
  const float damping = 1 / filter.resonance;
  const float a1 = 1 / (1 + warp * (warp + damping));
  const float a2 = warp * a1;
  const float a3 = warp * a2;
  const auto run = [&](auto output) {
    float band_state = filter_band_;
    float low_state = filter_low_;
    for (float& sample : block) {
      const float drive = sample - low_state;
      const float band = a1 * band_state + a2 * drive;
      const float low = low_state + a2 * band_state + a3 * drive;
      // These are 2 * band - band_state and 2 * low - low_state, arranged to wait on less.
      low_state = (low_state + 2 * a2 * band_state) + 2 * a3 * drive;
      band_state = (2 * a1 - 1) * band_state + 2 * a2 * drive;
      sample = output(sample, damping * band, low);
    }
    filter_band_ = band_state;
    filter_low_ = low_state;
  };
  switch (filter.pass) {
    case Pass::low: return run([](float, float, float low) { return low; });
    case Pass::band: return run([](float, float band, float) { return band; });
    case Pass::high: return run([](float all, float band, float low) { return all - band - low; });
  }
}

void Voice::apply_muffle(Block& block) {
  const float hz = kOpenAirHz * std::pow(kThroughRockHz / kOpenAirHz, strike_.muffle);
  const float pull = 1 - std::exp(-2 * kPi * hz / kFramesPerSecond);
  float muffled = muffled_;
  for (float& sample : block) sample = muffled += pull * (sample - muffled);
  muffled_ = muffled;
}

}  // namespace hollowrun::audio
