#include "scenery/terrain/landscape.hpp"

#include "scenery/hanging_ropes.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr int kMarginTiles = Landscape::kSightTiles + 1;
constexpr int kDarkSteps = 8;
constexpr float kDepthSteps = 24;
constexpr int kTallestTunnelTiles = 5;

TilePos clamped(TilePos at, TileRect bounds) {
  return {std::clamp(at.x, bounds.x, bounds.right() - 1),
          std::clamp(at.y, bounds.y, bounds.bottom() - 1)};
}

/// A hand-made map may say nothing of caves. Its low passages under rock are drawn as caves.
bool looks_like_tunnel(const Landscape& land, TilePos at) {
  const int above = land.room(at, {0, -1}, kTallestTunnelTiles + 1);
  const int below = land.room(at, {0, 1}, kTallestTunnelTiles + 2);
  return at.y - above > 0 && above + below - 1 <= kTallestTunnelTiles;
}

/// A cracked wall may be marked as rock, but the way through it is as dark as either end.
bool is_underground(const level::Level& level, TilePos at) {
  const auto is_cracked = [&](TilePos tile) {
    return level.tile(tile) == level::Tile::solid_cracked;
  };
  if (!is_cracked(at)) return level.underground.value_or(at, 0) != 0;
  return std::ranges::any_of(kFourWays, [&](TilePos way) {
    TilePos end = at;
    while (is_cracked(end)) end = end + way;
    return !is_rock(level.tile(end)) && level.underground.value_or(end, 0) != 0;
  });
}

}  // namespace

Landscape::Landscape(const level::Level& level)
    : tiles_(level.tiles),
      waters_(level),
      ropes_(ropes_in(level)),
      steps_from_sky_(level.tiles.width(), level.tiles.height()),
      measured_area_(level.tiles.bounds().grown(kMarginTiles)),
      measured_(measured_area_.width * measured_area_.height) {
  for (const TileRect& pit : level.pits) {
    for_each_tile(overlap_of(tiles_.bounds(), {pit.x, pit.bottom() - 1, pit.width, 1}),
                  [&](TilePos at) {
                    if (tiles_[at] == level::Tile::air) tiles_[at] = level::Tile::spikes;
                  });
  }
  for_each_tile(tiles_.bounds(), [&](TilePos at) {
    if (tiles_[at] == level::Tile::solid_cracked) tiles_[at] = level::Tile::air;
  });
  const bool says_nothing = level.maze.width() == 0 &&
                            std::ranges::count(level.underground.values(), std::uint8_t{1}) == 0;
  // The hollow of a secret is a cave, even in a hill under the sky.
  for (const level::Secret& secret : level.secrets) {
    for_each_tile(secret.area,
                  [&](TilePos at) { steps_from_sky_[at] = is_solid(at) ? 0 : kDarkSteps; });
  }
  double floor_sum = 0;
  int floors = 0;
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    const bool cave =
        steps_from_sky_[at] > 0 ||
        (says_nothing ? !is_rock(at) && looks_like_tunnel(*this, at) : is_underground(level, at));
    steps_from_sky_[at] = cave ? kDarkSteps : 0;
    if (cave || is_rock(at) || !is_rock(at + TilePos{0, 1})) return;
    floor_sum += at.y;
    ++floors;
  });
  horizon_ = floors > 0 ? static_cast<float>(floor_sum / floors) : 0;
  spread_daylight();
}

void Landscape::spread_daylight() {
  std::vector<TilePos> lit;
  const auto spread_from = [&](TilePos at) {
    const int steps = steps_from_sky_[at] + 1;
    for (const TilePos way : kFourWays) {
      if (steps_from_sky_.value_or(at + way, 0) <= steps || is_rock(at + way)) continue;
      steps_from_sky_[at + way] = steps;
      lit.push_back(at + way);
    }
  };
  for_each_tile(steps_from_sky_.bounds(), [&](TilePos at) {
    if (steps_from_sky_[at] == 0 && !is_rock(at)) spread_from(at);
  });
  for (std::size_t next = 0; next != lit.size();) spread_from(lit[next++]);
}

int Landscape::steps_from_sky(TilePos at) const {
  return steps_from_sky_[clamped(at, steps_from_sky_.bounds())];
}

int Landscape::room(TilePos from, TilePos way, int most) const {
  int count = 0;
  for (TilePos at = from; count < most && !is_rock(at); at = at + way) ++count;
  return count;
}

Landscape::Packed Landscape::measure(TilePos at) const {
  const bool solid = is_solid(at);
  int nearest_squared = kSightTiles * kSightTiles;
  float weights = 0;
  float cave = 0;
  float gloom = 0;
  for_each_tile(TileRect{0, 0}.grown(kSightTiles), [&](TilePos step) {
    const int squared = step.x * step.x + step.y * step.y;
    const bool other_solid = is_solid(at + step);
    if (other_solid != solid) nearest_squared = std::min(nearest_squared, squared);
    const float spread = squared + 3.0F;
    const float weight = (other_solid ? 0.002F : 1) / (spread * spread * spread);
    const int steps = steps_from_sky(at + step);
    weights += weight;
    cave += steps > 0 ? weight : 0;
    gloom += weight * steps / kDarkSteps;
  });
  const float distance = level::is_slope(tile(at)) ? 0 : std::sqrt(nearest_squared * 1.0F) - 0.5F;
  return {static_cast<std::int8_t>((solid ? distance : -distance) * kDepthSteps),
          static_cast<std::uint8_t>(round_to_int(255 * cave / weights)),
          static_cast<std::uint8_t>(round_to_int(255 * gloom / weights)), true};
}

Landscape::Packed Landscape::measured(TilePos at) const {
  at = clamped(at, measured_area_);
  std::atomic<Packed>& kept =
      measured_[(at.y - measured_area_.y) * measured_area_.width + at.x - measured_area_.x];
  Packed packed = kept.load(std::memory_order_relaxed);
  if (!packed.known) {
    packed = measure(at);
    kept.store(packed, std::memory_order_relaxed);
  }
  return packed;
}

Landscape::Surroundings Landscape::around(Point at) const {
  const Point from_centres = at - Point{0.5F, 0.5F};
  const TilePos first = tile_at(from_centres);
  const Point share = from_centres - corner_of(first);
  Surroundings sum;
  for_each_tile({0, 0, 2, 2}, [&](TilePos step) {
    const Packed packed = measured(first + step);
    const float weight =
        (step.x == 1 ? share.x : 1 - share.x) * (step.y == 1 ? share.y : 1 - share.y);
    sum.depth += weight * packed.depth * (1 / kDepthSteps);
    sum.cave += weight * packed.cave * (1.0F / 255);
    sum.gloom += weight * packed.gloom * (1.0F / 255);
  });
  return sum;
}

}  // namespace hollowrun::render::scenery
