#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "hollowrun/audio/mixer.hpp"

namespace hollowrun::audio {

/// Feeds a Mixer to the audio device through SDL2_mixer. Opening a device can take a long time, so
/// a thread of its own opens and closes it.
class Device {
 public:
  Device();
  ~Device();

  void direct(const Direction& direction);
  void play(const Shot& shot);

 private:
  void keep_open();
  void fill(std::span<std::uint8_t> stream);

  // Passed from the game's thread to the audio thread.
  std::mutex mutex_;
  Direction direction_;
  std::vector<Shot> shots_;

  std::optional<Mixer> mixer_;  // Only the audio thread plays it.
  std::atomic<bool> is_open_ = false;
  std::promise<void> closing_;
  std::future<void> closed_ = closing_.get_future();
  std::thread keeper_;
};

}  // namespace hollowrun::audio
