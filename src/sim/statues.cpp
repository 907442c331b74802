#include "hollowrun/sense/senses.hpp"
#include "turn.hpp"

// A hunter that is stone in any light. No light holds one that is roused for long.
namespace hollowrun::sim {
namespace {

constexpr int kKnockEveryTicks = seconds(0.6);
constexpr int kKnocks = 3;
constexpr int kKnockCarryTiles = 5;

void put_out_lights(const Turn& turn, const Enemy& statue) {
  const Vec middle = turn.box_of(statue).centre();
  const auto shines = [&](Vec at, int radius) {
    return within(at, middle, radius) && sense::clear_line(at, middle, turn.terrain());
  };
  for (const int index : turn.world.contraptions_near(tile_of(middle))) {
    const level::Contraption& lamp = turn.contraption(index);
    if (lamp.kind == level::ContraptionKind::lamp && !turn.terrain().has_changed(index) &&
        shines(centre_of(lamp.at()), level::kLampRadius))
      work(turn, index, level::Force::control, statue.id);
  }
  for (int index = 0; index < std::ssize(turn.state.things); ++index) {
    if (shines(turn.state.things[index].at, physics::Haze::kTorchlightRadius)) douse(turn, index);
  }
}

/// With the last knock the lights go out. Where it is never dark, it sinks back to its post.
void knock(const Turn& turn, Enemy& statue) {
  count_down(statue.action_ticks);
  if (statue.action_ticks % kKnockEveryTicks != 0 ||
      statue.action_ticks >= kKnocks * kKnockEveryTicks)
    return;
  const Vec middle = turn.box_of(statue).centre();
  turn.tell(Happened::knocked, statue);
  turn.make_noise({statue.id, middle, kKnockCarryTiles});
  if (statue.action_ticks > 0) return;
  statue.action_ticks = kHeldByLightTicks;
  if (turn.world.layout().square(tile_of(middle)).dark) return put_out_lights(turn, statue);
  turn.tell(Happened::burrowed, statue);
  respawn(statue, turn.state, turn.world);
  turn.tell(Happened::burrowed, statue);
}

}  // namespace

void meet_light(const Turn& turn, Enemy& enemy) {
  const Vec middle = turn.box_of(enemy).centre();
  const bool is_lit = !sense::is_pitch_dark(middle, turn.terrain());
  if (is_lit && enemy.is_up()) {
    enemy.action = Action::petrified;
    enemy.action_ticks = kHeldByLightTicks;
    enemy.watching = {};
    enemy.gallop_ticks = 0;
    enemy.body.velocity.x = 0;
    // So the hunt is not on for as long as it stands there.
    if (enemy.brain.mode != ai::Mode::patrol || enemy.brain.suspicion > 0)
      enemy.brain.mode = ai::Mode::investigate;
    turn.tell(Happened::petrified, enemy);
  } else if (enemy.action == Action::petrified && !is_lit) {
    enemy.action = Action::moving;
    if (enemy.brain.mode != ai::Mode::patrol)
      come_round(enemy.brain, enemy.body.feet, turn.state.tick, turn.kind_of(enemy));
    turn.tell(Happened::woke, enemy);
  } else if (enemy.action == Action::petrified && enemy.brain.mode != ai::Mode::patrol) {
    knock(turn, enemy);
  }
}

}  // namespace hollowrun::sim
