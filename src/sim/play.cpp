#include "hollowrun/sim/play.hpp"

#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kSafeAfterRevivalTicks = seconds(2);

void stand_at_checkpoint(Player& player, const physics::Terrain& terrain) {
  player.body = body_in(player.checkpoint, physics::kPlayerTuning, terrain);
  player.safe_ground = player.body.feet;
  player.hearts = player.gear.heart_capacity;
  player.pebbles = player.gear.pouch_capacity;
}

}  // namespace

State begin(const World& world, const Gear& gear) {
  const level::Level& level = world.level();
  State state;
  state.player.gear = gear;
  state.player.checkpoint = level.start;
  state.gems_taken.resize(level.gems.size());
  state.items_taken.resize(level.items.size());
  state.lanterns_lit.resize(level.lanterns.size());
  const physics::Terrain terrain = terrain_of(state, world);
  stand_at_checkpoint(state.player, terrain);
  // A maze starts at one of its ends, and a cliff is no way to be looking.
  if (level.maze.width() > 0 && 2 * level.start.x > level.tiles.width())
    state.player.body.facing = -1;
  for (int index = 0; index < world.enemy_count(); ++index) {
    state.enemies.push_back(spawn_enemy(world, index, terrain));
  }
  return state;
}

void step(State& state, const World& world, physics::Buttons buttons, Events& events,
          const Thinker& think) {
  events.clear();
  if (state.outcome != Outcome::playing) return;
  ++state.tick;
  const Turn turn{state, world, events};
  const Vec player_was_at = state.player.body.feet;
  const physics::Buttons pressed = buttons.pressed_since(state.player.held);
  move_player(turn, buttons);
  use_tools(turn, pressed);
  collect(turn);
  move_stones(turn);
  if (!state.enemies.empty()) move_enemies(turn, think);
  resolve_contacts(turn, player_was_at);
  run_terrain(turn);
  if (alarm_of(state) != Alarm::calm) ++state.tally.hunted_ticks;
}

void step(State& state, const World& world, physics::Buttons buttons, Events& events) {
  static const Thinker honest = ai::think;
  step(state, world, buttons, events, honest);
}

void revive(State& state, const World& world) {
  const physics::Terrain terrain = terrain_of(state, world);
  state.outcome = Outcome::playing;
  stand_at_checkpoint(state.player, terrain);
  state.player.safe_ticks = kSafeAfterRevivalTicks;
  state.player.stagger_ticks = 0;
  state.stones.clear();
  state.decoys.clear();
  state.footprints.clear();
  state.calls.clear();
  // The hunt is over, and time has passed: whoever is left is back at their post.
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    Enemy& enemy = state.enemies[index];
    if (enemy.action == Action::finished) continue;
    const int wounds = enemy.wounds;
    enemy = spawn_enemy(world, index, terrain);
    enemy.wounds = wounds;
  }
}

}  // namespace hollowrun::sim
