#include "basics/dusk.hpp"

namespace hollowrun::render {
namespace {

constexpr int kDuskRows = 45;
constexpr Colour kLamplitColour = rgb(0xffa040, 44);

}  // namespace

void Dusk::draw(Canvas& canvas, Colour colour, std::span<const LightPool> pools) {
  if (colour.a == 0) return;
  const int cell_px = std::max(1, canvas.height() / kDuskRows);
  Image shade(canvas.width() / cell_px + 1, canvas.height() / cell_px + 1);
  const Pixel dark = pixel_of(colour);
  const Pixel warm = pixel_of(kLamplitColour.faded(colour.a / 128.0F));
  for_each_tile(shade.bounds(), [&](TilePos cell) {
    const Point at = middle_of(cell) * static_cast<float>(cell_px);
    float gloom = 1;
    for (const LightPool& pool : pools) {
      const Point away = (at - pool.centre) * (1 / pool.radius);
      const float light = std::max(0.0F, 1 - away.x * away.x - away.y * away.y);
      gloom *= 1 - light * light;
    }
    const auto weight = static_cast<std::uint32_t>(gloom * 256);
    shade.row(cell.y)[cell.x] = scaled(dark, weight) + scaled(warm, 256 - weight);
  });
  canvas.update(shade_, shade);
  canvas.draw_enlarged(shade_, {0, 0, shade.width() * cell_px, shade.height() * cell_px});
}

}  // namespace hollowrun::render
