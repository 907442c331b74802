#include "break_ins.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {
namespace {

constexpr int kMeansReachTiles = 10;
constexpr int kLongestWalkInTicks = seconds(4);

}  // namespace

bool BreakIns::reach(const level::Secret& secret) {
  const physics::Layout& layout = quest_.layout();
  return std::ranges::any_of(
      mouths_of(secret.area, quest_.level().tiles), [&](const level::Mouth& mouth) {
        const TilePos sill{mouth.tiles.x, mouth.tiles.bottom() - 1};
        const nav::PlaceId outside = quest_.graph().places().in_tile(sill + mouth.outward);
        if (layout.square(sill).tile != level::Tile::solid_cracked || !is_got_to(outside))
          return false;
        const int wall = layout.contraption_in(sill);
        return walks_in(outside, -mouth.outward.x, wall, secret.heart) && can_break(wall);
      });
}

bool BreakIns::can_break(int wall) {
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

bool BreakIns::walks_in(nav::PlaceId from, int way, int wall, TilePos heart) const {
  const std::array<physics::Change, 1> broken{{{wall}}};
  const nav::Stage stage{quest_.graph().places(),
                         quest_.graph().tuning(),
                         {.layout = &quest_.layout(), .changes = broken}};
  physics::Body body = body_at(from, stage);
  for (int tick = 0; tick < kLongestWalkInTicks; ++tick) {
    physics::step(body, physics::Buttons::toward(way), stage.tuning, stage.terrain);
    const physics::Layout::Square square = quest_.layout().square(tile_of_feet(body.feet));
    if (square.near_harm || square.near_clockwork) return false;
    if (box_at(body.feet, stage.tuning).overlaps(box_of(heart))) return true;
  }
  return false;
}

}  // namespace hollowrun::proof
