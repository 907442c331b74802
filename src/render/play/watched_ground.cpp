#include <algorithm>
#include <optional>
#include <vector>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/gaze.hpp"

namespace hollowrun::render {
namespace {

constexpr float kWatchedHeightTiles = 0.6F;
constexpr float kWatchedOpacity = 0.7F;
constexpr int kWatchedSlicesOnSlope = 8;

Texture watched_glow(Canvas& canvas, int tile_px, Colour colour) {
  const int height = std::max(1, round_to_int(tile_px * kWatchedHeightTiles));
  std::vector<std::uint32_t> argb;
  for (int row = 1; row <= height; ++row) {
    const float share = static_cast<float>(row) / height;
    argb.insert(argb.end(), tile_px, colour.faded(kWatchedOpacity * share * share).argb());
  }
  return canvas.upload(argb, tile_px);
}

/// Where one would stand in this tile, `across` units from its left side.
std::optional<Vec> footing_in(TilePos tile, int across, const physics::Terrain& terrain) {
  const level::Tile here = terrain.tile(tile);
  const level::Tile below = terrain.tile(tile + TilePos{0, 1});
  const Vec base{to_units(tile.x) + across, to_units(tile.y + 1)};
  if (is_slope(here)) return base - Vec{0, height_at(profile_of(here), across)};
  const bool hurts = here == level::Tile::spikes || here == level::Tile::lava;
  const bool bears =
      is_solid(below) || below == level::Tile::platform || below == level::Tile::crumbling;
  return bears && !is_solid(here) && !hurts ? std::optional(base) : std::nullopt;
}

}  // namespace

void draw_watched_ground(const Scene& scene, TextureCache& glows, std::span<const Gaze> gazes) {
  if (gazes.empty()) return;
  const int tile_px = scene.view.pixels_per_tile;
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  for_each_tile(tiles_shown(scene.view), [&](TilePos tile) {
    const std::optional<Vec> feet = footing_in(tile, kUnitsPerTile / 2, terrain);
    if (!feet) return;
    const auto watcher = std::ranges::find_if(gazes, [&](const Gaze& gaze) {
      return sees(gaze.eye, *feet, scene.world.player_tuning().height, terrain,
                  scene.level().underground);
    });
    if (watcher == gazes.end()) return;
    const Texture& glow = glows.get(hash_of(0, tile_px, watcher->colour.argb()), [&] {
      return watched_glow(scene.canvas, tile_px, watcher->colour);
    });
    const int slices = is_slope(terrain.tile(tile)) ? kWatchedSlicesOnSlope : 1;
    for (int slice = 0; slice < slices; ++slice) {
      const int left = tile_px * slice / slices;
      const Vec ground = *footing_in(tile, kUnitsPerTile * (2 * slice + 1) / (2 * slices), terrain);
      scene.canvas.draw_part(glow, {left, 0, tile_px * (slice + 1) / slices - left, glow.height},
                             tile.x * tile_px - scene.view.left + left,
                             round_to_int(scene.view.to_screen(in_tiles(ground)).y) - glow.height);
    }
  });
}

}  // namespace hollowrun::render
