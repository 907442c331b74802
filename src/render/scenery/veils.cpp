#include "scenery/veils.hpp"

#include <cmath>
#include <utility>

#include "hollowrun/render/painter.hpp"
#include "scenery/dice.hpp"
#include "scenery/fields.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr int kShadedRockTiles = 2;  // Round a hollow, the rock is lighter.
constexpr float kRockFadeSeconds = 0.45F;

}  // namespace

Veils::Veils(const level::Level& level)
    : level_(level), seeming_(level), lifted_(level.secrets.size()) {
  for (const level::Secret& secret : level.secrets)
    seeming_.tiles.fill(secret.area, level::Tile::solid);
}

void Veils::set(int secret, bool is_lifted) {
  lifted_[secret] = is_lifted;
  for_each_tile(level_.secrets[secret].area, [&](TilePos at) {
    seeming_.tiles[at] = is_lifted ? level_.tiles[at] : level::Tile::solid;
  });
}

FadingRock::FadingRock(Canvas& canvas, const Sheet& terrain, TileRect area, int pixels_per_tile) {
  const auto scale = static_cast<float>(pixels_per_tile);
  const TileRect steps =
      cells_under(rect_of(area.grown(kShadedRockTiles)), Point{1, 1} * (kWashStepPixels / scale));
  corner_pixel_ = {steps.x * kWashStepPixels, steps.y * kWashStepPixels};
  Image image(steps.width * kWashStepPixels, steps.height * kWashStepPixels);
  Painter painter(image, scale, corner_pixel_);
  terrain.paint(painter);
  picture_ = canvas.upload(std::move(image));
}

bool FadingRock::draw(Canvas& canvas, const View& view, double seconds) {
  if (!began_seconds_) began_seconds_ = seconds;
  const float left = 1 - static_cast<float>(std::abs(seconds - *began_seconds_)) / kRockFadeSeconds;
  if (left <= 0) return false;
  canvas.draw(picture_, corner_of(corner_pixel_ - TilePos{view.left, view.top}),
              Pose{.tint = kWhite.faded(left)});
  return true;
}

}  // namespace hollowrun::render::scenery
