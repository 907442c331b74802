#include <utility>

#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kStillWaterLevel = 0.2F;  // Under the lowest of the waves.
constexpr float kDarkestDepthTiles = 9;
constexpr float kLongestRayTiles = 6.5F;
constexpr int kTallestWeedTiles = 3;

/// It reaches under the rock, whose uneven edge would otherwise leave a gap.
Rect body_of_water(const Landscape& land, TilePos at) {
  const auto under_rock = [&](TilePos way) { return land.is_solid(at + way) ? 0.4F : 0; };
  const bool is_open = !land.waters().holds(at - TilePos{0, 1}) && under_rock({0, -1}) == 0;
  const float top = is_open ? kStillWaterLevel : -under_rock({0, -1});
  const float left = under_rock({-1, 0});
  return {at.x - left, at.y + top, 1 + left + under_rock({1, 0}), 1 + under_rock({0, 1}) - top};
}

Colour water_at_depth(const Tones& water, float depth) {
  const Colour shallows = mix(water.body, water.shade, ramp(depth, -0.8F, 3));
  return mix(shallows, mix(water.shade, kInk, 0.72F), ramp(depth, 1, kDarkestDepthTiles))
      .faded(0.8F + 0.2F * ramp(depth, 0, 3));
}

/// How much slanting light there is, from 0 to 1.
float ray_at(Point at, float depth) {
  const float across = at.x - 0.3F * depth;
  const float bands = std::sin(across * 2.3F) + std::sin(across * 0.93F + 1);
  return ramp(bands, 0.5F, 1.1F) * ramp(depth, kLongestRayTiles, -1);
}

/// The height of the surface of the pool that is in this tile, or else beside it.
float surface_near(const Waters& waters, TilePos at) {
  if (waters.holds(at)) return at.y + 1.0F - waters.row_at(at);
  int surface = at.y;
  for_each_tile(TileRect{at.x, at.y}.grown(1), [&](TilePos near) {
    if (waters.holds(near)) surface = near.y + 1 - waters.row_at(near);
  });
  return surface;
}

void paint_weed(Painter& painter, const Scene& scene, TilePos at) {
  const Waters& waters = scene.land.waters();
  if (!scene.land.is_solid(at + TilePos{0, 1}) || scene.land.is_rock(at)) return;
  int room = 0;
  while (room < kTallestWeedTiles && waters.holds(at - TilePos{0, room})) ++room;
  Dice dice(scene.luck / for_the("weed"), at.x, at.y);
  if (room < 2 || !dice.chance(0.55F)) return;
  const Colour water = water_at_depth(scene.look.palette.water, waters.row_at(at));
  for (const float nearness : {0.25F, 0.4F, 0.55F}) {
    const float height = dice.between(0.25F, 0.75F) * room;
    const float turn = dice.between(0, 6);
    const Point root = corner_of(at) + Point{dice.between(0.2F, 0.8F), 1.1F};
    std::vector<Point> frond;
    for (int step = 0; step <= 10; ++step) {
      const float up = height * step / 10;
      frond.push_back(root + Point{0.11F * std::sin(turn + 3.6F * up), -up});
    }
    painter.fill(Path().stroke(frond, 0.19F, 0.04F),
                 mix(water, scene.caves.at(root).side.trim.body, nearness));
  }
}

}  // namespace

void paint_depths(Painter& painter, const Scene& scene) {
  const Waters& waters = scene.land.waters();
  const TileRect tiles = cells_under(painter.area()).grown(1);
  Path body;
  for_each_tile(tiles, [&](TilePos at) {
    if (waters.holds(at)) body.box(body_of_water(scene.land, at));
  });
  if (body.edges().empty()) return;
  Grid<float> surfaces(tiles.width, tiles.height);
  const TilePos first{tiles.x, tiles.y};
  for_each_tile(tiles, [&](TilePos at) { surfaces[at - first] = surface_near(waters, at); });
  const Tones& water = scene.look.palette.water;
  // The colour seldom changes along a row.
  float last_depth = INFINITY;
  Pixel plain = 0;
  painter.shade(body, [&](int x, int y) {
    const Point at = painter.point_at(x, y);
    const float depth = at.y - surfaces[tile_at(at) - first];
    if (std::exchange(last_depth, depth) != depth) plain = pixel_of(water_at_depth(water, depth));
    if (depth > kLongestRayTiles) return plain;
    return over(pixel_of(water.light.faded(0.2F * ray_at(at, depth))), plain);
  });
  if (scene.look.steam.a > 0) return;
  for_each_tile({tiles.x, tiles.y, tiles.width, tiles.height + kTallestWeedTiles},
                [&](TilePos at) { paint_weed(painter, scene, at); });
}

}  // namespace hollowrun::render::scenery
