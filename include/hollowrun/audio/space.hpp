#pragma once

#include <vector>

#include "hollowrun/audio/signal.hpp"

// The room that a sound is heard in.
namespace hollowrun::audio {

/// Hands blocks back a fixed number of frames later.
class Delay {
 public:
  /// At least a block long.
  explicit Delay(int frames = kBlockFrames) { reset(frames); }

  /// Empties it. It allocates only to grow past its longest so far.
  void reset(int frames);
  int frames() const { return static_cast<int>(samples_.size()); }
  /// What was written that long before the next write.
  Block read() const;
  void write(const Block& block);

 private:
  std::vector<float> samples_;
  int oldest_ = 0;
};

/// A feedback delay network behind a chain of diffusers.
class Reverb {
 public:
  explicit Reverb(float decay_seconds) { reset(decay_seconds); }

  void reset(float decay_seconds);
  void add_to(Stereo& out, const Block& input);

 private:
  static constexpr int kLines = 8;

  Block diffuse(const Block& input);

  std::array<Delay, 4> diffusers_;
  std::array<Delay, kLines> lines_;
  std::array<float, kLines> feedback_{};
  std::array<float, kLines> last_samples_{};
  float output_gain_ = 0;
  float rumble_ = 0;
  float hiss_free_ = 0;
};

/// Repeats that pass from side to side, each duller than the last.
class Echo {
 public:
  explicit Echo(float longest_seconds) { reset(longest_seconds); }

  void reset(float seconds);
  void add_to(Stereo& out, const Block& input);

 private:
  Delay left_;
  Delay right_;
  float dulled_ = 0;
};

}  // namespace hollowrun::audio
