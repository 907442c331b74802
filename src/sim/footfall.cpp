#include <algorithm>

#include "turn.hpp"

// What any body's feet do to the level, and what is heard of them.
namespace hollowrun::sim {
namespace {

constexpr int kStrideLength = tiles(1.9);

}  // namespace

bool tell_motion(const Turn& turn, int who, const physics::Body& body, Vec was_at,
                 const physics::Motion& motion, int& stride) {
  if (motion.jumped) turn.tell(Happened::jumped, was_at, who);
  if (motion.bounced) turn.tell(Happened::bounced, was_at, who);
  if (motion.grabbed) turn.tell(Happened::grabbed, body.feet, who);
  if (body.stance != physics::Stance::grounded) return false;
  stride += magnitude(body.velocity.x);
  const bool landed = motion.landing_speed > 0;
  const bool footfall = stride >= kStrideLength && !landed;
  if (!footfall && !landed) return false;
  stride = 0;
  if (turn.world.layout().square(tile_of_feet(body.feet)).tile == level::Tile::water) {
    turn.tell(Happened::splashed, body.feet, who, motion.landing_speed);
  } else {
    turn.tell(landed ? Happened::landed : Happened::footstep, body.feet, who, motion.landing_speed);
  }
  return footfall;
}

void tread(const Turn& turn, const physics::Body& body, const physics::Tuning& tuning) {
  if (body.stance != physics::Stance::grounded || body.riding != physics::kNoMover) return;
  std::vector<physics::Crumble>& crumbles = turn.state.crumbles;
  for (const int x : {body.feet.x - tuning.half_width, body.feet.x + tuning.half_width - 1}) {
    const TilePos under = tile_of({x, body.feet.y});
    if (turn.world.layout().square(under).tile != level::Tile::crumbling ||
        std::ranges::find(crumbles, under, &physics::Crumble::at) != crumbles.end()) {
      continue;
    }
    crumbles.push_back({under, turn.state.tick});
    turn.tell(Happened::ledge_cracked, centre_of(under));
  }
}

}  // namespace hollowrun::sim
