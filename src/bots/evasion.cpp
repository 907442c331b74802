#include "tactics.hpp"

#include "hollowrun/physics/ballistics.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/play.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kHorizonTicks = 44;
constexpr int kBerth = tiles(0.2);
constexpr int kClearScore = 1000;
constexpr int kStompScore = kClearScore + 8;
constexpr int kRetreatPlaces = 6;
constexpr int kPebbleTicks = 20;
constexpr int kHopTicks = 8;

enum class Meeting : std::uint8_t { none, stomp, hit };

Meeting meet(const physics::Body& body, const physics::Tuning& tuning, const Forecast& forecast) {
  const Box box = body_box(body, tuning);
  for (const sim::Stone& shot : forecast.shots) {
    if (!shot.spent && box.overlaps(box_round(shot.at, kBerth))) {
      return Meeting::hit;
    }
  }
  for (const Threat& threat : forecast.threats) {
    const Box touch = touch_box(threat.body.feet, *threat.kind);
    if (threat.action == sim::Action::stunned || !box.overlaps(touch.grown(kBerth))) continue;
    const bool from_above = body.velocity.y > 0 && body.feet.y - body.velocity.y <= touch.top;
    if (!from_above || !threat.kind->stompable) return Meeting::hit;
    if (box.overlaps(touch.grown(kBerth / 2))) return Meeting::stomp;
  }
  return Meeting::none;
}

/// How well a plan turns out: the later a hit comes, the more room is left to avoid it.
int score_of(nav::Follower follower, const sim::Player& player, Forecast forecast,
             nav::Bearings bearings) {
  const physics::Tuning& tuning = bearings.router.graph().tuning();
  physics::Body body = player.body;
  for (int tick = 1; tick <= kHorizonTicks || (follower.leaping() && tick < 2 * kHorizonTicks);
       ++tick) {
    const physics::Buttons buttons = follower.follow(body, bearings);
    ++bearings.terrain.tick;
    step(body, buttons, tuning, bearings.terrain);
    if (harm_to(body, tuning, bearings.terrain) != physics::Harm::none) return 0;
    if (tick > kHorizonTicks) continue;
    forecast.advance(body.feet, bearings.terrain);
    const Meeting meeting = meet(body, tuning, forecast);
    if (meeting == Meeting::stomp) return kStompScore;
    if (meeting == Meeting::hit && tick > player.safe_ticks) return tick;
  }
  return kClearScore;
}

std::vector<nav::Follower> other_plans(const nav::Follower& follower, const physics::Body& body,
                                       const nav::Stage& stage) {
  std::vector<nav::Follower> plans;
  const bool airborne = body.stance == physics::Stance::airborne;
  for (const int across_tiles : {7, 4, 2, 0, -2, -4, -7}) {
    for (const std::uint8_t jump_ticks : {nav::Move::kFullJumpTicks, std::uint8_t{kHopTicks}}) {
      if (airborne && jump_ticks == kHopTicks) continue;
      plans.push_back(follower);
      plans.back().perform({.launch = nav::Move::Launch::jump,
                            .direction = body.facing,
                            .jump_ticks = jump_ticks,
                            .aim_x = body.feet.x + body.facing * to_units(across_tiles)},
                           body, stage);
    }
  }
  const nav::PlaceId here = stage.place_under(body);
  if (here == nav::kNowhere) return plans;
  const nav::Floor& floor = stage.places.floors()[stage.places[here].floor];
  for (const int along : {0, -kRetreatPlaces, kRetreatPlaces}) {
    plans.emplace_back().head_for(std::clamp(here + along, floor.first, floor.last));
  }
  return plans;
}

}  // namespace

std::optional<nav::Follower> evade(const nav::Follower& follower, const sim::Player& player,
                                   const Forecast& forecast, const nav::Bearings& bearings) {
  int best_score = score_of(follower, player, forecast, bearings);
  if (best_score >= kClearScore) return std::nullopt;
  std::optional<nav::Follower> best;
  for (nav::Follower& plan : other_plans(follower, player.body, bearings.stage())) {
    const int score = score_of(plan, player, forecast, bearings);
    if (score <= best_score) continue;
    best_score = score;
    best = std::move(plan);
  }
  return best;
}

int pebble_direction(const sim::Player& player, const sim::World& world, const Forecast& forecast,
                     const nav::Bearings& bearings, bool may_turn) {
  for (const int direction : {int{player.body.facing}, -player.body.facing}) {
    sim::Stone pebble = sim::pebble_thrown(player, world, direction, 0);
    Forecast later = forecast;
    for (int tick = 0; tick < kPebbleTicks; ++tick) {
      if (step_stone(pebble.at, pebble.velocity, bearings.terrain) != physics::Impact::none) break;
      later.advance(player.body.feet, bearings.terrain);
      for (const Threat& threat : later.threats) {
        const bool worth_it = threat.action != sim::Action::stunned && !threat.kind->is_boss() &&
                              !threat.kind->squashable &&
                              (threat.chasing || direction == player.body.facing);
        const Box spot = box_round(pebble.at, kBerth / 2);
        if (worth_it && touch_box(threat.body.feet, *threat.kind).overlaps(spot)) return direction;
      }
    }
    if (!may_turn) break;
  }
  return 0;
}

}  // namespace hollowrun::bots
