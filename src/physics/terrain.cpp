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

void Layout::add_contraption(const level::Contraption& contraption) {
  const int index = static_cast<int>(contraptions_.size());
  contraptions_.push_back(contraption);
  if (contraption.kind == level::ContraptionKind::lamp) lamps_.push_back(index);
  const std::optional<level::Tile> at_rest = design_of(contraption.kind).at_rest;
  if (!at_rest) return;
  for_each_tile(contraption.area, [&](TilePos at) {
    if (!squares_.contains(at)) return;
    squares_[at].tile = *at_rest;
    squares_[at].shifts = true;
    contraption_in_[at] = index;
  });
}

void Layout::add_cracked_wall(TilePos seed) {
  const int index = static_cast<int>(contraptions_.size());
  TileRect area{seed.x, seed.y};
  for (std::vector<TilePos> pending{seed}; !pending.empty();) {
    const TilePos at = pending.back();
    pending.pop_back();
    if (square(at).tile != level::Tile::solid_cracked || square(at).shifts) continue;
    squares_[at].shifts = true;
    contraption_in_[at] = index;
    area = stretched_to(area, at);
    for (const TilePos way : kFourWays) pending.push_back(at + way);
  }
  contraptions_.push_back({level::ContraptionKind::cracked_wall, area});
}

void Layout::add_contraptions(const level::Level& level) {
  const bool has_cracks = std::ranges::count(level.tiles.values(), level::Tile::solid_cracked) > 0;
  if (has_cracks || !level.contraptions.empty())
    contraption_in_ = {bounds().width, bounds().height};
  for (const level::Contraption& contraption : level.contraptions) add_contraption(contraption);
  if (has_cracks) {
    for_each_tile(bounds(), [&](TilePos at) {
      if (squares_[at].tile == level::Tile::solid_cracked && !squares_[at].shifts)
        add_cracked_wall(at);
    });
  }
  for (const level::Mover& mover : movers_) {
    lifts_.push_back(static_cast<int>(contraptions_.size()));
    if (!mover.name.empty())
      add_contraption({level::ContraptionKind::lift, track_of(mover), mover.name});
  }
  std::ranges::stable_sort(lamps_, {}, [&](int lamp) { return contraptions_[lamp].area.x; });
  for (const TileRect dark : darks_of(level)) {
    for_each_tile(dark, [&](TilePos at) {
      if (squares_.contains(at)) squares_[at].dark = true;
    });
  }
}

std::span<const int> Layout::lamps_between(int left, int right) const {
  const auto column_of = [&](int lamp) { return contraptions_[lamp].area.x; };
  return {std::ranges::lower_bound(lamps_, left, {}, column_of),
          std::ranges::upper_bound(lamps_, right, {}, column_of)};
}

void Layout::measure_headroom() {
  for_each_tile(bounds(), [&](TilePos at) {
    Square& here = squares_[at];
    if (is_rock(here.tile) || is_one_way(here.tile) || here.door != 0 || here.shifts) return;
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
  add_contraptions(level);
  for (const TileRect pit : level.pits) {
    for_each_tile({pit.x, pit.bottom() - 1, pit.width, 1}, [&](TilePos at) {
      if (level.tile(at) == level::Tile::air && !squares_[at].shifts)
        squares_[at].tile = level::Tile::spikes;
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

bool Terrain::has_changed(int contraption) const {
  return std::ranges::find(changes, contraption, &Change::contraption) != changes.end();
}

level::Tile Terrain::shifted_tile(TilePos at) const {
  const int index = layout->contraption_in(at);
  const level::Tile at_rest = layout->square(at).tile;
  if (!has_changed(index)) return at_rest;
  return design_of(layout->contraptions()[index].kind).sprung.value_or(at_rest);
}

Vec Terrain::deck_of(int mover, int ticks_ago) const {
  const level::Mover& its = layout->movers()[mover];
  if (its.name.empty()) return deck_at(its, tick + level::kCycleTicks - ticks_ago);
  const auto start = std::ranges::find(changes, layout->lift_of(mover), &Change::contraption);
  const int ticks_run = start == changes.end() ? 0 : tick - ticks_ago - start->since_tick;
  return deck_at(its, std::max(0, ticks_run) + level::kCycleTicks -
                          its.timing.phase_ticks % its.timing.period_ticks);
}

}  // namespace hollowrun::physics
