#include "panic.hpp"

#include <algorithm>

#include "hollowrun/nav/rehearsal.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kAlarmingTicks = seconds(0.3);  // Until the two would meet.
constexpr int kThrowingTicks = seconds(0.6);
constexpr int kAlarmingHeight = tiles(2.5);
constexpr int kArmsLength = tiles(1.5);
constexpr int kPanicJump = tiles(5);
constexpr int kFlightTiles = 7;
constexpr int kThrowPercent = 25;  // At each glance.
constexpr int kFlightPercent = 15;

/// Whether something here would be upon the player so soon, if both kept going.
bool closes_in(Vec at, Vec velocity, int ticks, const physics::Body& body) {
  const Vec gap = at - body.feet;
  const int closing = (body.velocity.x - velocity.x) * sign(gap.x);
  return magnitude(gap.y) < kAlarmingHeight && magnitude(gap.x) - kArmsLength < closing * ticks;
}

/// Even in a panic, nobody jumps at a pit.
Plan jump_clear(const Occasion& at) {
  const physics::Body& body = at.player().body;
  for (const int across : {kPanicJump, kPanicJump / 2, 0}) {
    const nav::Move move{.launch = nav::Move::Launch::jump,
                         .direction = body.facing,
                         .jump_ticks = nav::Move::kFullJumpTicks,
                         .aim_x = body.feet.x + body.facing * across};
    if (rehearse(body, move, at.role.bearings_in(at.state()).stage()).landing != nav::kNowhere)
      return {{.verb = Act::Verb::leap, .move = move}};
  }
  return {};
}

Plan run_from(int side, const Occasion& at) {
  const nav::PlaceId here = at.moment.performer.place();
  const nav::Floor& floor = at.role.places().floor_of(here);
  return {at.go_to(std::clamp(here - side * kFlightTiles, floor.first, floor.last))};
}

}  // namespace

Plan panic(const Occasion& at) {
  const physics::Body& body = at.player().body;
  if (body.stance != physics::Stance::grounded || at.moment.performer.follower().leaping() ||
      at.moment.performer.place() == nav::kNowhere)
    return {};
  for (const sim::Enemy& enemy : at.state().enemies) {
    const physics::Body& other = enemy.body;
    if (!enemy.is_up() || !closes_in(other.feet, other.velocity, kThrowingTicks, body)) continue;
    const int side = other.feet.x < body.feet.x ? -1 : 1;
    if (closes_in(other.feet, other.velocity, kAlarmingTicks, body)) {
      const bool flees =
          is_chasing(enemy) && side == body.facing && at.random.percent(kFlightPercent);
      return flees ? run_from(side, at) : jump_clear(at);
    }
    if (is_chasing(enemy) && at.can_throw() && at.random.percent(kThrowPercent))
      return {toss(side, 0)};
  }
  const auto is_coming = [&](const sim::Stone& stone) {
    return stone.is_shot() && closes_in(stone.at, stone.velocity, kAlarmingTicks, body);
  };
  return std::ranges::any_of(at.state().stones, is_coming) ? jump_clear(at) : Plan{};
}

}  // namespace hollowrun::bots
