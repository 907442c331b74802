#include "hollowrun/sim/queries.hpp"

#include <array>

#include "hollowrun/core/hash.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kCloakedSightPercent = 75;

sense::Eye eye_of_enemy(const State& state, const World& world, int enemy) {
  const Enemy& self = state.enemies[enemy];
  sense::Eye eye = eye_of(self.brain, self.body, world.kind_of(enemy));
  if (state.player.gear.dusk_cloak) eye.range = eye.range * kCloakedSightPercent / 100;
  if (self.action == Action::stunned || self.action == Action::finished) eye.range = 0;
  return eye;
}

std::uint64_t hash_body(std::uint64_t hash, const physics::Body& body) {
  return hash_of(hash, body.feet.x, body.feet.y, body.velocity.x, body.velocity.y, body.stance,
                 body.facing);
}

}  // namespace

physics::Terrain terrain_of(const State& state, const World& world) {
  return {&world.layout(), state.tick, state.open_doors, state.crumbles};
}

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> kNames{"playing", "won", "dead"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

std::uint64_t state_hash(const State& state) {
  const Player& player = state.player;
  std::uint64_t hash =
      hash_of(0, state.tick, state.outcome, state.open_doors, player.hearts, player.pebbles,
              player.gems, player.keys, state.tally.damage, state.tally.hunted_ticks);
  hash = hash_body(hash, player.body);
  for (const Enemy& enemy : state.enemies) {
    hash = hash_of(hash_body(hash, enemy.body), enemy.action, enemy.wounds, enemy.brain.mode,
                   enemy.brain.suspicion);
  }
  for (const Stone& stone : state.stones) hash = hash_of(hash, stone.at.x, stone.at.y);
  return hash;
}

bool exit_sealed(const State& state, const World& world) {
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    if (!world.kind_of(index).weaknesses.empty() && state.enemies[index].action != Action::finished)
      return true;
  }
  return false;
}

Alarm alarm_of(const State& state) {
  Alarm alarm = Alarm::calm;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.brain.mode == ai::Mode::chase) return Alarm::chase;
    if (enemy.brain.mode == ai::Mode::search) alarm = Alarm::search;
  }
  return alarm;
}

Gaze gaze_of(const State& state, const World& world, int enemy) {
  const sense::Eye eye = eye_of_enemy(state, world, enemy);
  return {eye.at, eye.facing, eye.range};
}

bool could_see(const State& state, const World& world, int enemy, Vec feet) {
  return sees(eye_of_enemy(state, world, enemy), feet, terrain_of(state, world),
              world.level().underground);
}

ai::Thoughts thoughts_of(const State& state, const World& world, int enemy) {
  const Enemy& self = state.enemies[enemy];
  return thoughts_of(self.brain, self.body, state.tick, world.habitat_of(enemy));
}

}  // namespace hollowrun::sim
