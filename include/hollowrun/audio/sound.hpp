#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "hollowrun/audio/cue.hpp"
#include "hollowrun/audio/direction.hpp"
#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::audio {

/// All that the game says to the loudspeakers. No call waits for the audio device, and without one
/// the game plays in silence.
class Sound {
 public:
  /// Costs nothing until `start`. Destroy it before stopping SDL.
  explicit Sound(std::filesystem::path assets_dir);
  ~Sound();

  /// Call once the first frame is shown and SDL's other subsystems are started, since the device
  /// opens on another thread. A theme that was asked for earlier begins now. Reads the scores and
  /// recipes, and throws InputError if one is missing or wrong.
  void start();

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
  struct Output;

  void direct();

  std::filesystem::path assets_dir_;
  Direction direction_;
  std::optional<Theme> theme_;  // None during play.
  std::unique_ptr<Output> output_;
};

}  // namespace hollowrun::audio
