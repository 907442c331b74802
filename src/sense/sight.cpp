#include "hollowrun/sense/senses.hpp"

#include <algorithm>

#include "hollowrun/physics/contact.hpp"

namespace hollowrun::sense {
namespace {

constexpr int kGlanceBehind = tiles(3.5);
constexpr int kConeMouth = tiles(3);  // Its half-height at the eye; it widens at 45 degrees.

/// Where the line is at its lowest within one tile's column, it is most likely to be in a slope.
bool slope_blocks(TilePos at, Vec from, Vec to, const physics::Terrain& terrain) {
  const Box tile = box_of(at);
  if (from.x == to.x)
    return in_rock({from.x, std::min(std::max(from.y, to.y), tile.bottom - 1)}, terrain);
  const auto blocked_at = [&](int edge_x) {
    const int x = std::clamp(edge_x, std::min(from.x, to.x), std::max(from.x, to.x));
    const auto y =
        static_cast<int>(from.y + std::int64_t{to.y - from.y} * (x - from.x) / (to.x - from.x));
    return y >= tile.top && in_rock({x, std::min(y, tile.bottom - 1)}, terrain);
  };
  return blocked_at(tile.left) || blocked_at(tile.right - 1);
}

bool in_field_of_view(const Eye& eye, Vec offset) {
  const int ahead = offset.x * eye.facing;
  if (eye.alert) return ahead >= 0 || within(offset, {}, kGlanceBehind);
  return ahead >= 0 && magnitude(offset.y) <= ahead + kConeMouth;
}

bool passes_through_smoke(Vec from, Vec to, const physics::Terrain& terrain) {
  const Vec line = to - from;
  const std::int64_t length = std::max<std::int64_t>(1, squared_length(line));
  return std::ranges::any_of(terrain.hazes, [&](const physics::Haze& haze) {
    const Vec gap = haze.at - from;
    const std::int64_t along = std::clamp<std::int64_t>(
        std::int64_t{gap.x} * line.x + std::int64_t{gap.y} * line.y, 0, length);
    const Vec nearest{static_cast<int>(line.x * along / length),
                      static_cast<int>(line.y * along / length)};
    return haze.is_smoke && within(nearest, gap, physics::Haze::kSmokeRadius);
  });
}

}  // namespace

bool clear_line(Vec from, Vec to, const physics::Terrain& terrain) {
  const TilePos last = tile_of(to);
  const TilePos step{sign(to.x - from.x), sign(to.y - from.y)};
  const std::int64_t span_x = magnitude(to.x - from.x);
  const std::int64_t span_y = magnitude(to.y - from.y);
  for (TilePos at = tile_of(from);;) {
    const level::Tile tile = terrain.tile(at);
    if (is_solid(tile) || (is_slope(tile) && slope_blocks(at, from, to, terrain))) return false;
    if (at == last) return true;
    const std::int64_t to_side = magnitude(to_units(at.x + static_cast<int>(step.x > 0)) - from.x);
    const std::int64_t to_lid = magnitude(to_units(at.y + static_cast<int>(step.y > 0)) - from.y);
    const bool sideways = at.y == last.y || (at.x != last.x && to_side * span_y < to_lid * span_x);
    at = at + (sideways ? TilePos{step.x, 0} : TilePos{0, step.y});
  }
}

bool sees(const Eye& eye, Vec feet, int height, const physics::Terrain& terrain,
          const Grid<std::uint8_t>& underground) {
  const Vec head{feet.x, feet.y - head_height(height)};
  const Vec offset = head - eye.at;
  if (magnitude(offset.x) > eye.range || eye.range == 0 || !in_field_of_view(eye, offset))
    return false;
  const bool dark = underground.value_or(tile_of(head), 0) != 0;
  if (!within(head, eye.at, dark ? eye.range * kDarkSightPercent / 100 : eye.range)) return false;
  if (!within(head, eye.at, eye.dark_range) && is_pitch_dark(head, terrain)) return false;
  if (passes_through_smoke(eye.at, head, terrain)) return false;
  const Vec knees{feet.x, feet.y - height / 3};
  return clear_line(eye.at, head, terrain) || clear_line(eye.at, knees, terrain);
}

}  // namespace hollowrun::sense
