#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

// The moles of a rescue, from when they are freed.
namespace hollowrun::sim {
namespace {

constexpr int kFollowingGap = tiles(1.6);
constexpr int kGapForEachAhead = tiles(1.1);
constexpr int kRethinkTicks = 10;
constexpr int kFreedSafeTicks = seconds(5);
constexpr int kWaryTicks = seconds(2.5);
constexpr int kDangerWithin = tiles(4.5);
constexpr int kStaysDownWithin = tiles(9);
constexpr int kNetWarningTicks = seconds(0.8);
constexpr int kStrayedBeyond = tiles(15);
constexpr int kTunnelsAfterTicks = seconds(1.5);
constexpr int kAtHeelWithin = tiles(5);
constexpr int kTyingTicks = seconds(2);  // For which a hunter is busy with its net.

bool has_net(const Enemy& enemy, const World& world) {
  const ai::Kind& kind = world.kind_of(enemy.id.index);
  return enemy.is_up() && kind.roaming == ai::Roaming::hunts && !kind.flees;
}

bool is_hunter_near(const Captive& captive, int range, const State& state, const World& world) {
  return std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
    return within(enemy.body.feet, captive.body.feet, range) && has_net(enemy, world);
  });
}

void come_up_beside(const Player& leader, Captive& captive) {
  captive = {.colour = captive.colour,
             .body = {.feet = leader.safe_ground,
                      .stance = physics::Stance::grounded,
                      .facing = leader.body.facing},
             .safe_ticks = kFreedSafeTicks};
}

/// There is one for each objective that is held.
void muster(const Turn& turn) {
  State& state = turn.state;
  const level::KeySet freed = state.keys & turn.world.level().objectives;
  std::erase_if(state.captives,
                [&](const Captive& one) { return (freed & level::key_bit(one.colour)) == 0; });
  for (int colour = 0; colour < level::kKeyColours; ++colour) {
    if ((freed & level::key_bit(colour)) != 0 &&
        std::ranges::count(state.captives, colour, &Captive::colour) == 0)
      come_up_beside(state.players.front(), state.captives.emplace_back(Captive{colour}));
  }
}

/// Of a rock that falls, a boulder that rolls or a pod that fizzes.
bool is_in_the_way(const Turn& turn, const Captive& captive) {
  return std::ranges::any_of(turn.state.busy, [&](int index) {
    const Working& working = turn.state.workings[index];
    const level::Contraption& contraption = turn.contraption(index);
    if (working.phase == Working::Phase::moving)
      return within(working.feet, captive.body.feet, kDangerWithin);
    return contraption.kind == level::ContraptionKind::pod &&
           working.phase == Working::Phase::warning &&
           within(centre_of(contraption.at()), captive.body.feet, kDangerWithin);
  });
}

/// It digs in as soon as it can after a sneak, and stays so while a hunter is near.
void take_cover(const Turn& turn, Captive& captive, const Player& leader) {
  count_down(captive.wary_ticks);
  if (leader.sneaking || is_in_the_way(turn, captive) ||
      (captive.hidden && is_hunter_near(captive, kStaysDownWithin, turn.state, turn.world)))
    captive.wary_ticks = kWaryTicks;
  const bool hides = captive.wary_ticks > 0 && !captive.follower.leaping() &&
                     captive.body.stance == physics::Stance::grounded &&
                     !turn.world.layout().square(tile_of_feet(captive.body.feet)).near_clockwork;
  if (hides != captive.hidden) turn.tell(Happened::dug, captive.body.feet);
  captive.hidden = hides;
}

void follow(const Turn& turn, Captive& captive, const Player& leader, int gap) {
  const nav::Router& router = turn.world.player_router();
  const physics::Terrain terrain = turn.terrain();
  if (captive.hidden || within(captive.body.feet, leader.body.feet, gap)) {
    captive.follower.halt();
  } else if ((turn.state.tick + captive.colour) % kRethinkTicks == 0) {
    const nav::PlaceId place = router.places().under(leader.body, turn.state.open_doors);
    captive.follower.head_for(place != nav::kNowhere ? place
                                                     : router.places().near(leader.safe_ground));
  }
  step(captive.body, captive.follower.follow(captive.body, {router, terrain, true}),
       turn.world.player_tuning(), terrain);
}

void tunnel_to(const Turn& turn, const Player& leader, Captive& captive) {
  turn.tell(Happened::dug, captive.body.feet);
  come_up_beside(leader, captive);
  turn.tell(Happened::dug, captive.body.feet);
}

/// So none is ever lost for good, to a pit or to a way that it cannot find.
void tunnel_if_astray(const Turn& turn, Captive& captive, const Player& leader) {
  const bool is_stuck = captive.follower.arrived() && captive.follower.fell_short();
  const bool has_strayed = is_stuck || !within(captive.body.feet, leader.body.feet, kStrayedBeyond);
  captive.astray_ticks = has_strayed && !leader.sneaking ? captive.astray_ticks + 1 : 0;
  if (captive.astray_ticks >= kTunnelsAfterTicks ||
      harm_to(captive.body, turn.world.player_tuning(), turn.terrain()) != physics::Harm::none)
    tunnel_to(turn, leader, captive);
}

}  // namespace

void move_captives(const Turn& turn) {
  muster(turn);
  const Player& leader = turn.state.players.front();
  int gap = kFollowingGap;
  for (Captive& captive : turn.state.captives) {
    count_down(captive.safe_ticks);
    take_cover(turn, captive, leader);
    follow(turn, captive, leader, gap);
    tunnel_if_astray(turn, captive, leader);
    gap += kGapForEachAhead;
  }
}

void gather_captives(const Turn& turn, const Player& leader) {
  int gap = kGapForEachAhead;
  for (Captive& captive : turn.state.captives) {
    if (captive.hidden || !within(captive.body.feet, leader.body.feet, kAtHeelWithin)) {
      tunnel_to(turn, leader, captive);
      const nav::Places& places = turn.world.player_router().places();
      const nav::PlaceId place = places.near(leader.safe_ground - Vec{leader.body.facing * gap, 0});
      if (place != nav::kNowhere) captive.body.feet = places[place].feet;
    }
    gap += kGapForEachAhead;
  }
}

void net_captives(const Turn& turn) {
  std::erase_if(turn.state.captives, [&](const Captive& captive) {
    if (!captive.is_exposed()) return false;
    const Box body = body_box(captive.body, turn.world.player_tuning());
    for (Enemy& enemy : turn.state.enemies) {
      if (!has_net(enemy, turn.world) || !turn.box_of(enemy).overlaps(body)) continue;
      lose_objective(turn, captive.colour, body.centre(), {});
      feed(turn, enemy, kTyingTicks);
      return true;
    }
    return false;
  });
}

bool is_captive_in_danger(const State& state, const World& world) {
  return std::ranges::any_of(state.captives, [&](const Captive& captive) {
    return !captive.hidden && captive.safe_ticks < kNetWarningTicks &&
           is_hunter_near(captive, kDangerWithin, state, world);
  });
}

}  // namespace hollowrun::sim
