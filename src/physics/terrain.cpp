#include "hollowrun/physics/terrain.hpp"

#include <algorithm>

namespace hollowrun::physics {
namespace {

constexpr int kBlockTiles = 8;
constexpr int kMostHeadroomTiles = 255;
constexpr int kTallestBodyTiles = 3;

TilePos block_of(TilePos at) { return {at.x / kBlockTiles, at.y / kBlockTiles}; }

}  // namespace

template <typename Mark>
void Layout::mark_near(TileRect area, Mark mark) {
  TileRect feet_area = area.grown(1);
  feet_area.height += kTallestBodyTiles - 1;
  for_each_tile(feet_area, [&](TilePos at) {
    if (squares_.contains(at)) mark(at);
  });
}

void Layout::index_clockwork(TileRect area, std::vector<int> Clockwork::*list, int index) {
  mark_near(area, [&](TilePos at) {
    squares_[at].near_clockwork = true;
    std::vector<int>& indices = clockwork_blocks_[block_of(at)].*list;
    if (indices.empty() || indices.back() != index) indices.push_back(index);
  });
}

void Layout::measure_headroom() {
  for_each_tile(bounds(), [&](TilePos at) {
    Square& here = squares_[at];
    if (is_rock(here.tile) || is_one_way(here.tile) || here.door != 0) return;
    here.headroom = std::min(square({at.x, at.y - 1}).headroom + 1, kMostHeadroomTiles);
  });
}

Layout::Layout(const level::Level& level)
    : squares_(level.tiles.width(), level.tiles.height()),
      clockwork_blocks_(level.tiles.width() / kBlockTiles + 1,
                        level.tiles.height() / kBlockTiles + 1),
      doors_(level.doors),
      traps_(level.traps),
      movers_(level.movers) {
  for_each_tile(bounds(), [&](TilePos at) { squares_[at].tile = level.tiles[at]; });
  for (const TileRect pit : level.pits) {
    for_each_tile({pit.x, pit.bottom() - 1, pit.width, 1}, [&](TilePos at) {
      if (level.tile(at) == level::Tile::air) squares_[at].tile = level::Tile::spikes;
    });
  }
  for_each_tile(bounds(), [&](TilePos here) {
    const level::Tile tile = squares_[here].tile;
    if (tile == level::Tile::air || is_solid(tile)) return;
    const TileRect area{here.x, here.y, 1, 1};
    if (is_harmful(tile)) mark_near(area, [&](TilePos at) { squares_[at].near_harm = true; });
    if (tile == level::Tile::rope)
      mark_near(area, [&](TilePos at) { squares_[at].near_rope = true; });
    squares_[here].wet = tile == level::Tile::deep_water || square({here.x, here.y - 1}).wet;
  });
  for (int index = 0; index < std::ssize(doors_); ++index) {
    const TileRect area = doors_[index].area;
    mark_near(area, [&](TilePos at) {
      squares_[at].near_door = true;
      if (area.contains(at)) squares_[at].door = static_cast<std::uint8_t>(index + 1);
    });
  }
  measure_headroom();
  for (int index = 0; index < std::ssize(traps_); ++index) {
    index_clockwork(lane_of(traps_[index]), &Clockwork::traps, index);
  }
  for (int index = 0; index < std::ssize(movers_); ++index) {
    index_clockwork(track_of(movers_[index]), &Clockwork::movers, index);
  }
}

const Clockwork& Layout::clockwork_near(TilePos at) const {
  return clockwork_blocks_[block_of(at)];
}

bool Terrain::has_crumbled(TilePos at) const {
  return std::ranges::any_of(
      crumbles, [&](const Crumble& crumble) { return crumble.at == at && crumble.gone_at(tick); });
}

}  // namespace hollowrun::physics
