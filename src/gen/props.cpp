#include <algorithm>

#include "hollowrun/core/random.hpp"
#include "hollowrun/gen/generate.hpp"

namespace hollowrun::gen {
namespace {

using level::Mount;
using level::Tile;

constexpr int kMostRoomTiles = 8;
constexpr int kThicketLengthTiles = 13;
constexpr int kVariants = 1 << 16;

struct Surface {
  Mount mount = Mount::floor;
  TilePos toward_rock;
  int percent = 0;  // Of its tiles, on average.
};
constexpr std::array<Surface, 4> kSurfaces{{{Mount::floor, {0, 1}, 42},
                                            {Mount::ceiling, {0, -1}, 24},
                                            {Mount::wall_left, {-1, 0}, 12},
                                            {Mount::wall_right, {1, 0}, 12}}};

/// Where a prop would hide, or be mistaken for, something that matters.
Grid<std::uint8_t> tiles_to_leave_bare(const level::Level& level) {
  Grid<std::uint8_t> bare(level.tiles.width(), level.tiles.height());
  const auto leave = [&](TileRect area) { bare.fill(area.grown(1), 1); };
  const auto leave_tile = [&](TilePos at) { leave({at.x, at.y, 1, 1}); };
  leave(level.exit);
  for (const level::Door& door : level.doors) leave(door.area);
  for (const level::Key& key : level.keys) leave_tile(key.at);
  for (const level::Item& item : level.items) leave_tile(item.at);
  for (const level::Secret& secret : level.secrets) leave_tile(secret.heart);
  for (const level::Thing& thing : level.things) leave_tile(thing.at);
  for (const level::Contraption& contraption : level.contraptions) leave(contraption.area);
  for (const TilePos lantern : level.lanterns) leave_tile(lantern);
  for (const TileRect pit : level.pits) leave(pit);
  for (const level::Trap& trap : level.traps) leave(lane_of(trap));
  for (const level::Signpost& signpost : level.decor.signposts) leave_tile(signpost.at);
  for (const level::Landmark& landmark : level.decor.landmarks) bare.fill(landmark.area, 1);
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (is_bouncy(level.tiles[at]) || is_harmful(level.tiles[at])) leave_tile(at);
  });
  return bare;
}

int room_from(const level::Level& level, TilePos at, TilePos toward_rock) {
  int room = 0;
  for (; room < kMostRoomTiles && !is_rock(level.tile(at)); at = at - toward_rock) ++room;
  return room;
}

}  // namespace

std::vector<level::PropSpot> prop_spots(const level::Level& level) {
  Random random(level.seed, "props");
  const std::uint64_t thicket_seed = random.next();
  const Grid<std::uint8_t> bare = tiles_to_leave_bare(level);
  std::vector<level::PropSpot> spots;
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (level.tiles[at] != Tile::air || bare[at] != 0) return;
    for (const Surface& surface : kSurfaces) {
      if (level.tiles.value_or(at + surface.toward_rock, Tile::air) != Tile::solid) continue;
      // Props grow in thickets with clearings between, so that nothing looks evenly sprinkled.
      const int thicket = smooth_noise(thicket_seed, at.x, at.y, kThicketLengthTiles);
      if (!random.percent(surface.percent + surface.percent * thicket / kNoiseAmplitude)) continue;
      spots.push_back(
          {at, surface.mount, room_from(level, at, surface.toward_rock), random.below(kVariants)});
      return;
    }
  });
  return spots;
}

}  // namespace hollowrun::gen
