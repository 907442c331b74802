#include "scenery/terrain/cave_map.hpp"

namespace hollowrun::render::scenery {

CaveMap::CaveMap(const level::Level& level, const Look& look)
    : caves_(&look.caves),
      cells_(std::max(1, (level.tiles.width() + 1) / kCellTiles),
             std::max(1, (level.tiles.height() + 1) / kCellTiles)) {
  for (const level::CaveArea& cave : level.decor.caves) {
    const TileRect area = overlap_of(cave.area, level.tiles.bounds());
    if (area.width == 0 || area.height == 0) continue;
    const auto found = std::ranges::find(look.caves, cave.kind, &Cave::name);
    const auto kind =
        static_cast<std::uint16_t>(found == look.caves.end() ? 0 : found - look.caves.begin());
    cells_.fill(cells_under(rect_of(area).grown(-0.25F), {kCellTiles, kCellTiles}), {kind, kind});
  }
  mingle();
}

void CaveMap::mingle() {
  std::vector<TilePos> reached;
  const auto reach = [&](TilePos at, std::uint16_t other, int steps) {
    if (!cells_.bounds().contains(at)) return;
    Cell& here = cells_[at];
    if (here.own == other || here.steps_to_border <= steps) return;
    here = {here.own, other, static_cast<std::uint8_t>(steps)};
    reached.push_back(at);
  };
  for_each_tile(cells_.bounds(), [&](TilePos at) {
    for (const TilePos way : kFourWays) reach(at, cell(at + way).own, 0);
  });
  for (std::size_t next = 0; next != reached.size();) {
    const TilePos at = reached[next++];
    for (const TilePos way : kFourWays)
      reach(at + way, cells_[at].other, cells_[at].steps_to_border + 1);
  }
}

float CaveMap::share_of(int kind, Point at) const {
  return between_cells(
      at, [&](TilePos place) { return cell(place).share_of(kind); },
      [](float a, float b, float share) { return a + (b - a) * share; });
}

std::vector<int> CaveMap::kinds_in(Rect area, float least_share) const {
  std::vector<int> kinds;
  for_each_tile(
      cells_under(area.grown(kCellTiles / 2.0F), {kCellTiles, kCellTiles}), [&](TilePos at) {
        const Cell here = cell(at);
        for (const int kind : {here.own, here.other}) {
          if (here.share_of(kind) > least_share && std::ranges::find(kinds, kind) == kinds.end())
            kinds.push_back(kind);
        }
      });
  std::sort(kinds.begin(), kinds.end());
  return kinds;
}

}  // namespace hollowrun::render::scenery
