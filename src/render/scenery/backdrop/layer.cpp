#include "scenery/backdrop/backdrop.hpp"
#include "scenery/backdrop/scatter.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kRidgeStepTiles = 0.25F;

float ridge_y(const Layer& layer, Luck luck, float x) {
  const float along = x / layer.wavelength;
  return layer.level + layer.relief * (luck.noise(along) + 0.3F * luck.noise(along * 2.7F, 9));
}

/// Everything under the line `y_at(x)`, within the painter's window.
template <typename Line>
Path below_line(const Painter& painter, Line y_at) {
  const Rect area = painter.area();
  std::vector<Point> corners;
  float bottom = area.bottom();
  for_each_stretch(area, kRidgeStepTiles, kRidgeStepTiles, [&](int step) {
    corners.push_back({step * kRidgeStepTiles, y_at(step * kRidgeStepTiles)});
    bottom = std::max(bottom, corners.back().y);
  });
  corners.push_back({corners.back().x, bottom});
  corners.push_back({corners.front().x, bottom});
  return Path().polygon(corners);
}

void paint_ground(Painter& painter, const Layer& layer, Luck luck) {
  const auto ridge = [&](float x) { return ridge_y(layer, luck, x); };
  painter.fill(below_line(painter, ridge), layer.crest.a > 0 ? layer.crest : layer.ground);
  if (layer.crest.a == 0) return;
  // The lit crest is deep on slopes that face the sun, and thin on those that face away.
  const auto shade_line = [&](float x) {
    const float rise = ridge(x - 0.6F) - ridge(x + 0.6F);
    return ridge(x) + 0.12F + 1.1F * ramp(rise, -0.25F, 0.7F) + 0.06F * luck.noise(x * 1.3F, 20);
  };
  painter.fill(below_line(painter, shade_line), layer.ground);
}

void add_mist(Painter& painter, const Layer& layer) {
  Image& image = painter.image();
  for (int y = 0; y < image.height(); ++y) {
    const float depth = painter.point_at(0, y).y - layer.level;
    const float low = ramp(depth, layer.mist_depth.least, layer.mist_depth.most + 0.01F);
    const auto weight = static_cast<std::uint32_t>(256 * (layer.haze + (1 - layer.haze) * low));
    const Pixel mist = scaled(layer.mist.argb(), weight);
    Pixel* row = image.row(y);
    std::transform(row, row + image.width(), row, [mist, weight](Pixel pixel) {
      const Pixel misty = scaled(pixel, 256 - weight) + scaled(mist, (pixel >> 24) + 1);
      return (misty & 0xffffffU) | (pixel & 0xff000000U);
    });
  }
}

}  // namespace

std::vector<Stamp> stamps_in_backdrop(const Look& look) {
  std::vector<Stamp> stamps;
  for (const Layer& layer : look.layers) {
    for (const Drawing& crown : layer.trunks.crowns)
      stamps.push_back({crown.get(), {}, layer.trunks.crown_size()});
    for (const Scatter& scatter : layer.scatters) add_stamps_of(scatter, stamps);
  }
  std::reverse(stamps.begin(), stamps.end());
  stamps.push_back({look.sky.sun.get()});
  return stamps;
}

void paint_layer(Painter& painter, const Layer& layer, Luck luck, Stamps& stamps) {
  paint_peaks(painter, layer.peaks, layer.level, luck / for_the("peaks"));
  paint_trunks(painter, layer.trunks, layer.level, luck / for_the("trunks"), stamps);
  if (layer.ground.a > 0) paint_ground(painter, layer, luck);
  for (std::size_t index = 0; index < layer.scatters.size(); ++index) {
    paint_scatter(
        painter, layer.scatters[index], [&](float x) { return ridge_y(layer, luck, x); },
        luck / index, stamps);
  }
  add_mist(painter, layer);
}

}  // namespace hollowrun::render::scenery
