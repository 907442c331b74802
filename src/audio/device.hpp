#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "hollowrun/audio/mixer.hpp"

union SDL_Event;

namespace hollowrun::audio {

/// Feeds a Mixer to the system's audio device through SDL2_mixer, whenever there is one. SDL's
/// subsystems belong to the main thread, so call it only from there.
class Device {
 public:
  Device();
  ~Device();

  /// Follows devices as they come and go.
  void handle(const SDL_Event& event);
  void tick();

  void direct(const Direction& direction);
  void play(const Shot& shot);

 private:
  void open();
  void close();
  void fill(std::span<std::uint8_t> stream);

  // Passed from the game's thread to the audio thread.
  std::mutex mutex_;
  Direction direction_;
  std::vector<Shot> shots_;

  Mixer mixer_;  // Only the audio thread plays it.
  bool has_subsystem_ = false;
  bool is_open_ = false;
  int retrying_ticks_ = 0;
};

}  // namespace hollowrun::audio
