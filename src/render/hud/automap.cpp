#include "hud/automap.hpp"

#include "hollowrun/core/hash.hpp"

namespace hollowrun::render {
namespace {

using level::Tile;

constexpr int kAutomapSquarePx = 64;
constexpr Colour kAutomapRock = rgb(0x352d4d);
constexpr Colour kAutomapSky = rgb(0x7ba3cc);
constexpr Colour kAutomapCave = rgb(0x5f6499);
constexpr Colour kAutomapFloor = rgb(0xf2e2bd);
constexpr int kAutomapFloorDepth = tiles(0.35);
constexpr int kFogTiles = 2;  // The map fades out over this far from the unknown.
constexpr Colour kAutomapDanger = rgb(0xff4d42);
constexpr Colour kAutomapDeepWater = rgb(0x1f74e0);
constexpr Colour kAutomapRope = rgb(0xffc23d);
constexpr Colour kAutomapTrial = rgb(0xffb02e);

/// What a tile adds to the air behind it: a colour over this part of its height, from the top.
struct AutomapBand {
  Colour colour;
  float from = 0;
  float to = 0;
};

AutomapBand band_of(Tile tile) {
  switch (tile) {
    case Tile::platform:
    case Tile::crumbling: return {kAutomapFloor, 0, 0.35F};
    case Tile::spikes: return {kAutomapDanger, 0.3F, 1};
    case Tile::lava: return {rgb(0xff7a2e), 0, 1};
    case Tile::water: return {rgb(0x4dd2ff), 0.3F, 1};
    case Tile::vine: return {rgb(0x5cc46e), 0, 1};
    case Tile::bush: return {rgb(0x47ad52), 0.3F, 1};
    case Tile::spring:
    case Tile::mushroom: return {rgb(0x5fe0c8), 0.3F, 1};
    case Tile::updraught: return {rgb(0xb5d4ee), 0, 1};
    default: return {};
  }
}

Colour automap_air(const sim::World& world, TilePos tile) {
  const level::Level& level = world.level();
  if (world.layout().square(tile).wet) return kAutomapDeepWater;
  const Colour air = level.underground.value_or(tile, 0) != 0 ? kAutomapCave : kAutomapSky;
  const bool in_trial = std::ranges::any_of(
      level.trials, [&](const level::Trial& trial) { return trial.area.contains(tile); });
  return in_trial ? mix(air, kAutomapTrial, 0.45F) : air;
}

/// `veils` are the areas of secrets that have not been found.
Colour automap_colour(const sim::World& world, std::span<const TileRect> veils, Point at) {
  const level::Level& level = world.level();
  const TilePos tile{floor_to_int(at.x), floor_to_int(at.y)};
  if (!level.tiles.contains(tile)) return kAutomapRock;
  const auto is_veiled = [&](TilePos place) {
    return std::ranges::any_of(veils, [&](TileRect veil) { return veil.contains(place); });
  };
  const physics::Layout::Square square = world.layout().square(tile);
  Tile kind = square.shifts ? square.tile : level.tiles[tile];
  if (is_veiled(tile)) kind = Tile::solid;
  if (kind == Tile::solid_cracked) return automap_air(world, tile);  // It is a mark.
  const Point inside{at.x - tile.x, at.y - tile.y};
  if (is_rock(kind)) {
    const Vec offset = in_units(inside);
    const int depth = offset.y - (kUnitsPerTile - height_at(profile_of(kind), offset.x));
    const TilePos over = tile - TilePos{0, 1};
    const Tile above = is_veiled(over) ? Tile::solid : level.tile(over);
    const int cover = is_solid(kind) ? height_at(profile_of(above), offset.x) : 0;
    if (depth >= 0) return depth + cover < kAutomapFloorDepth ? kAutomapFloor : kAutomapRock;
  }
  const AutomapBand band = band_of(kind);
  if (inside.y >= band.from && inside.y < band.to) return band.colour;
  if (kind == Tile::rope && std::abs(inside.x - 0.5F) < 0.26F) return kAutomapRope;
  return automap_air(world, tile);
}

TileRect tiles_in(PixelRect square, float scale) {
  const int span = floor_to_int(square.width / scale) + 3;
  return {floor_to_int(square.x / scale), floor_to_int(square.y / scale), span, span};
}

int count_seen(const sim::Exploration& explored, TileRect area) {
  int seen = 0;
  for_each_tile(overlap_of(explored.extent(), area),
                [&](TilePos at) { seen += explored.grid()[at]; });
  return seen;
}

/// How clearly the map shows at the top left corner of each tile, from 0 to 1.
Grid<float> clarity_of(const sim::Exploration* explored, TileRect tiles) {
  Grid<float> clarity(tiles.width, tiles.height, 1);
  if (explored == nullptr) return clarity;
  for_each_tile(clarity.bounds(), [&](TilePos at) {
    // Beyond the level's edge there is nothing left to explore.
    const TileRect around = overlap_of(
        explored->grid().bounds(), TileRect{tiles.x + at.x, tiles.y + at.y, 0, 0}.grown(kFogTiles));
    const float share = static_cast<float>(count_seen(*explored, around)) /
                        std::max(1, around.width * around.height);
    clarity[at] = std::clamp(share * 1.5F - 0.5F, 0.0F, 1.0F);
  });
  return clarity;
}

Texture paint_square(Canvas& canvas, const sim::World& world, std::span<const TileRect> veils,
                     const sim::Exploration* explored, PixelRect square, float scale) {
  const TileRect tiles = tiles_in(square, scale);
  const Grid<float> clarity = clarity_of(explored, tiles);
  Image image(square.width, square.height);
  for_each_tile(image.bounds(), [&](TilePos pixel) {
    const Point at = Point{square.x + pixel.x + 0.5F, square.y + pixel.y + 0.5F} * (1 / scale);
    const Point local{std::max(0.0F, at.x - tiles.x), std::max(0.0F, at.y - tiles.y)};
    const TilePos tile{static_cast<int>(local.x), static_cast<int>(local.y)};
    const auto along = [&](int y) {
      const float left = clarity[{tile.x, y}];
      return left + (clarity[{tile.x + 1, y}] - left) * (local.x - tile.x);
    };
    const float clear = along(tile.y) + (along(tile.y + 1) - along(tile.y)) * (local.y - tile.y);
    if (clear > 0)
      image.row(pixel.y)[pixel.x] = pixel_of(automap_colour(world, veils, at).faded(clear));
  });
  return canvas.upload(std::move(image));
}

}  // namespace

float even_automap_scale(float scale) {
  return scale >= 3 ? std::floor(scale) : std::max(scale, 0.01F);
}

AutomapWindow window_round(Point centre, PixelRect area, float scale) {
  return {area,
          scale,
          {round_to_int(centre.x * scale) - area.width / 2,
           round_to_int(centre.y * scale) - area.height / 2}};
}

AutomapWindow window_fitting(TileRect tiles, PixelRect area, float largest_scale) {
  const float fits = std::min({largest_scale, static_cast<float>(area.width) / tiles.width,
                               static_cast<float>(area.height) / tiles.height});
  return window_round(rect_of(tiles).centre(), area, even_automap_scale(fits));
}

void Automap::draw(const Scene& scene, const sim::Exploration* explored,
                   const AutomapWindow& window, float opacity) {
  Canvas& canvas = squares_.canvas();
  const DrawingLimit limit(canvas, window.area);
  canvas.fill(window.area, kUnchartedColour.faded(opacity < 1 ? opacity * 0.85F : 1));
  const auto square_at = [&](int x, int y) {
    const Point pixel = corner_of({window.corner.x + x, window.corner.y + y});
    return TilePos{floor_to_int(pixel.x / kAutomapSquarePx),
                   floor_to_int(pixel.y / kAutomapSquarePx)};
  };
  const TilePos first = square_at(0, 0);
  const TilePos last = square_at(window.area.width, window.area.height);
  for_each_tile(stretched_to({first.x, first.y}, last), [&](TilePos index) {
    const PixelRect square{index.x * kAutomapSquarePx, index.y * kAutomapSquarePx, kAutomapSquarePx,
                           kAutomapSquarePx};
    // Tiles are only ever revealed, so their number tells one state of a square from another.
    const TileRect around = tiles_in(square, window.scale).grown(kFogTiles);
    const int seen = explored == nullptr ? -1 : count_seen(*explored, around);
    if (seen == 0) return;
    const std::vector<TileRect> veils = scene.veils_in(around);
    const Texture& picture = squares_.get(
        hash_of(0, index.x, index.y, seen, veils.size(), round_to_int(window.scale * 4096)),
        [&] { return paint_square(canvas, scene.world, veils, explored, square, window.scale); });
    canvas.draw(picture, window.to_screen({}) + corner_of({square.x, square.y}),
                Pose{.tint = kWhite.faded(opacity)});
  });
}

}  // namespace hollowrun::render
