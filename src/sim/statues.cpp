#include "hollowrun/sense/senses.hpp"
#include "turn.hpp"

// A hunter that is stone in any light. A lamp holds one that is roused for only so long.
namespace hollowrun::sim {
namespace {

constexpr int kHeldByLampTicks = seconds(5);
constexpr int kKnockEveryTicks = seconds(0.6);
constexpr int kKnocks = 3;

/// With the last knock, the lamps that shine on it go out.
void knock(const Turn& turn, Enemy& statue) {
  count_down(statue.action_ticks);
  if (statue.action_ticks % kKnockEveryTicks != 0 ||
      statue.action_ticks >= kKnocks * kKnockEveryTicks)
    return;
  const Vec middle = turn.box_of(statue).centre();
  bool has_lamp = false;
  for (const int index : turn.world.contraptions_near(tile_of(middle))) {
    const Vec at = centre_of(turn.contraption(index).at());
    if (turn.contraption(index).kind != level::ContraptionKind::lamp ||
        turn.terrain().has_changed(index) || !within(at, middle, level::kLampRadius) ||
        !sense::clear_line(at, middle, turn.terrain()))
      continue;
    has_lamp = true;
    if (statue.action_ticks == 0) work(turn, index, level::Force::control, statue.id);
  }
  if (has_lamp) turn.tell(Happened::knocked, statue);
  if (statue.action_ticks == 0) statue.action_ticks = kHeldByLampTicks;
}

}  // namespace

void meet_light(const Turn& turn, Enemy& enemy) {
  const Vec middle = turn.box_of(enemy).centre();
  const bool is_lit = !sense::is_pitch_dark(middle, turn.terrain());
  if (is_lit && enemy.is_up()) {
    enemy.action = Action::petrified;
    enemy.action_ticks = kHeldByLampTicks;
    enemy.watching = {};
    enemy.gallop_ticks = 0;
    enemy.body.velocity.x = 0;
    // So the hunt is not on for as long as it stands there.
    if (enemy.brain.mode != ai::Mode::patrol) enemy.brain.mode = ai::Mode::investigate;
    turn.tell(Happened::petrified, enemy);
  } else if (enemy.action == Action::petrified && !is_lit) {
    enemy.action = Action::moving;
    if (enemy.brain.mode != ai::Mode::patrol)
      come_round(enemy.brain, enemy.body.feet, turn.state.tick, turn.kind_of(enemy));
    turn.tell(Happened::woke, enemy);
  } else if (enemy.action == Action::petrified && enemy.brain.mode != ai::Mode::patrol &&
             turn.world.layout().square(tile_of(middle)).dark) {
    knock(turn, enemy);
  }
}

}  // namespace hollowrun::sim
