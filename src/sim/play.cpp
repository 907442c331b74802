#include "hollowrun/sim/play.hpp"

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kRespiteTicks = seconds(4);

void stand_at_checkpoint(Player& player, const World& world, const physics::Terrain& terrain) {
  set_down(player, body_in(player.checkpoint, world.player_tuning(), terrain), world, terrain);
  player.dived_ticks = 0;
  player.action = Action::moving;
  player.action_ticks = 0;
  player.thrown = false;
  player.hearts = player.gear.heart_capacity;
  player.pebbles = player.gear.pouch_capacity;
}

void play_seat(const Turn& turn, Player& player, physics::Buttons buttons) {
  if (player.is_finished()) return;
  const physics::Buttons pressed = buttons.pressed_since(player.held);
  player.held = buttons;
  const bool reels = !player.is_up();
  move_player(turn, player, reels ? physics::Buttons{} : buttons);
  use_tools(turn, player, reels || !player.is_up() ? physics::Buttons{} : pressed);
  use_hands(turn, player);
  if (!player.is_finished()) collect(turn, player);
}

}  // namespace

void respawn(Enemy& enemy, const State& state, const World& world) {
  const physics::Terrain terrain = terrain_of(state, world);
  const int index = enemy.id.index;
  const int wounds = enemy.wounds;
  const level::Spawn& spawn = world.level().enemies[index];
  const ai::Habitat habitat = world.habitat_of(index);
  const physics::Tuning& tuning = habitat.kind.tuning;
  enemy = {{.id = ActorId::enemy(index), .body = body_in(spawn.at, tuning, terrain)}};
  enemy.wounds = wounds;
  // A map may put a tall hunter under a low roof, or any out of its haunt.
  const nav::Places& places = habitat.router.places();
  if (overlaps_rock(box_at(enemy.body.feet, tuning), terrain) ||
      tuning.haunt != physics::Haunt::air) {
    const nav::PlaceId place = places.near(enemy.body.feet);
    if (place == nav::kNowhere) {
      enemy.action = Action::finished;
      return;
    }
    enemy.body = nav::body_at(place, {places, tuning, terrain});
  }
  enemy.body.facing = static_cast<std::int8_t>(spawn.facing);
  enemy.was_at = enemy.body.feet;
  enemy.brain = ai::make_brain(world.level().seed, index, enemy.body.feet, spawn.facing);
  enemy.brain.patrol_tiles = spawn.patrol_tiles;
  if ((spawn.asleep || dozes(world, index)) &&
      !has_every_key(keys_won(state, world.level()), world.level()))
    enemy.action = Action::asleep;
}

void give_respite(Player& player) { player.safe_ticks = player.unseen_ticks = kRespiteTicks; }

State begin(const World& world, const Gear& gear, int seats) {
  const level::Level& level = world.level();
  State state;
  state.gems_taken.resize(level.gems.size());
  state.items_taken.resize(level.items.size());
  state.lanterns_lit.resize(level.lanterns.size());
  state.secrets.resize(level.secrets.size());
  for (const level::Contraption& contraption : world.layout().contraptions())
    state.workings.push_back(working_at_rest(contraption, 0));
  for (const level::Thing& thing : level.things) state.things.push_back(thing_in_place(thing, 0));
  gather_hazes(state, world);
  const physics::Terrain terrain = terrain_of(state, world);
  for (int seat = 0; seat < seats; ++seat) {
    Player& player = state.players.emplace_back();
    player.id = ActorId::player(seat);
    player.gear = gear;
    player.checkpoint = level.start;
    stand_at_checkpoint(player, world, terrain);
    // A maze starts at one of its ends, and a cliff is no way to be looking.
    if (level.maze.width() > 0 && 2 * level.start.x > level.tiles.width()) player.body.facing = -1;
  }
  state.enemies.resize(world.enemy_count());
  for (int index = 0; index < world.enemy_count(); ++index) {
    state.enemies[index].id = ActorId::enemy(index);
    respawn(state.enemies[index], state, world);
    hang_key_on(state, world, state.enemies[index]);
  }
  return state;
}

void step(State& state, const World& world, std::span<const physics::Buttons> seats, Events& events,
          const Thinker& think) {
  events.clear();
  if (state.outcome != Outcome::playing) return;
  ++state.tick;
  const Turn turn{state, world, events};
  for (Player& player : state.players) play_seat(turn, player, seats[player.id.index]);
  run_decoys(turn);
  move_stones(turn);
  run_things(turn);
  run_snares(turn);
  move_enemies(turn, think);
  resolve_contacts(turn);
  run_contraptions(turn);
  move_keys(turn);
  run_goal(turn);
  move_spilled_gems(turn);
  recall_stranded_bosses(turn);
  run_terrain(turn);
  if (alarm_of(state) != Alarm::calm) ++state.tally.hunted_ticks;
}

void revive(State& state, const World& world) {
  state.outcome = Outcome::playing;
  settle_contraptions(state, world);
  for (std::size_t index = 0; index < state.things.size(); ++index)
    state.things[index] = thing_in_place(world.level().things[index], 0);
  gather_hazes(state, world);
  const physics::Terrain terrain = terrain_of(state, world);
  for (Player& player : state.players) {
    stand_at_checkpoint(player, world, terrain);
    give_respite(player);
  }
  state.captives.clear();  // They come up again beside whoever has woken.
  state.tide.reset();
  state.stones.clear();
  state.decoys.clear();
  state.snares.clear();
  state.footprints.clear();
  state.noises.clear();
  state.calls.clear();
  state.mishaps.clear();
  // The hunt is over, and time has passed: whoever is left is back at their post.
  for (Enemy& enemy : state.enemies) {
    if (!enemy.is_finished()) respawn(enemy, state, world);
  }
}

}  // namespace hollowrun::sim
