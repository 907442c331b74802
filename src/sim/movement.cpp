#include <algorithm>

#include "hollowrun/level/sea.hpp"
#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

// How any actor moves, and what it and the level do to each other.
namespace hollowrun::sim {
namespace {

constexpr int kStrideLength = tiles(1.9);
constexpr int kSlidingHurtHeight = tiles(0.35);  // Under a dart that flies along the floor.
constexpr int kOffRopeTicks = seconds(0.75);

/// Says whether it treads.
bool tell_of_feet(const Turn& turn, Actor& actor, int landing_speed) {
  const physics::Body& body = actor.body;
  if (body.stance != physics::Stance::grounded) return false;
  actor.stride += magnitude(body.velocity.x);
  const bool landed = landing_speed > 0;
  if (!landed && actor.stride < kStrideLength) return false;
  actor.stride = 0;
  if (!landed && is_low(body)) return true;
  if (wades(turn, body)) {
    turn.tell(Happened::splashed, actor, landing_speed);
  } else {
    turn.tell(landed ? Happened::landed : Happened::footstep, actor, landing_speed);
  }
  return true;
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

}  // namespace

Stride move_body(const Turn& turn, Actor& actor, physics::Buttons legs,
                 const physics::Tuning& tuning) {
  count_down(actor.safe_ticks);
  actor.was_at = actor.body.feet;
  const physics::Motion motion = physics::step(actor.body, legs, tuning, turn.terrain());
  if (motion.jumped) turn.tell(Happened::jumped, actor.was_at, actor.id);
  if (motion.bounced) turn.tell(Happened::bounced, actor.was_at, actor.id);
  if (motion.grabbed) turn.tell(Happened::grabbed, actor);
  if (motion.slid) turn.tell(Happened::slid, actor);
  if (motion.launched) turn.tell(Happened::launched, actor);
  if (motion.kicked) turn.tell(Happened::kicked, actor.was_at, actor.id);
  if (motion.opened_scarf) turn.tell(Happened::opened_scarf, actor);
  if (motion.plunge_speed > 0) turn.tell(Happened::plunged, actor, motion.plunge_speed);
  if (motion.stroked) turn.tell(Happened::stroked, actor);
  return {motion, tell_of_feet(turn, actor, motion.landing_speed)};
}

bool wades(const Turn& turn, const physics::Body& body) {
  const TilePos at = tile_of_feet(body.feet);
  return turn.world.layout().square(at).tile == level::Tile::water ||
         is_awash(turn.world.level(), at, turn.state.tick);
}

void knock_loose(physics::Body& body, Vec velocity) {
  if (body.stance == physics::Stance::swinging) body.rope.rest_ticks = kOffRopeTicks;
  launch(body, velocity);
}

bool meet_terrain(const Turn& turn, const Actor& actor, const physics::Tuning& tuning) {
  physics::Tuning exposed = tuning;
  if (actor.body.manoeuvre == physics::Manoeuvre::sliding) exposed.height = kSlidingHurtHeight;
  const physics::Harm harm = harm_to(actor.body, exposed, turn.terrain());
  if (harm != physics::Harm::none) {
    strike(turn, actor.id,
           {.terrain = harm == physics::Harm::pit ? ai::Weakness::pit : ai::Weakness::trap,
            .direction = -actor.body.facing});
  }
  tread(turn, actor.body, tuning);
  return harm != physics::Harm::none;
}

}  // namespace hollowrun::sim
