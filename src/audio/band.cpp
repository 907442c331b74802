#include "hollowrun/audio/band.hpp"

namespace hollowrun::audio {
namespace {

// From one alarm to the next.
constexpr float kTensionRiseSeconds = 0.35F;
constexpr float kTensionFallSeconds = 2.5F;
/// No two notes are struck quite alike.
constexpr float kUnevenness = 0.07F;

/// An equal-power blend of the two alarms that `tension` lies between.
float gain_at(const PerAlarm& gains, float tension) {
  const std::size_t lower = std::min(static_cast<std::size_t>(tension), gains.size() - 2);
  const float share = tension - static_cast<float>(lower);
  const float eased = share * share * (3 - 2 * share);
  return std::sqrt(
      std::lerp(gains[lower] * gains[lower], gains[lower + 1] * gains[lower + 1], eased));
}

}  // namespace

void Band::start(const Score* score, sim::Alarm alarm, float from_seconds) {
  score_ = score;
  voices_.clear();
  if (score == nullptr) return;
  seconds_ = from_seconds;
  tension_ = static_cast<float>(alarm);
  reverb_.reset(score->reverb_seconds);
  echo_.reset(score->echo_seconds);
  for (std::size_t index = 0; index < score->parts.size(); ++index) {
    const std::vector<Note>& notes = score->parts[index].notes;
    const auto is_past = [&](const Note& note) { return note.start_seconds < from_seconds; };
    next_notes_[index] = std::partition_point(notes.begin(), notes.end(), is_past) - notes.begin();
  }
}

Stereo Band::play(sim::Alarm alarm) {
  if (score_ == nullptr) return {};
  follow(alarm);
  seconds_ += kBlockSeconds;
  strike_due_notes();
  if (seconds_ >= score_->seconds) {
    seconds_ -= score_->seconds;
    next_notes_ = {};
    strike_due_notes();
  }
  Bus bus;
  voices_.add_to(bus, faders_);
  echo_.add_to(bus.dry, bus.echo);
  reverb_.add_to(bus.dry, bus.reverb);
  return bus.dry;
}

void Band::follow(sim::Alarm alarm) {
  const auto target = static_cast<float>(alarm);
  tension_ =
      fade_toward(tension_, target, target > tension_ ? kTensionRiseSeconds : kTensionFallSeconds);
  for (std::size_t index = 0; index < score_->parts.size(); ++index) {
    faders_[index] = score_->gain * gain_at(score_->parts[index].gains, tension_);
  }
}

/// Silent parts are struck too, so that one that fades in is already in the middle of its note.
void Band::strike_due_notes() {
  for (std::size_t index = 0; index < score_->parts.size(); ++index) {
    const Part& part = score_->parts[index];
    std::size_t& next = next_notes_[index];
    for (; next < part.notes.size() && part.notes[next].start_seconds < seconds_; ++next) {
      const Note& note = part.notes[next];
      const float velocity = note.velocity * (1 + kUnevenness * random_swing(touch_));
      voices_.strike(*part.instrument, {.note_hz = hz_of_note(note.pitch),
                                        .held_seconds = note.held_seconds,
                                        .gain = velocity,
                                        .brightness = std::sqrt(velocity),
                                        .pan = part.pan,
                                        .reverb = part.reverb,
                                        .echo = part.echo,
                                        .channel = static_cast<int>(index)});
    }
  }
}

}  // namespace hollowrun::audio
