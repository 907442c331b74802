#include "hollowrun/audio/space.hpp"

namespace hollowrun::audio {
namespace {

// Primes, so that the echoes of one line never pile up on another's.
constexpr std::array kDiffuserFrames{151, 229, 379, 587};
constexpr std::array kLineFrames{1433, 1697, 2011, 2351, 2729, 3163, 3613, 4127};
constexpr float kDiffusion = 0.62F;
constexpr float kTrebleLoss = 0.3F;    // The share of the last sample in each, on every pass.
constexpr float kRumblePull = 0.025F;  // Keeps out what is under about 200 Hz,
constexpr float kHissPull = 0.5F;      // and over about 5 kHz.
constexpr float kReverbOutputGain = 0.45F;
constexpr float kEchoFeedback = 0.5F;
constexpr float kEchoDullingPull = 0.3F;
/// Keeps a dying tail out of the denormal numbers, which are slow.
constexpr float kFloor = 1e-12F;

/// Spreads every line over all the others (a Hadamard matrix, unscaled).
template <std::size_t Count>
void scatter(std::array<Block, Count>& lines) {
  for (std::size_t stride = 1; stride < Count; stride *= 2) {
    for (std::size_t line = 0; line < Count; ++line) {
      if ((line & stride) != 0) continue;
      Block difference = lines[line];
      add_scaled(difference, lines[line + stride], -1);
      add_scaled(lines[line], lines[line + stride], 1);
      lines[line + stride] = difference;
    }
  }
}

}  // namespace

void Delay::reset(int frames) {
  samples_.assign(std::max(frames, kBlockFrames), 0);
  oldest_ = 0;
}

Block Delay::read() const {
  Block block;
  const int before_end = std::min(kBlockFrames, frames() - oldest_);
  std::copy_n(samples_.begin() + oldest_, before_end, block.begin());
  std::copy_n(samples_.begin(), kBlockFrames - before_end, block.begin() + before_end);
  return block;
}

void Delay::write(const Block& block) {
  const int before_end = std::min(kBlockFrames, frames() - oldest_);
  std::copy_n(block.begin(), before_end, samples_.begin() + oldest_);
  std::copy(block.begin() + before_end, block.end(), samples_.begin());
  oldest_ = (oldest_ + kBlockFrames) % frames();
}

void Reverb::reset(float decay_seconds) {
  for (std::size_t index = 0; index < diffusers_.size(); ++index) {
    diffusers_[index].reset(kDiffuserFrames[index]);
  }
  for (int line = 0; line < kLines; ++line) {
    lines_[line].reset(kLineFrames[line]);
    const float seconds = static_cast<float>(kLineFrames[line]) / kFramesPerSecond;
    feedback_[line] = decay_per(seconds, decay_seconds) / std::sqrt(float{kLines});
  }
  // A longer tail gathers more energy. Allowing for that makes a send mean the same in any room.
  const float kept = feedback_[kLines / 2] * feedback_[kLines / 2] * kLines;
  output_gain_ = kReverbOutputGain * std::sqrt(1 - kept);
  last_samples_ = {};
  rumble_ = hiss_free_ = 0;
}

Block Reverb::diffuse(const Block& input) {
  Block block = input;
  float rumble = rumble_;
  float hiss_free = hiss_free_;
  for (float& sample : block) {
    rumble += kRumblePull * (sample + kFloor - rumble);
    hiss_free += kHissPull * (sample + kFloor - hiss_free);
    sample = hiss_free - rumble + kFloor;
  }
  rumble_ = rumble;
  hiss_free_ = hiss_free;
  for (Delay& diffuser : diffusers_) {
    Block delayed = diffuser.read();
    add_scaled(block, delayed, kDiffusion);
    diffuser.write(block);
    add_scaled(delayed, block, -kDiffusion);
    block = delayed;
  }
  return block;
}

void Reverb::add_to(Stereo& out, const Block& input) {
  const Block diffused = diffuse(input);
  std::array<Block, kLines> lines;
  for (int line = 0; line < kLines; ++line) {
    const Block delayed = lines_[line].read();
    add_scaled(line % 2 == 0 ? out.left : out.right, delayed, output_gain_);
    Block earlier;
    earlier[0] = last_samples_[line];
    std::copy(delayed.begin(), delayed.end() - 1, earlier.begin() + 1);
    last_samples_[line] = delayed.back();
    lines[line] = {};
    add_scaled(lines[line], delayed, feedback_[line] * (1 - kTrebleLoss));
    add_scaled(lines[line], earlier, feedback_[line] * kTrebleLoss);
  }
  scatter(lines);
  for (int line = 0; line < kLines; ++line) {
    add_scaled(lines[line], diffused, line % 3 == 0 ? -1 : 1);
    lines_[line].write(lines[line]);
  }
}

void Echo::reset(float seconds) {
  for (Delay* side : {&left_, &right_}) side->reset(static_cast<int>(seconds * kFramesPerSecond));
  dulled_ = 0;
}

void Echo::add_to(Stereo& out, const Block& input) {
  const Block left = left_.read();
  const Block right = right_.read();
  add_scaled(out.left, left, 1);
  add_scaled(out.right, right, 1);

  Block next = input;
  add_scaled(next, right, kEchoFeedback);
  float dulled = dulled_;
  for (float& sample : next) sample = dulled += kEchoDullingPull * (sample + kFloor - dulled);
  dulled_ = dulled;
  left_.write(next);
  next = {};
  add_scaled(next, left, kEchoFeedback);
  right_.write(next);
}

}  // namespace hollowrun::audio
