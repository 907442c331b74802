#include "scenery/fields.hpp"

#include <array>

#include "basics/pixel_rows.hpp"
#include "scenery/dice.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kReliefStepTiles = 0.25F;

/// `step` sixteenths of the way from one to the other.
constexpr Pixel between_pixels(Pixel from, Pixel to, std::uint32_t step) {
  static_assert(kWashStepPixels == 16);
  const std::uint32_t rest = 16 - step;
  constexpr std::uint32_t kAlternate = 0xff00ffU;
  const Pixel even = (from & kAlternate) * rest + (to & kAlternate) * step + 0x80008U;
  const Pixel odd = (from >> 8 & kAlternate) * rest + (to >> 8 & kAlternate) * step + 0x80008U;
  return (even >> 4 & kAlternate) | (odd << 4 & ~kAlternate);
}

}  // namespace

void wash_over(Painter& painter, const std::function<Pixel(Point)>& pixel_at) {
  Image& image = painter.image();
  const auto fill_row = [&](Pixel* row, int y) {
    Pixel left = pixel_at(painter.point_at(0, y));
    for (int x = 0; x < image.width(); x += kWashStepPixels) {
      const Pixel right = pixel_at(painter.point_at(x + kWashStepPixels, y));
      for (int step = 0; step < kWashStepPixels; ++step) {
        row[x + step] = between_pixels(left, right, step);
      }
      left = right;
    }
  };
  std::vector<Pixel> upper(image.width());
  std::vector<Pixel> lower(image.width());
  fill_row(lower.data(), 0);
  for (int y = 0; y < image.height(); y += kWashStepPixels) {
    upper.swap(lower);
    fill_row(lower.data(), y + kWashStepPixels);
    for (int step = 0; step < kWashStepPixels; ++step) {
      blend_row(image.row(y + step), upper.data(), lower.data(), image.width(),
                256 * step / kWashStepPixels);
    }
  }
}

Image wash(const Painter& painter, const std::function<Colour(Point)>& colour_at) {
  Image image(painter.image().width(), painter.image().height());
  Painter on_clear = painter.on(image);
  wash_over(on_clear, [&](Point at) { return pixel_of(colour_at(at)); });
  return image;
}

Relief::Relief(Rect area, const std::function<float(Point)>& height_at)
    : nodes_(cells_under(area, {kReliefStepTiles, kReliefStepTiles})) {
  ++nodes_.width;
  ++nodes_.height;
  heights_.reserve(nodes_.width * nodes_.height);
  for_each_tile(nodes_, [&](TilePos node) {
    heights_.push_back(height_at(corner_of(node) * kReliefStepTiles));
  });
  const auto [low, high] = std::minmax_element(heights_.begin(), heights_.end());
  lowest_ = *low;
  highest_ = *high;
}

/// Marching squares. Sides shared with another cell would cancel out, so they are left out.
void Relief::add_cell(Path& path, TilePos cell, float level) const {
  const std::array<TilePos, 4> corners{cell, cell + TilePos{1, 0}, cell + TilePos{1, 1},
                                       cell + TilePos{0, 1}};
  const std::array<bool, 4> on_border{cell.y == nodes_.y, cell.x + 2 == nodes_.right(),
                                      cell.y + 2 == nodes_.bottom(), cell.x == nodes_.x};
  std::array<Point, 4> crossings;
  int count = 0;
  for (int side = 0; side < 4; ++side) {
    const TilePos next = corners[(side + 1) % 4];
    const float here = height(corners[side]) - level;
    const float there = height(next) - level;
    if (here <= 0 && there <= 0) continue;
    Path::Edge inside{corner_of(corners[side]) * kReliefStepTiles,
                      corner_of(next) * kReliefStepTiles};
    if (here <= 0 || there <= 0) {
      crossings[count] = mix(inside.from, inside.to, here / (here - there));
      (here > 0 ? inside.to : inside.from) = crossings[count++];
    }
    if (on_border[side]) path.edge(inside.from, inside.to);
  }
  for (int leaving = height(cell) > level ? 0 : 1; leaving < count; leaving += 2) {
    path.edge(crossings[leaving], crossings[(leaving + 1) % count]);
  }
}

Path Relief::above(float level) const {
  Path path;
  if (highest_ <= level) return path;
  for_each_tile({nodes_.x, nodes_.y, nodes_.width - 1, nodes_.height - 1},
                [&](TilePos cell) { add_cell(path, cell, level); });
  return path;
}

}  // namespace hollowrun::render::scenery
