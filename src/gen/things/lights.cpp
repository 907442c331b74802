#include <algorithm>
#include <optional>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kCellsForEachLamp = 3;
constexpr int kDarkStretchCells = 3;
constexpr int kWidestDarkTiles = 64;
constexpr int kLitDarkCellsPercent = 45;

void leave_torches(Placer& placer) {
  Land& land = placer.land;
  level::Level& level = land.level;
  const auto leave_torch = [&](TilePos at) {
    if (!suits_contraption(land, at) || level.things.size() >= level::kMostThings) return 0;
    level.things.push_back({level::ThingKind::torch, at});
    land.fill({at.x, at.y});
    return 1;
  };
  placer.try_cell(placer.plan.start, leave_torch);
  for (const TilePos lantern : level.lanterns) {
    for (const int aside : {2, -2, 3, -3}) {
      if (leave_torch(lantern + TilePos{aside, 0}) > 0) break;
    }
  }
}

int hang_lamp(Land& land, TilePos at) {
  const std::optional<TilePos> hook = hook_over(land, at, kLampRoomTiles);
  if (hook) add_contraption(land, level::ContraptionKind::lamp, *hook);
  return int{hook.has_value()};
}

/// Halls, trials and set pieces have the light that they were made for.
bool may_darken(const Placer& placer, TilePos cell) {
  const Land& land = placer.land;
  const Box area = box_of(land.level.maze[cell].area);
  const auto is_in_it = [&](TileRect other) { return area.overlaps(box_of(other)); };
  return land.level.maze[cell].underground && cell != placer.plan.start &&
         !placer.plan.in_hall(cell) && !placer.plan.in_open_space(cell) &&
         std::ranges::none_of(land.level.trials, is_in_it, &level::Trial::area) &&
         std::ranges::none_of(land.pieces, is_in_it, &PlacedPiece::area);
}

/// Rectangles that cover the air of these cells, and none of any other's.
void add_darks(Land& land, const Grid<std::uint8_t>& is_dark) {
  const auto spoils_none = [&](TilePos at) {
    return is_solid(land.tile(at)) || is_dark[land.mark(at).cell()] != 0;
  };
  Grid<std::optional<TileRect>> columns(land.marks.width(), is_dark.height());
  for_each_tile(land.marks.bounds(), [&](TilePos at) {
    if (is_solid(land.tile(at)) || !spoils_none(at)) return;
    std::optional<TileRect>& column = columns[{at.x, land.mark(at).cell_y}];
    column = stretched_to(column.value_or(TileRect{at.x, at.y}), at);
  });
  std::vector<TileRect>& darks = land.level.darks;
  for_each_tile(columns.bounds(), [&](TilePos at) {
    const std::optional<TileRect>& column = columns[at];
    if (!column) return;
    if (at.x % kWidestDarkTiles != 0 && columns[at + kLeft]) {
      const TileRect both =
          stretched_to(stretched_to(darks.back(), {at.x, column->y}), {at.x, column->bottom() - 1});
      if (land.all(both, spoils_none)) {
        darks.back() = both;
        return;
      }
    }
    darks.push_back(*column);
  });
}

}  // namespace

void darken_tunnels(Placer& placer) {
  Land& land = placer.land;
  const int percent = placer.order.zone->cover.dark_percent;
  if (percent == 0 || land.level.is_night() || placer.order.boss != nullptr ||
      !placer.order.allows(level::ContraptionKind::lamp))
    return;
  Grid<std::uint8_t> is_dark(placer.plan.width(), placer.plan.height());
  const std::uint64_t seed = placer.random.next();
  for_each_tile(placer.plan.bounds(), [&](TilePos cell) {
    if (!may_darken(placer, cell) ||
        static_cast<int>(hash_of(seed, (cell.x + cell.y) / kDarkStretchCells, cell.y) % 100) >=
            percent)
      return;
    is_dark[cell] = 1;
    if (placer.random.percent(kLitDarkCellsPercent) &&
        std::ssize(land.level.contraptions) < level::kMostContraptions / 4)
      placer.try_cell(cell, [&](TilePos at) { return hang_lamp(land, at); });
  });
  add_darks(land, is_dark);
  leave_torches(placer);
}

void light_the_way(Placer& placer) {
  leave_torches(placer);
  if (!placer.order.allows(level::ContraptionKind::lamp)) return;
  const int room =
      level::kMostContraptions - static_cast<int>(placer.land.level.contraptions.size());
  placer.scatter(std::min(room / 2, placer.order.size.cells() / kCellsForEachLamp),
                 Habitat::anywhere, [&](TilePos at) { return hang_lamp(placer.land, at); });
}

}  // namespace hollowrun::gen
