#include <array>

#include "hollowrun/core/hash.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr int kBuntingTiles = 4;  // The length of things/bunting.
constexpr float kBuntingBelowTopTiles = 0.8F;
constexpr int kBuntingClearTiles = 3;  // So that it never crowds a foothold.
constexpr int kTilesPerConfetto = 4;
constexpr std::array kConfettiColours{rgb(0xffd23d), rgb(0xffffff), rgb(0x4fe0d0)};

bool is_clear(const level::Level& level, TileRect area) {
  bool clear = true;
  for_each_tile(area, [&](TilePos at) { clear = clear && level.tile(at) == level::Tile::air; });
  return clear;
}

/// Each length floats as high in the area as there is room, and never so low that it could be taken
/// for a bridge.
void draw_bunting(const Scene& scene, const level::Trial& trial) {
  const TileRect area = trial.area;
  const int first = area.x + area.width % kBuntingTiles / 2;
  for (int x = first; x + kBuntingTiles <= area.right(); x += kBuntingTiles) {
    for (int y = area.y; y + kBuntingClearTiles <= trial.start.y; ++y) {
      if (!is_clear(scene.level(), {x, y, kBuntingTiles, kBuntingClearTiles})) continue;
      const Point at = corner_of({x, y}) + Point{0, kBuntingBelowTopTiles};
      if (scene.shows(at, kBuntingTiles))
        scene.put("things/bunting", scene.looping("things/bunting", "idle"), at,
                  kWhite.faded(0.8F));
      break;
    }
  }
}

void draw_confetti(const Scene& scene, TileRect area) {
  for_each_tile(overlap_of(area, tiles_shown(scene.view).grown(2)), [&](TilePos tile) {
    const std::uint64_t luck = hash_of(0, tile.x, tile.y);
    if (luck % kTilesPerConfetto != 0) return;
    const double cycles = scene.seconds() * 0.35 + static_cast<double>(luck >> 8 & 255) / 256;
    const auto age = static_cast<float>(cycles - std::floor(cycles));
    const Point at = middle_of(tile) + Point{0.25F * std::sin(age * 9), 1.8F * (age - 0.5F)};
    if (is_rock(scene.level().tile(tile_at(at)))) return;
    scene.put("effects/particle", {"confetto", age}, at,
              kConfettiColours[(luck >> 16) % kConfettiColours.size()]);
  });
}

}  // namespace

void draw_trials(const Scene& scene) {
  for (const level::Trial& trial : scene.level().trials) {
    if (scene.shows(trial.area)) {
      draw_bunting(scene, trial);
      draw_confetti(scene, trial.area);
    }
    const Point foot = in_tiles(feet_in(trial.start));
    if (!scene.shows(foot, 4)) continue;
    Posture posture = scene.looping("things/pennant", "idle");
    posture.facing = rect_of(trial.area).centre().x < foot.x ? -1 : 1;
    scene.glow(foot - Point{0, 2}, 1.8F, kConfettiColours.front().faded(0.4F));
    scene.put("things/pennant", posture, foot);
  }
}

}  // namespace hollowrun::render
