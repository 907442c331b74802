#include "hollowrun/nav/open_air.hpp"

#include "hollowrun/physics/contact.hpp"

namespace hollowrun::nav {
namespace {

bool is_haunted(TilePos at, physics::Haunt haunt, const physics::Layout& layout) {
  if (layout.square(at).wet != (haunt == physics::Haunt::water)) return false;
  bool has_hold = haunt != physics::Haunt::roofs;
  for_each_tile({at.x - 1, at.y - 1, has_hold ? 0 : 3, 2}, [&](TilePos beside) {
    has_hold |= layout.bounds().contains(beside) && is_solid(layout.square(beside).tile);
  });
  return has_hold;
}

}  // namespace

OpenAir::OpenAir(const physics::Layout& layout, const physics::Tuning& tuning)
    : hover_offset_(tuning.height / 2),
      tiles_(layout.bounds().width, layout.bounds().height),
      run_starts_(tiles_),
      doorways_(tiles_) {
  const physics::Terrain terrain{
      .layout = &layout, .open_doors = level::kEveryDoor, .clockwork_runs = false};
  for_each_tile(layout.bounds(), [&](TilePos at) {
    // A flier is smaller than a tile, so only the tile that it is in can be in its way.
    const physics::Layout::Square square = layout.square(at);
    if (is_rock(square.tile) && overlaps_rock(box_at(feet_in(at), tuning), terrain)) return;
    if (!is_haunted(at, tuning.haunt, layout)) return;
    if (square.near_harm && harm_at(feet_in(at), tuning, terrain) != physics::Harm::none) return;
    tiles_.insert(at);
    if (square.door != 0) {
      doorways_.insert(at);
      doors_.push_back(level::door_bit(square.door - 1));
    }
    const TilePos left{at.x - 1, at.y};
    if (square.door != 0 || !tiles_.contains(left) || doorways_.contains(left)) {
      run_starts_.insert(at);
    }
  });
  run_starts_.count_ranks();
  doorways_.count_ranks();
}

}  // namespace hollowrun::nav
