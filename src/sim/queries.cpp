#include "hollowrun/sim/queries.hpp"

#include <algorithm>
#include <array>

#include "hollowrun/level/sea.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/secrets.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kCloakedSightPercent = 75;

}  // namespace

physics::Terrain terrain_of(const State& state, const World& world) {
  const level::Level& level = world.level();
  return {.layout = &world.layout(),
          .tick = state.tick,
          .open_doors = state.open_doors,
          .crumbles = state.crumbles,
          .roofs_hold = level.goal == level::Goal::heist &&
                        !level.moods.has(level::Mood::tremors) && !is_at_climax(state, level),
          .changes = state.changes,
          .hazes = state.hazes,
          .current = current_at(level, state.tick)};
}

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> kNames{"playing", "won", "dead"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

bool exit_sealed(const State& state, const World& world) {
  return !world.level().is_goal_met(state.keys) || boss_stands(state, world);
}

Alarm alarm_of(const State& state) {
  Alarm alarm = Alarm::calm;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.brain.mode == ai::Mode::chase) return Alarm::chase;
    if (enemy.brain.mode == ai::Mode::search) alarm = Alarm::search;
  }
  return alarm;
}

int trapped_count(const State& state, const World& world) {
  return static_cast<int>(std::ranges::count_if(state.enemies, [&](const Enemy& enemy) {
    return enemy.is_finished() && is_by_terrain(enemy.downfall) &&
           world.kind_of(enemy.id.index).roaming != ai::Roaming::paces;
  }));
}

sense::Eye eye_on(const Player& player, const Enemy& enemy, const State& state,
                  const World& world) {
  sense::Eye eye = eye_of(enemy.brain, enemy.body, world.kind_of(enemy.id.index));
  if (enjoys(player, level::Charm::dusk_cloak)) eye.range = eye.range * kCloakedSightPercent / 100;
  eye.dark_range = std::max(eye.dark_range, dark_sight_range(state, world.level()));
  if (!enemy.is_up()) eye.range = 0;
  return eye;
}

bool could_see(const State& state, const World& world, const Enemy& enemy, const Player& player,
               Vec feet) {
  return sees(eye_on(player, enemy, state, world), feet, world.player_tuning().height,
              terrain_of(state, world), world.level().underground);
}

ai::Thoughts thoughts_of(const State& state, const World& world, int enemy) {
  const Enemy& self = state.enemies[enemy];
  return thoughts_of(self.brain, self.body, state.tick, world.habitat_of(enemy));
}

}  // namespace hollowrun::sim
