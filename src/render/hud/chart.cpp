#include "hud/chart.hpp"

#include "hollowrun/core/hash.hpp"

namespace hollowrun::render {
namespace {

using level::Tile;

constexpr int kChartSquarePx = 64;
constexpr Colour kChartRock = rgb(0x3a3152);
constexpr Colour kChartSky = rgb(0xb5dcea);
constexpr Colour kChartCave = rgb(0x7f86b8);
constexpr Colour kChartDanger = rgb(0xff4d42);

/// What a tile adds to the air behind it: a colour over this part of its height, from the top.
struct ChartBand {
  Colour colour;
  float from = 0;
  float to = 0;
};

ChartBand band_of(Tile tile) {
  switch (tile) {
    case Tile::platform:
    case Tile::crumbling: return {rgb(0x5c3d2e), 0, 0.4F};
    case Tile::spikes: return {kChartDanger, 0.3F, 1};
    case Tile::lava: return {rgb(0xff7a2e), 0, 1};
    case Tile::water: return {rgb(0x3d95ff), 0.3F, 1};
    case Tile::vine: return {rgb(0x3d9c5c), 0, 1};
    case Tile::bush: return {rgb(0x2f8a4a), 0.3F, 1};
    case Tile::spring:
    case Tile::mushroom: return {rgb(0x1fb8a8), 0.3F, 1};
    case Tile::updraught: return {rgb(0xe0f5ff), 0, 1};
    default: return {};
  }
}

Colour chart_colour(const level::Level& level, const Exploration* explored, Point at) {
  const TilePos tile{floor_to_int(at.x), floor_to_int(at.y)};
  if (!level.tiles.contains(tile) || (explored != nullptr && !explored->has_seen(tile))) {
    return kUnchartedColour;
  }
  const Tile kind = level.tiles[tile];
  if (is_solid(kind)) return kChartRock;
  const Point inside{at.x - tile.x, at.y - tile.y};
  if (is_slope(kind) &&
      height_at(profile_of(kind), in_units(inside).x) > kUnitsPerTile - in_units(inside).y) {
    return kChartRock;
  }
  const ChartBand band = band_of(kind);
  if (inside.y >= band.from && inside.y < band.to) return band.colour;
  return level.underground.value_or(tile, 0) != 0 ? kChartCave : kChartSky;
}

Texture paint_square(Canvas& canvas, const level::Level& level, const Exploration* explored,
                     PixelRect square, float scale) {
  std::vector<std::uint32_t> argb;
  argb.reserve(square.width * square.height);
  for_each_tile(square, [&](TilePos pixel) {
    const Point at = Point{pixel.x + 0.5F, pixel.y + 0.5F} * (1 / scale);
    argb.push_back(chart_colour(level, explored, at).argb());
  });
  return canvas.upload(argb, square.width);
}

/// Tiles are only ever revealed, so their number tells one state of a square from another.
int tiles_seen_in(const Exploration* explored, PixelRect square, float scale) {
  if (explored == nullptr) return -1;
  const int span = floor_to_int(square.width / scale) + 2;
  const TileRect tiles =
      overlap_of(explored->extent(),
                 {floor_to_int(square.x / scale), floor_to_int(square.y / scale), span, span});
  int seen = 0;
  for_each_tile(tiles, [&](TilePos at) { seen += explored->grid()[at]; });
  return seen;
}

}  // namespace

ChartWindow window_round(Point centre, PixelRect area, float scale) {
  return {area,
          scale,
          {round_to_int(centre.x * scale) - area.width / 2,
           round_to_int(centre.y * scale) - area.height / 2}};
}

ChartWindow window_fitting(TileRect tiles, PixelRect area, float largest_scale) {
  const float fits = std::min({largest_scale, static_cast<float>(area.width) / tiles.width,
                               static_cast<float>(area.height) / tiles.height});
  // Whole pixels keep platforms evenly thick.
  return window_round(rect_of(tiles).centre(), area,
                      fits >= 3 ? std::floor(fits) : std::max(fits, 0.01F));
}

void Chart::draw(const level::Level& level, const Exploration* explored,
                 const ChartWindow& window) {
  Canvas& canvas = squares_.canvas();
  const PixelRect shown{window.corner.x, window.corner.y, window.area.width, window.area.height};
  const auto square_of = [](int pixel) { return floor_to_int(pixel / float{kChartSquarePx}); };
  const TileRect squares = stretched_to({square_of(shown.x), square_of(shown.y)},
                                        {square_of(shown.right()), square_of(shown.bottom())});
  for_each_tile(squares, [&](TilePos index) {
    const PixelRect square{index.x * kChartSquarePx, index.y * kChartSquarePx, kChartSquarePx,
                           kChartSquarePx};
    const PixelRect part = overlap_of(square, shown);
    const TilePos to{window.area.x + part.x - shown.x, window.area.y + part.y - shown.y};
    const int seen = tiles_seen_in(explored, square, window.scale);
    if (seen == 0) {
      canvas.fill({to.x, to.y, part.width, part.height}, kUnchartedColour);
      return;
    }
    const Texture& picture =
        squares_.get(hash_of(0, index.x, index.y, seen, round_to_int(window.scale * 4096)),
                     [&] { return paint_square(canvas, level, explored, square, window.scale); });
    canvas.draw_part(picture, {part.x - square.x, part.y - square.y, part.width, part.height}, to.x,
                     to.y, Blend::copy);
  });
}

}  // namespace hollowrun::render
