#pragma once

#include <array>
#include <string_view>

#include "hollowrun/ai/brain.hpp"
#include "hollowrun/core/actor_id.hpp"
#include "hollowrun/level/secret.hpp"
#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"

namespace hollowrun::sim {

using ai::Action;

/// A body that buttons drive, whether they come from a pad, a script or a brain.
struct Actor {
  ActorId id;
  physics::Body body;
  Vec was_at;  // Its feet, a tick ago.
  physics::Buttons held;
  Action action = Action::moving;
  int action_ticks = 0;  // Left until the action ends.
  int safe_ticks = 0;    // Left until it can be hurt again.
  int stride = 0;        // Units run since the last footstep.

  /// On its feet, with its wits about it.
  bool is_up() const { return action < Action::stunned; }
  bool is_finished() const { return action == Action::finished; }
};

/// What a player brings into a level. None of it changes movement, so none affects a proof.
struct Gear {
  int heart_capacity = 4;
  int pouch_capacity = 3;
  int decoys = 0;              // Set down with down and whistle; it rattles for a while.
  int feathers = 0;            // Each undoes one fatal hit.
  bool soft_boots = false;     // Running and landing carry half as far.
  bool bright_lamp = false;    // Only lights more of the screen.
  bool dusk_cloak = false;     // Seen from three quarters as far.
  bool heavy_pebbles = false;  // Stun for half as long again.
  bool gem_magnet = false;
  bool fox_tail = false;      // Leaves no footprints.
  bool invulnerable = false;  // The "no damage" assist.

  friend bool operator==(const Gear&, const Gear&) = default;
};

inline constexpr int kBreathTicks = seconds(12);

/// A hit stuns a player for a moment, and one who is out of hearts is finished until revived.
struct Player : Actor {
  Gear gear;
  int hearts = 0;
  int pebbles = 0;
  int gems = 0;
  int banked_gems = 0;       // Of those, the ones that have been carried to a lantern and are safe.
  bool up_is_spent = false;  // One press of up works or takes one thing.
  bool sneaking = false;
  bool hidden = false;  // Sneaking in a bush, or under water with breath to spare.
  bool thrown = false;  // By a blow, and not yet back on their feet.
  // These count down to 0.
  int unseen_ticks = 0;  // After waking or continuing, there is time to look round.
  int throw_ticks = 0;
  int whistle_ticks = 0;
  int dived_ticks = 0;  // Of breath used, up to kBreathTicks.
  Vec safe_ground;      // Where a pit puts them back.
  TilePos checkpoint;
  std::uint8_t charms = 0;  // A bit for each that a secret has given.

  bool has_charm(level::Charm charm) const { return (charms >> static_cast<int>(charm) & 1) != 0; }
};

inline constexpr int kStrokesFeltWithin = tiles(8);

/// They swim, and do not only drift.
constexpr bool stirs_water(const Player& player) {
  return player.body.stance == physics::Stance::swimming &&
         (player.held.across() != 0 || player.held.upright() != 0 || player.body.stroke_ticks > 0);
}

/// What finished a hunter.
enum class Downfall : std::uint8_t {
  none,  // It still stands, or an older save does not say.
  stomp,
  eaten,
  // The rest are the terrain's doing.
  pit,
  trap,
  trampled,
  rock,
  trapdoor,
  gate,
  rope_bridge,
  boulder,
  blast,
  fight,
  drowned,  // By the tide, which is nobody's doing.
};
inline constexpr std::array<std::string_view, 14> kDownfallNames{
    "none",     "stomp", "eaten",       "pit",     "trap",  "trampled", "rock",
    "trapdoor", "gate",  "rope_bridge", "boulder", "blast", "fight",    "drowned"};
constexpr bool is_by_terrain(Downfall downfall) {
  return downfall >= Downfall::pit && downfall != Downfall::drowned;
}

inline constexpr int kHeldByLightTicks = seconds(5);  // A statue that is roused.

struct Enemy : Actor {
  ai::Brain brain;
  ActorId watching;     // The player that it sees, if any.
  int wounds = 0;       // A boss's stage, or how many plates are broken.
  Vec aim;              // Of its attack: where it last saw someone ahead.
  int rested_tick = 0;  // When it may attack again.
  bool landed_blow = false;
  int gallop_ticks = 0;  // For which it has kept up a chase over open ground.
  /// Until it is finished, this is whatever has dropped it, while it falls.
  Downfall downfall = Downfall::none;
};

}  // namespace hollowrun::sim
