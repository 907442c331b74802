#include "secret_ways.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {
namespace {

constexpr int kMeansReachTiles = 10;
constexpr int kLongestWayInTicks = seconds(5);
constexpr int kRiseTicks = 22;  // Of a full jump.
constexpr int kHeightInHand = tiles(1.5);

}  // namespace

bool SecretWays::reach(const level::Secret& secret) {
  const physics::Layout& layout = quest_.layout();
  return std::ranges::any_of(
      mouths_of(secret.area, quest_.level().tiles), [&](const level::Mouth& mouth) {
        if (secret.kind == level::SecretKind::glide) return glides_in(secret, mouth);
        const TilePos sill{mouth.tiles.x, mouth.tiles.bottom() - 1};
        const nav::PlaceId outside = quest_.graph().places().in_tile(sill + mouth.outward);
        if (layout.square(sill).tile != level::Tile::solid_cracked || !is_got_to(outside))
          return false;
        const int wall = layout.contraption_in(sill);
        return walks_in(outside, -mouth.outward.x, wall, secret.heart) && can_break(wall);
      });
}

bool SecretWays::can_break(int wall) {
  if (!world_) {
    world_.emplace(quest_.level(),
                   std::shared_ptr<const nav::MoveGraph>(std::shared_ptr<void>(), &quest_.graph()));
  }
  const TileRect near = quest_.layout().contraptions()[wall].area.grown(kMeansReachTiles);
  return std::ranges::any_of(find_deeds(*world_, quest_, near), [&](const Deed& deed) {
    return deed.makes.contains(wall) && is_got_to(deed.errand.edge.from) &&
           (deed.thing_from == nav::kNowhere || is_got_to(deed.thing_from));
  });
}

bool SecretWays::walks_in(nav::PlaceId from, int way, int wall, TilePos heart) const {
  const std::array<physics::Change, 1> broken{{{wall}}};
  return comes_to(heart, from, broken, [&](int, Vec) { return physics::Buttons::toward(way); });
}

/// The graph glides only in a straight line, which may meet the cliff above an eyrie.
bool SecretWays::glides_in(const level::Secret& secret, const level::Mouth& mouth) const {
  const nav::PlaceId from = quest_.graph().places().in_tile(secret.take_off);
  const Vec sill = feet_in({mouth.tiles.x + mouth.outward.x, mouth.tiles.bottom() - 1});
  return is_got_to(from) && comes_to(secret.heart, from, {}, [&](int tick, Vec feet) {
           const int glide_depth =
               magnitude(sill.x - feet.x) * physics::kGlideSink / quest_.graph().tuning().air_speed;
           const bool holds_jump =
               tick < kRiseTicks ||
               (tick > kRiseTicks && sill.y - feet.y < glide_depth + kHeightInHand);
           return physics::Buttons::toward(-mouth.outward.x)
               .with(physics::Button::jump, holds_jump);
         });
}

bool SecretWays::comes_to(TilePos heart, nav::PlaceId from,
                          std::span<const physics::Change> changes, const Steering& steer) const {
  const nav::Stage stage{quest_.graph().places(),
                         quest_.graph().tuning(),
                         {.layout = &quest_.layout(), .changes = changes}};
  physics::Body body = body_at(from, stage);
  for (int tick = 0; tick < kLongestWayInTicks; ++tick) {
    physics::step(body, steer(tick, body.feet), stage.tuning, stage.terrain);
    const physics::Layout::Square square = quest_.layout().square(tile_of_feet(body.feet));
    const Box box = box_at(body.feet, stage.tuning);
    if (square.near_harm || square.near_clockwork || box.overlaps(box_of(quest_.level().exit)))
      return false;
    if (box.overlaps(box_of(heart))) return true;
  }
  return false;
}

}  // namespace hollowrun::proof
