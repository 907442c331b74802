#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "hollowrun/sim/queries.hpp"
#include "works/work_sight.hpp"

namespace hollowrun::render {
namespace {

constexpr float kLeafPieceTiles = 0.5F;
constexpr int kLeafStepDegrees = 6;
constexpr float kGateLiftSeconds = 0.25F;
constexpr float kRaisedGateTiles = 0.85F;  // Of it that still show.
constexpr float kDrawbridgeStubTiles = 0.3F;

/// How leaves swing down, and come back.
struct Swing {
  std::string_view figure;
  float open_degrees = 0;
  float fall_seconds = 0;
  float haul_seconds = 0;
};

float degrees_open(const WorkSight& sight, const Swing& swing) {
  if (sight.is(WorkSight::Phase::warning)) return kLeafStepDegrees * sight.progress();
  if (!sight.is(WorkSight::Phase::sprung)) return 0;
  const float time = sight.seconds() / swing.fall_seconds;
  const float bounce =
      std::exp(-1.2F * time) * std::abs(std::cos(time * std::numbers::pi_v<float> / 2));
  return swing.open_degrees * (1 - bounce) * (1 - sight.mending(swing.haul_seconds));
}

/// Each row parts in its middle, and its halves hang from its ends.
void draw_leaves(const WorkSight& sight, const Swing& swing) {
  const TileRect area = sight.contraption.area;
  const int degrees =
      round_to_int(degrees_open(sight, swing) / kLeafStepDegrees) * kLeafStepDegrees;
  const float radians = degrees * std::numbers::pi_v<float> / 180;
  for (int row = area.y; row < area.bottom(); ++row) {
    for (const int side : {1, -1}) {
      const Point hinge = corner_of({side > 0 ? area.x : area.right(), row});
      const Point along{side * std::cos(radians), std::sin(radians)};
      const Point inset{0.3F * side * std::sin(radians), 0};
      for (int piece = 0; piece < area.width; ++piece) {
        const Point at = hinge + inset + along * ((piece + 0.5F) * kLeafPieceTiles);
        const TilePos tile = tile_at(at + Point{0.01F * side, 0.01F});
        if (!area.contains(tile) && is_solid(sight.scene.level().tile(tile))) break;
        sight.put(swing.figure,
                  {piece + 1 == area.width ? "tip" : "idle", 0, side, 0, degrees * side}, at);
      }
      sight.put(swing.figure, {"hinge"}, hinge);
    }
  }
}

/// From 0, raised, to 1.
float gate_lowered(const WorkSight& sight) {
  if (sight.is(WorkSight::Phase::ready))
    return std::max(0.0F, 1 - sight.seconds() / kGateLiftSeconds);
  return sight.is(WorkSight::Phase::warning) ? sight.progress() * sight.progress() : 1;
}

}  // namespace

void draw_trapdoor(const WorkSight& sight) {
  draw_leaves(sight, {"works/trapdoor", 90, 0.12F, 0.2F});
}

void draw_rope_bridge(const WorkSight& sight) {
  draw_leaves(sight, {"works/rope_bridge", 90, 0.3F, 0.6F});
}

void draw_gate(const WorkSight& sight) {
  const Scene& scene = sight.scene;
  const TileRect area = sight.contraption.area;
  const float lowered = std::lerp(kRaisedGateTiles, sight.area.height, gate_lowered(sight));
  // It rattles before it lifts.
  const float rattle = sight.mending(1) > 0 ? 0.03F * scene.wave(12) : 0;
  for_each_tile(overlap_of(area, tiles_shown(scene.view).grown(1)), [&](TilePos tile) {
    sight.put("works/gate", {"groove"}, in_tiles(feet_in(tile)));
  });
  for (int column = area.x; column < area.right(); ++column) {
    const Point top{column + 0.5F, sight.area.y};
    const Point teeth = top + Point{rattle, lowered};
    {
      const DrawingLimit gateway(scene, area);
      for (int piece = 0; piece < lowered; ++piece)
        sight.put("works/gate", {}, teeth - Point{0, piece + 0.4F});
      sight.put("works/gate", {"teeth"}, teeth);
    }
    sight.put("works/gate", {"lintel"}, top);
  }
  if (is_locked(scene.state, scene.world, sight.index))
    scene.put("works/padlock", {}, sight.middle() + Point{rattle, 0});
}

void draw_drawbridge(const WorkSight& sight) {
  const Scene& scene = sight.scene;
  const int facing = sight.contraption.facing;
  const float share = sight.is(WorkSight::Phase::ready) ? 0 : sight.progress();
  const float out = std::lerp(kDrawbridgeStubTiles, sight.area.width, share);
  for (int row = 0; row < sight.contraption.area.height; ++row) {
    const Point root{facing > 0 ? sight.area.x : sight.area.right(), sight.area.y + row};
    const auto along = [&](float tiles) { return root + Point{tiles * facing, 0}; };
    if (share < 1)
      scene.trail(
          std::array{along(out) + Point{0, 0.15F}, along(sight.area.width) + Point{0, 0.15F}},
          0.14F, kWhite.faded(0.7F));
    {
      const DrawingLimit span(scene, sight.contraption.area);
      for (int piece = 0; piece < out; ++piece)
        sight.put("works/drawbridge", {}, along(out - piece - 0.5F));
    }
    sight.put("works/drawbridge", {.clip = "winch", .facing = facing}, root);
  }
}

void draw_cracked_wall(const WorkSight& sight) {
  if (sight.is(WorkSight::Phase::sprung)) return;
  const physics::Layout& layout = sight.scene.world.layout();
  for_each_tile(overlap_of(sight.contraption.area, tiles_shown(sight.scene.view)),
                [&](TilePos tile) {
                  // Another wall may reach into this one's area.
                  if (layout.square(tile).tile != level::Tile::solid_cracked ||
                      &layout.contraptions()[layout.contraption_in(tile)] != &sight.contraption ||
                      sight.scene.veils(tile)) {
                    return;
                  }
                  sight.put("works/cracked_wall",
                            {.facing = tile.y % 2 == 0 ? 1 : -1, .lean_degrees = tile.x % 2 * 180},
                            middle_of(tile));
                });
}

}  // namespace hollowrun::render
