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

enum class Support : std::uint8_t { none, bracket, post, rope };

/// `inward` points from this end of a platform to the other.
Support support_of(const Landscape& land, TilePos end, int inward) {
  if (land.is_solid(end - TilePos{inward, 0})) return Support::bracket;
  const int below = land.room(end, {0, 1}, kLongestPostTiles + 1);
  if (below <= kLongestPostTiles && land.tile(end + TilePos{0, below - 1}) != Tile::lava)
    return Support::post;
  return land.room(end, {0, -1}, kLongestRopeTiles + 1) <= kLongestRopeTiles ? Support::rope
                                                                             : Support::none;
}

void paint_support(Painter& painter, const Scene& scene, TilePos end) {
  const auto is_platform = [&](TilePos at) { return scene.level.tile(at) == Tile::platform; };
  const int inward = is_platform(end - TilePos{1, 0}) ? -1 : 1;
  if (!is_platform(end) || is_platform(end - TilePos{inward, 0})) return;
  TilePos other = end;
  while (is_platform(other + TilePos{inward, 0})) other.x += inward;
  const Support support = support_of(scene.land, end, inward);
  // Held at one end only, it would look about to tip.
  if (support != Support::bracket && support_of(scene.land, other, -inward) == Support::none)
    return;

  const Tones& wood = scene.look.palette.wood;
  const Colour distant =
      scene.land.is_cave(end) ? wall_colour_at(scene, corner_of(end)) : scene.look.mouth.daylight;
  const Point deck = corner_of(end) + Point{0.5F - 0.1F * inward, 0.2F};
  const auto paint_beam = [&](Point from, Point to) {
    const Point lit{-0.05F, 0};
    painter.fill(Path().line(from, to, 0.2F), mix(wood.shade, distant, 0.3F));
    painter.fill(Path().line(from + lit, to + lit, 0.07F), mix(wood.body, distant, 0.4F));
  };
  if (support == Support::bracket) {
    paint_beam(deck + Point{0.4F * inward, 0}, deck + Point{-0.65F * inward, 1});
  } else if (support == Support::post) {
    const auto drop = static_cast<float>(scene.land.room(end, {0, 1}, kLongestPostTiles));
    paint_beam(deck, deck + Point{-0.06F * inward * drop, drop + 0.7F});
  } else if (support == Support::rope) {
    const auto rise = static_cast<float>(scene.land.room(end, {0, -1}, kLongestRopeTiles));
    painter.fill(Path().line(deck, deck - Point{0, rise}, 0.055F), mix(wood.light, distant, 0.45F));
  }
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
    scene.stamps.press(painter,
                       {.art = scene.look.platform.get(), .at = origin, .only_within = half});
  }
}

void paint_spikes(Painter& painter, const Scene& scene, TilePos at) {
  const Point origin = corner_of({at.x - wrapped(at.x, kSpikeTiles), at.y + 1});
  scene.stamps.press(
      painter,
      {.art = scene.look.spikes.get(), .at = origin, .only_within = rect_of({at.x, at.y, 1, 2})});
}

void paint_vine(Painter& painter, const Scene& scene, TilePos at) {
  const int piece = wrapped(at.y + at.x, kVineTiles);
  const Point top = corner_of(at) + Point{0.5F, 0};
  const auto press_piece = [&](int index, Point where, float height) {
    scene.stamps.press(painter, {.art = scene.look.vine.get(),
                                 .at = where - corner_of({0, index}),
                                 .only_within = Rect{where.x - 1, where.y, 2, height}});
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

/// A middle tone, which darkens snow and lightens a cave, between a dark line and a light one.
void paint_updraught(Painter& painter, const Scene& scene, TilePos at) {
  const auto edge = [&](TilePos way) { return scene.land.tile(at + way) != Tile::updraught; };
  const bool left = edge({-1, 0});
  const bool right = edge({1, 0});
  const bool top = edge({0, -1});
  painter.shade(Path().box(rect_of({at.x, at.y})), [&](int x, int y) {
    const Point point = painter.point_at(x, y);
    const Point in = point - corner_of(at);
    const float inset =
        std::min(left ? in.x : 1, right ? 1 - in.x : 1) - 0.05F - 0.05F * std::sin(3.5F * point.y);
    const Colour body = mix(kDraught.light, kDraught.body, ramp(inset, 0.08F, 0.3F));
    const Colour colour = mix(kDraught.shade, body, ramp(inset, 0.05F, 0.08F));
    const float opacity = 0.8F - 0.28F * ramp(inset, 0.08F, 0.3F);
    return pixel_of(colour.faded(opacity * ramp(inset, -0.02F, 0.01F) * (top ? in.y : 1)));
  });
}

}  // namespace

void paint_fixtures(Painter& painter, const Scene& scene) {
  const TileRect tiles = cells_under(painter.area()).grown(1);
  const TileRect tall{tiles.x, tiles.y - kLongestPostTiles, tiles.width,
                      tiles.height + kLongestPostTiles + kLongestRopeTiles};
  for_each_tile(tall, [&](TilePos at) { paint_support(painter, scene, at); });
  for_each_tile(tiles, [&](TilePos at) {
    switch (at.y < 0 ? Tile::air : scene.land.tile(at)) {
      case Tile::platform: return paint_platform(painter, scene, at);
      case Tile::spikes: return paint_spikes(painter, scene, at);
      case Tile::vine: return paint_vine(painter, scene, at);
      case Tile::water: return paint_pool(painter, scene, at, scene.look.palette.water.shade);
      case Tile::lava: return paint_pool(painter, scene, at, kLava.body);
      case Tile::updraught: return paint_updraught(painter, scene, at);
      default: return;
    }
  });
}

}  // namespace hollowrun::render::scenery
