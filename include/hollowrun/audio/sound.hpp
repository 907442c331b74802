#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "hollowrun/audio/cue.hpp"
#include "hollowrun/audio/direction.hpp"
#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/queries.hpp"

union SDL_Event;

namespace hollowrun::audio {

/// All that the game says to the loudspeakers. Without an audio device the game plays in
/// silence, until one appears.
class Sound {
 public:
  /// Costs nothing until `start`. Destroy it before stopping SDL.
  explicit Sound(std::filesystem::path assets_dir);
  ~Sound();

  /// Call once the first frame is shown, since opening a device takes a while.
  /// A theme that was asked for earlier begins now. Reads the scores and
  /// recipes, and throws InputError if one is missing or wrong.
  void start();
  /// Give it every event and every tick, and it follows devices as they come and go.
  void handle(const SDL_Event& event);
  void tick();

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
