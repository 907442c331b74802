#pragma once

#include <vector>

#include "hollowrun/audio/score.hpp"
#include "hollowrun/audio/space.hpp"
#include "hollowrun/audio/voice.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::audio {

/// Plays a score round and round. Notes ring on across the repeat, so there is no seam.
class Band {
 public:
  static constexpr int kMostVoices = 192;

  /// Cuts off whatever was playing. With no score it is silent.
  void start(const Score* score, sim::Alarm alarm, float from_seconds = 0);
  /// The parts fade to their levels for `alarm`: quickly as it rises, slowly as it falls.
  Stereo play(sim::Alarm alarm);

  const Score* score() const { return score_; }

 private:
  void follow(sim::Alarm alarm);
  void strike_due_notes();

  const Score* score_ = nullptr;
  double seconds_ = 0;
  float tension_ = 0;  // An alarm's number, or between two.
  // One for each part.
  std::array<std::size_t, kMostParts> next_notes_{};
  std::array<float, kMostParts> faders_{};
  Voices voices_{kMostVoices};
  Reverb reverb_{1};
  Echo echo_{kLongestEchoSeconds};
  Random touch_;
};

}  // namespace hollowrun::audio
