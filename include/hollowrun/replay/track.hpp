#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hollowrun/sim/run.hpp"

// What a run looked like. It owes nothing to the rules, so it outlives changes to them.
namespace hollowrun::replay {

/// What a player is seen to do, besides moving.
enum class Gesture : std::uint8_t { none, sneaking, hiding, throwing, whistling };

/// What an actor is seen to do in its stance: a manoeuvre, or the moments after a kick or a stroke.
enum class Feat : std::uint8_t { none, sliding, crawling, clinging, gliding, kicking, stroking };

struct ActorPose {
  Vec feet;
  std::int8_t facing = 1;
  physics::Stance stance = physics::Stance::grounded;
  sim::Action action = sim::Action::moving;
  Feat feat = Feat::none;
  TilePos rope_top;  // While it swings.

  friend bool operator==(const ActorPose&, const ActorPose&) = default;
};

struct EnemyPose {
  int index = 0;
  ActorPose pose;
  ai::Mode mode = ai::Mode::patrol;
  int wounds = 0;

  friend bool operator==(const EnemyPose&, const EnemyPose&) = default;
};

/// One tick.
struct Frame {
  static constexpr int kMostEnemies = 8;

  ActorPose player;
  Gesture gesture = Gesture::none;
  int hearts = 0;
  int pebbles = 0;
  int gems = 0;
  level::KeySet keys = 0;
  level::DoorSet open_doors = 0;
  std::vector<EnemyPose> enemies;  // The nearest of those in view, by index.

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// A frame for each tick, from tick 0.
using Track = std::vector<Frame>;

/// `events` are the tick's own.
Frame frame_of(const sim::State& state, const sim::World& world, const sim::Events& events);

/// Makes `player` look as the track's did at this tick, or at its last.
void pose_player(sim::Player& player, const Track& track, int tick);

/// Moves a state on to the track's next frame without the rules, and gives the events that can be
/// told from the difference.
void act_out_next(sim::State& state, const sim::World& world, const Track& track,
                  sim::Events& events);

/// When it first held the key of this colour.
std::optional<int> tick_of_key(const Track& track, int colour);

}  // namespace hollowrun::replay
