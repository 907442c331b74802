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
  sim::Downfall downfall = sim::Downfall::none;
  std::vector<ai::Lesson> lessons;  // Without the ticks at which they fade.

  friend bool operator==(const EnemyPose&, const EnemyPose&) = default;
};

/// How something stands that has a number in the level, and is no actor.
struct PropPose {
  enum class Kind : std::uint8_t { contraption, thing, key };
  /// The phase of a key that is in its place, or taken.
  static constexpr std::uint8_t kNotStray = static_cast<int>(sim::StrayKey::Phase::returning) + 1;

  Kind kind = Kind::contraption;
  std::uint8_t phase = 0;  // Of its sim::Working, sim::LooseThing or sim::StrayKey.
  int index = 0;           // A key's colour.
  Vec at;

  friend bool operator==(const PropPose&, const PropPose&) = default;
};

/// Something small that comes and goes.
struct Speck {
  enum class Kind : std::uint8_t { pebble, shot, ember, dropped_gem, spilled_gem, purse, snare };

  Kind kind = Kind::pebble;
  Vec at;

  friend bool operator==(const Speck&, const Speck&) = default;
};

/// One tick.
struct Frame {
  static constexpr int kMostEnemies = 8;
  static constexpr int kMostSpecks = 16;

  ActorPose player;
  Gesture gesture = Gesture::none;
  int hearts = 0;
  int pebbles = 0;
  int gems = 0;
  level::KeySet keys = 0;
  level::DoorSet open_doors = 0;
  std::vector<EnemyPose> enemies;  // The nearest of those in view, by index.
  int gems_at_risk = 0;
  std::vector<PropPose> props;  // Only those that have changed, by kind and then index.
  std::vector<Speck> specks;    // In view.

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// A frame for each tick, from tick 0.
using Track = std::vector<Frame>;

/// Every prop, by kind and then index.
std::vector<PropPose> props_of(const sim::State& state);

/// `events` are the tick's own. `shown` is every prop as the frames so far have left it, and is
/// brought up to date.
Frame frame_of(const sim::State& state, const sim::World& world, const sim::Events& events,
               std::vector<PropPose>& shown);

/// Makes `player` look as the track's did at this tick, or at its last.
void pose_player(sim::Player& player, const Track& track, int tick);

/// Moves a state on to the track's next frame without the rules, and gives the events that can be
/// told from the difference.
void act_out_next(sim::State& state, const sim::World& world, const Track& track,
                  sim::Events& events);

/// When it first held the key of this colour.
std::optional<int> tick_of_key(const Track& track, int colour);

}  // namespace hollowrun::replay
