#include <algorithm>

#include "turn.hpp"

// On open ground a chaser gains on the player. Its leaps are all at its usual run, as surveyed.
namespace hollowrun::sim {
namespace {

constexpr int kOpenGroundPlaces = 3;
constexpr int kSteepestGallopRise = tiles(1.7);  // Over that many places.
constexpr int kGallopGain = 8;                   // Units a tick, each tick.
constexpr int kAtHeel = tiles(2.2);

bool has_open_ground(const Turn& turn, const Enemy& enemy, int way) {
  const nav::Places& places = turn.world.habitat_of(enemy.id.index).router.places();
  const nav::PlaceId here = places.under(enemy.body, turn.state.open_doors);
  const nav::PlaceId ahead = here + way * kOpenGroundPlaces;
  return here != nav::kNowhere && places.floor_of(here).holds(ahead) &&
         places[here].feet.y - places[ahead].feet.y <= kSteepestGallopRise;
}

}  // namespace

bool is_rushing(const Enemy& enemy) {
  return enemy.action == Action::attacking && enemy.gallop_ticks > 0;
}

int gallop(const Turn& turn, Enemy& enemy, physics::Buttons legs) {
  const ai::Kind& kind = turn.kind_of(enemy);
  if (is_rushing(enemy)) return kind.gallop_speed + kRushSpurt;
  const bool may_start = enemy.action == Action::moving || enemy.gallop_ticks > 0;
  const bool is_in_haste =
      kind.flees ? is_fleeing(enemy.brain) : enemy.brain.mode == ai::Mode::chase;
  const bool gallops = kind.gallop_speed > 0 && may_start && is_in_haste &&
                       enemy.body.stance == physics::Stance::grounded && !is_low(enemy.body) &&
                       legs.across() == enemy.body.facing && !legs.has(physics::Button::sneak) &&
                       !enemy.brain.follower.leaping() &&
                       has_open_ground(turn, enemy, legs.across());
  enemy.gallop_ticks = gallops ? enemy.gallop_ticks + 1 : 0;
  if (!gallops) return 0;
  const int speed =
      std::min(kind.tuning.run_speed + kGallopGain * enemy.gallop_ticks, kind.gallop_speed);
  if (!enemy.watching.is_player() || kind.flees) return speed;
  // It keeps at their heels for a bite, instead of running through them.
  const physics::Body& quarry = turn.state.actor(enemy.watching).body;
  if (!within(quarry.feet, enemy.body.feet, kAtHeel)) return speed;
  return std::clamp(quarry.velocity.x * enemy.body.facing, kind.tuning.run_speed, speed);
}

}  // namespace hollowrun::sim
