#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

// The contraptions that travel: a rock that falls, and a boulder that rolls.
namespace hollowrun::sim {
namespace {

constexpr int kRockGravity = 16;
constexpr int kRockFootHalfWidth = tiles(0.3);
constexpr int kLongestRollTicks = seconds(6);
constexpr physics::Tuning kBoulderTuning{.half_width = tiles(0.48),
                                         .height = 2 * level::kBoulderRadius,
                                         .run_speed = tiles_per_second(14),
                                         .air_speed = tiles_per_second(14),
                                         .ground_acceleration = 6,
                                         .air_acceleration = 1,
                                         .jump_speed = 0,
                                         .grabs_ledges = false,
                                         .nimble = false};

}  // namespace

bool drop_rock(const Turn& turn, int index) {
  Working& rock = turn.state.workings[index];
  Vec& feet = rock.feet;
  rock.velocity.y = std::min(rock.velocity.y + kRockGravity, physics::kTopSpeed);
  const std::optional<int> ground =
      ground_between(feet.x - kRockFootHalfWidth, feet.x + kRockFootHalfWidth, feet.y,
                     feet.y + rock.velocity.y, feet.y, turn.terrain());
  feet.y = ground.value_or(feet.y + rock.velocity.y);
  const Box box{feet.x - level::kRockHalfWidth, feet.y - kUnitsPerTile,
                feet.x + level::kRockHalfWidth, feet.y};
  turn.for_each_actor([&](const Actor& actor) {
    if (box.overlaps(turn.box_of(actor))) crush(turn, actor, feet, Downfall::rock);
  });
  exert(turn, level::Force::impact, box_round(feet, kRockFootHalfWidth), rock.by);
  return !ground && !swallows(turn, tile_of_feet(feet));
}

bool roll_boulder(const Turn& turn, int index) {
  Working& boulder = turn.state.workings[index];
  const int facing = turn.contraption(index).facing;
  const bool falls = boulder.velocity.y != 0;
  physics::Body body{.feet = boulder.feet,
                     .velocity = boulder.velocity,
                     .stance = falls ? physics::Stance::airborne : physics::Stance::grounded};
  const physics::Motion motion =
      step(body, physics::Buttons::toward(facing), kBoulderTuning, turn.terrain());
  boulder.feet = body.feet;
  boulder.velocity = body.velocity;
  if (body.stance != physics::Stance::grounded && body.velocity.y == 0) boulder.velocity.y = 1;

  // Only its front half strikes, so whoever knocks out the chock is safe behind it.
  const int half = level::kBoulderRadius / 2;
  const Box front =
      Box{-half, -kBoulderTuning.height, half, -1}.moved(body.feet + Vec{facing * half, 0});
  turn.for_each_actor([&](const Actor& actor) {
    const bool is_ahead = (actor.body.feet.x - body.feet.x) * facing > half / 2;
    if (is_ahead && front.overlaps(turn.box_of(actor)))
      crush(turn, actor, body.feet, Downfall::boulder);
  });
  const bool bursts_through = exert(turn, level::Force::impact, front, boulder.by);
  return (motion.wall_speed == 0 || bursts_through) && !swallows(turn, tile_of_feet(body.feet)) &&
         turn.state.tick - boulder.since_tick < kLongestRollTicks;
}

}  // namespace hollowrun::sim
