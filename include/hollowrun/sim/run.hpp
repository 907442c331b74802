#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hollowrun/sim/bookmark.hpp"
#include "hollowrun/sim/exploration.hpp"
#include "hollowrun/sim/hunt_record.hpp"
#include "hollowrun/sim/play.hpp"

// A run owns every rule of a level, and screens only show it. It takes sixty steps a second. Most
// are a tick of play; in the rest, play stands still for a hit-stop or a death.
namespace hollowrun::sim {

/// From a death to waking at the lantern.
inline constexpr int kFaintSteps = seconds(1.5);

struct Assists {
  bool no_damage = false;
  bool shown_way = false;
  bool slowed = false;  // Or frozen.

  friend bool operator==(Assists, Assists) = default;
};

/// All that one seat gives to one step.
struct Input {
  physics::Buttons buttons;
  Assists assists;

  friend bool operator==(Input, Input) = default;
};

struct Run {
  struct Seat {
    physics::Buttons held;
    physics::Buttons tapped;  // During a hit-stop; they count as held on the next tick.
    TileRect view;            // As last explored.
  };

  State state;
  std::vector<Seat> seats;
  Exploration explored;
  HuntRecord hunt;
  int hit_stop_steps = 0;  // Left.
  int fainted_steps = 0;   // Since a death.
  int idle_ticks = 0;      // Before the first press.
  bool assisted = false;   // At any moment.

  /// The clock starts at the first press, so looking round costs nothing.
  int timed_ticks() const { return state.tick - idle_ticks; }
  /// Whether the next step is a tick of play.
  bool is_playing() const { return state.outcome == Outcome::playing && hit_stop_steps == 0; }
};

/// `hearts` are full unless given.
Run begin_run(const World& world, const Gear& gear = {}, std::optional<int> hearts = {},
              int seats = 1);

/// Takes one step, with the input of each seat, and replaces `events` with what happened. Does
/// nothing after a win.
void step(Run& run, const World& world, std::span<const Input> inputs, Events& events);

inline void step(Run& run, const World& world, Input input, Events& events) {
  step(run, world, {&input, 1}, events);
}

/// Brings the explored map and the hunt record up to date. `step` does this itself.
void look_round(Run& run, const World& world);

/// Covers all of the run, and is the same on every compiler.
std::uint64_t run_hash(const Run& run);

/// All that is needed to take a level up again.
struct Progress {
  Bookmark bookmark;
  Grid<std::uint8_t> explored;  // The size of the level's tiles: 1 for each that has been seen.
  HuntRecord hunt;
  int timed_ticks = 0;
};

Progress progress_of(const Run& run, const World& world);

/// Throws InputError if the progress does not fit the level.
Run resume_run(const World& world, const Progress& progress);

}  // namespace hollowrun::sim
