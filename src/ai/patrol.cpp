#include "mind.hpp"

// What a hunter does while all is calm, or nearly.
namespace hollowrun::ai {
namespace {

constexpr int kPatrolRangeTicks = seconds(2);
constexpr int kShortestPauseTicks = seconds(0.8);
constexpr int kLongestPauseTicks = seconds(2.4);
constexpr int kGuardPauseTicks = seconds(2);
constexpr int kPostPauseTicks = seconds(3);  // So that a sneak who followed it there has time.
constexpr int kWatchTicks = seconds(4);
constexpr int kRoamingDraws = 8;
constexpr int kInspectionTicks = seconds(2.5);
constexpr int kWaryWithin = tiles(14);

bool is_restful(nav::PlaceId id, const Mind& mind) {
  const nav::Place place = mind.places()[id];
  const physics::Layout& layout = mind.habitat.layout;
  // Beside a trap, even turning round can lean it into the lane.
  return place.footing != nav::Footing::vine && place.footing != nav::Footing::mover &&
         place.footing != nav::Footing::water && !layout.square(place.tile()).near_clockwork &&
         layout.square(place.tile() + TilePos{0, 1}).tile != level::Tile::crumbling;
}

/// Anywhere in the level that it could come back from. A door that it takes to be shut stops it,
/// and then it sees for itself.
nav::PlaceId far_post(const Mind& mind) {
  const nav::PlaceId here = mind.here();
  for (int draw = 0; draw < kRoamingDraws && here != nav::kNowhere; ++draw) {
    const nav::Floor floor = mind.brain.random.pick(mind.places().floors());
    const nav::PlaceId post = (floor.first + floor.last) / 2;
    if (is_restful(post, mind) && mind.habitat.router.route(post, here, {level::kEveryDoor, true}))
      return post;
  }
  return here;
}

nav::PlaceId next_post(const Mind& mind) {
  if (mind.kind.roams) return far_post(mind);
  const nav::PlaceId home = mind.places().near(mind.brain.home);
  if (home == nav::kNowhere) return home;
  const nav::Permit permit{0, true};
  std::vector<nav::PlaceId> posts;
  mind.dijkstra_from(home).run(costs_under(permit), [&](nav::PlaceId place, int ticks) {
    if (is_restful(place, mind)) posts.push_back(place);
    return ticks > kPatrolRangeTicks;
  });
  if (posts.empty()) return home;
  const nav::PlaceId post = mind.brain.random.pick(posts);
  return mind.habitat.router.route(post, home, permit) ? post : home;
}

physics::Buttons pace(const Mind& mind) {
  const nav::PlaceId here = mind.bearings.stage().place_under(mind.body);
  if (here == nav::kNowhere) return {};
  const nav::Floor& floor = mind.places().floors()[mind.places()[here].floor];
  const int facing = mind.body.facing;
  const int end_x = mind.places()[facing > 0 ? floor.last : floor.first].feet.x;
  if (floor.first == floor.last) return {};
  return physics::Buttons::toward((end_x - mind.body.feet.x) * facing > 0 ? facing : -facing);
}

/// A guard that cannot walk its beat looks behind instead, as steadily as a trap strikes.
physics::Buttons keep_watch(const Mind& mind) {
  const Brain& brain = mind.brain;
  const bool looks_back = brain.patrol_tiles != 0 && mind.tick / kWatchTicks % 2 == 1;
  return mind.face(looks_back ? -brain.home_facing : brain.home_facing);
}

/// To and fro, with a pause at each end and never a glance behind: it can be learned.
physics::Buttons keep_guard(const Mind& mind) {
  Brain& brain = mind.brain;
  if (brain.linger_ticks > 0) {
    --brain.linger_ticks;
    return mind.face(mind.body.facing);
  }
  if (!brain.has_plan) {
    const nav::PlaceId home = mind.places().near(brain.home);
    if (home == nav::kNowhere) return {};
    const nav::Floor& floor = mind.places().floor_of(home);
    const nav::PlaceId along = home + brain.patrol_tiles;
    if (!brain.outbound || floor.holds(along)) {
      brain.follower.head_for(brain.outbound ? along : home);
    } else {
      mind.head_for(brain.home + Vec{to_units(brain.patrol_tiles), 0});
    }
    brain.has_plan = true;
  }
  const physics::Buttons buttons = mind.stroll();
  if (brain.follower.arrived()) {
    brain.has_plan = false;
    brain.outbound = !brain.outbound;
    brain.linger_ticks = brain.outbound ? kPostPauseTicks : kGuardPauseTicks;
    return {};
  }
  return buttons;
}

}  // namespace

physics::Buttons patrol(const Mind& mind) {
  Brain& brain = mind.brain;
  if (mind.kind.roaming == Roaming::paces) return pace(mind);
  if (mind.kind.roaming == Roaming::stays || mind.kind.lies_in_wait()) return keep_watch(mind);
  if (brain.patrol_tiles != 0) return keep_guard(mind);
  if (brain.linger_ticks > 0) return mind.look_about();
  if (!brain.has_plan && mind.on_beat()) {
    brain.follower.head_for(next_post(mind));
    brain.has_plan = true;
  }
  const physics::Buttons buttons = mind.stroll();
  if (brain.has_plan && brain.follower.arrived()) {
    brain.has_plan = false;
    brain.linger_ticks = brain.random.between(kShortestPauseTicks, kLongestPauseTicks);
  }
  return buttons;
}

physics::Buttons go_home(const Mind& mind) {
  Brain& brain = mind.brain;
  if (mind.kind.roams && !brain.follower.leaping()) brain.home = mind.body.feet;
  if (!brain.has_plan && mind.on_beat()) mind.head_for(brain.home);
  const physics::Buttons buttons = mind.travel();
  if (brain.has_plan && brain.follower.arrived()) {
    if (brain.follower.fell_short()) brain.home = mind.body.feet;
    brain.outbound = true;
    mind.enter(Mode::patrol);
  }
  return buttons;
}

physics::Buttons investigate(const Mind& mind) {
  Brain& brain = mind.brain;
  const bool stays = mind.kind.roaming == Roaming::stays;
  if (brain.linger_ticks > 0) {
    const physics::Buttons buttons = mind.look_about();
    if (brain.linger_ticks == 0) mind.enter(Mode::go_home);
    return buttons;
  }
  if (stays) {
    if (mind.lead_age() > kInspectionTicks) mind.enter(Mode::go_home);
    return mind.face(sign(brain.lead.feet.x - mind.body.feet.x));
  }
  if (!brain.has_plan && mind.on_beat(brain.on_trail ? 1 : kPlanBeats))
    mind.head_for(brain.lead.feet);
  // A guard goes warily, which gives whoever has lured it time to spring a trap.
  const bool is_wary = brain.patrol_tiles != 0 && !brain.on_trail &&
                       within(brain.lead.feet, mind.body.feet, kWaryWithin);
  const physics::Buttons buttons = is_wary ? mind.stroll() : mind.travel();
  if (!brain.has_plan || !brain.follower.arrived()) return buttons;
  if (brain.on_trail) {
    // The trail has ended here, so the player cannot be far.
    brain.on_trail = false;
    brain.lead.tick = mind.tick - mind.kind.search_ticks * 2 / 3;
    mind.enter(Mode::search);
  } else {
    brain.linger_ticks = kInspectionTicks;
  }
  return buttons;
}

}  // namespace hollowrun::ai
