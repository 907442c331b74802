#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

using level::Tile;

// The tiles in the strips of art; docs/art.md shows their layout.
constexpr int kPlatformTiles = 6;
constexpr int kSpikeTiles = 4;
constexpr int kVineTiles = 4;
constexpr int kLongestPostTiles = 4;
constexpr int kLongestRopeTiles = 4;

int wrapped(int index, int count) { return (index % count + count) % count; }

/// A post down to the ground, or else a rope up to the ceiling, if either is near.
void paint_support(Painter& painter, const Scene& scene, TilePos at, int inward) {
  const Tones& wood = scene.look.palette.wood;
  const Colour distant = scene.land.is_cave(at) ? scene.look.wall.near : scene.look.wall.daylight;
  const Point deck = corner_of(at) + Point{0.5F - 0.1F * inward, 0.2F};
  const int below = scene.land.room(at, {0, 1}, kLongestPostTiles + 1);
  const int above = scene.land.room(at, {0, -1}, kLongestRopeTiles + 1);
  if (scene.land.is_solid(at - TilePos{inward, 0})) {
    const Point wall = corner_of(at) + Point{0.5F - 0.7F * inward, 1.15F};
    painter.fill(Path().line(deck + Point{0.4F * inward, 0}, wall, 0.17F),
                 mix(wood.shade, distant, 0.2F));
  } else if (below <= kLongestPostTiles &&
             scene.land.tile(at + TilePos{0, below - 1}) != Tile::lava) {
    const Point foot = deck + Point{-0.06F * inward * below, below + 0.8F};
    painter.fill(Path().line(deck, foot, 0.2F), mix(wood.shade, distant, 0.35F));
    const Point lit{-0.05F, 0};
    painter.fill(Path().line(deck + lit, foot + lit, 0.07F), mix(wood.body, distant, 0.45F));
  } else if (above <= kLongestRopeTiles) {
    painter.fill(Path().line(deck, deck - Point{0, above + 0.0F}, 0.055F),
                 mix(wood.light, distant, 0.45F));
  }
}

void paint_supports(Painter& painter, const Scene& scene, TilePos at) {
  const bool left_end = scene.land.tile(at - TilePos{1, 0}) != Tile::platform;
  const bool right_end = scene.land.tile(at + TilePos{1, 0}) != Tile::platform;
  if (left_end || right_end) paint_support(painter, scene, at, left_end ? 1 : -1);
}

void paint_platform(Painter& painter, const Scene& scene, TilePos at) {
  const Point corner = corner_of(at);
  const int middle = 1 + Dice(scene.luck, at.x, at.y).below(kPlatformTiles - 2);
  for (const int side : {-1, 1}) {
    const bool end = scene.land.tile(at + TilePos{side, 0}) != Tile::platform;
    const int end_piece = side < 0 ? 0 : kPlatformTiles - 1;
    const bool other_end = scene.land.tile(at - TilePos{side, 0}) != Tile::platform;
    const int inner_piece = other_end ? kPlatformTiles - 1 - end_piece : middle;
    const float width = end ? 1 : 0.5F;
    const Rect half{corner.x + 0.5F - (side < 0 ? width : 0), corner.y - 1, width, 3};
    const Point origin = corner - corner_of({end ? end_piece : inner_piece, 0});
    scene.stamps.press(painter, {scene.look.platform.get(), origin}, half);
  }
}

void paint_spikes(Painter& painter, const Scene& scene, TilePos at) {
  const Point origin = corner_of({at.x - wrapped(at.x, kSpikeTiles), at.y + 1});
  scene.stamps.press(painter, {scene.look.spikes.get(), origin}, rect_of({at.x, at.y, 1, 2}));
}

void paint_vine(Painter& painter, const Scene& scene, TilePos at) {
  const int piece = wrapped(at.y + at.x, kVineTiles);
  const Point top = corner_of(at) + Point{0.5F, 0};
  const auto press_piece = [&](int index, Point where, float height) {
    scene.stamps.press(painter, {scene.look.vine.get(), where - corner_of({0, index})},
                       Rect{where.x - 1, where.y, 2, height});
  };
  press_piece(piece, top, 1);
  // After the repeating pieces come a tail to end on, and a knot of leaves to hang from.
  if (scene.land.tile(at + TilePos{0, 1}) != Tile::vine)
    press_piece(kVineTiles, top + Point{0, 1}, 1);
  if (scene.land.tile(at - TilePos{0, 1}) != Tile::vine)
    press_piece(kVineTiles + 1, top - Point{0, 0.5F}, 1);
}

/// It reaches under the rock, whose uneven edge would otherwise leave a gap.
void paint_pool(Painter& painter, const Scene& scene, TilePos at, Colour colour) {
  const auto under_rock = [&](int side) {
    return scene.land.is_rock(at + TilePos{side, 0}) ? 0.5F : 0;
  };
  const float drop = scene.land.tile(at - TilePos{0, 1}) == scene.land.tile(at) ? -0.05F : 0.36F;
  painter.fill(Path().box({at.x - under_rock(-1), at.y + drop, 1 + under_rock(-1) + under_rock(1),
                           1.05F - drop}),
               colour);
}

void paint_updraught(Painter& painter, const Scene& scene, TilePos at) {
  const auto edge = [&](TilePos way) { return scene.land.tile(at + way) != Tile::updraught; };
  const bool left = edge({-1, 0});
  const bool right = edge({1, 0});
  const bool top = edge({0, -1});
  painter.shade(Path().box(rect_of({at.x, at.y})), [&](int x, int y) {
    const Point in = painter.point_at(x, y) - corner_of(at);
    const float share =
        (left ? ramp(in.x, 0, 0.4F) : 1) * (right ? ramp(in.x, 1, 0.6F) : 1) * (top ? in.y : 1);
    return pixel_of(kIce.light.faded(0.17F * share));
  });
}

}  // namespace

void paint_fixtures(Painter& painter, const Scene& scene) {
  const TileRect tiles = cells_under(painter.area()).grown(1);
  const TileRect tall{tiles.x, tiles.y - kLongestPostTiles, tiles.width,
                      tiles.height + kLongestPostTiles + kLongestRopeTiles};
  for_each_tile(tall, [&](TilePos at) {
    if (at.y >= 0 && scene.land.tile(at) == Tile::platform) paint_supports(painter, scene, at);
  });
  for_each_tile(tiles, [&](TilePos at) {
    switch (scene.level.tile(at)) {
      case Tile::platform: return paint_platform(painter, scene, at);
      case Tile::spikes: return paint_spikes(painter, scene, at);
      case Tile::vine: return paint_vine(painter, scene, at);
      case Tile::water: return paint_pool(painter, scene, at, scene.look.palette.water.shade);
      case Tile::lava: return paint_pool(painter, scene, at, kLava.body);
      case Tile::updraught: return paint_updraught(painter, scene, at);
      default: return;
    }
  });
  for (const TileRect& pit : scene.level.pits) {
    for_each_tile(overlap_of(tiles, {pit.x, pit.bottom() - 1, pit.width, 1}), [&](TilePos at) {
      if (scene.level.tile(at) == Tile::air) paint_spikes(painter, scene, at);
    });
  }
}

}  // namespace hollowrun::render::scenery
