#pragma once

#include <filesystem>
#include <memory>

#include "hollowrun/audio/cue.hpp"
#include "hollowrun/sim/event.hpp"

namespace hollowrun::sim {
struct State;
class World;
}  // namespace hollowrun::sim

namespace hollowrun::audio {

/// All that the game says to the loudspeakers. No call waits for the audio device, and without one
/// every call does nothing.
class Sound {
 public:
  /// Reads the scores and recipes, and throws InputError if one is missing or wrong. The device
  /// opens on another thread, so make this after starting SDL's other subsystems and destroy it
  /// before stopping them.
  explicit Sound(const std::filesystem::path& assets_dir);
  ~Sound();

  void set_volumes(Volumes volumes);

  /// Fades over to the theme, unless it is already playing.
  void play(Theme theme);
  void play(Cue cue);

  /// Call after each tick of play. Sounds the events from where the player stands, plays the
  /// zone's theme (or the boss's), and lets its layers follow the hunt.
  void follow(const sim::State& state, const sim::World& world, const sim::Events& events);

  /// Sinks the music behind a menu over play. The next theme or tick of play lifts it too.
  void set_paused(bool paused);
  /// Silent and idle, for a minimised window.
  void set_suspended(bool suspended);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hollowrun::audio
