#include "hud/legend.hpp"

#include "hollowrun/text/translate.hpp"

namespace hollowrun::render {
namespace {

// As shares of the legend's unit.
constexpr float kLegendTextShare = 0.42F;
constexpr float kLegendIconShare = 0.85F;
constexpr float kLegendGapShare = 0.6F;

TextStyle legend_style(float unit) {
  return {round_to_int(unit * kLegendTextShare), rgb(0xe4e0f5)};
}

float legend_width(const Scene& scene, std::span<const LegendEntry> entries, float unit) {
  float width = -unit * kLegendGapShare;
  for (const LegendEntry& entry : entries) {
    width += unit * (kLegendIconShare + kLegendGapShare) +
             scene.text.measure(tr(entry.label), legend_style(unit)).x;
  }
  return width;
}

}  // namespace

void draw_legend(const Scene& scene, std::span<const LegendEntry> entries, PixelRect strip) {
  const float full = scene.hud_px();
  const float unit =
      std::floor(full * std::min(1.0F, 0.95F * strip.width / legend_width(scene, entries, full)));
  const TextStyle style = legend_style(unit);
  Point at = rect_of(strip).centre() - Point{legend_width(scene, entries, unit) / 2, 0};
  for (const LegendEntry& entry : entries) {
    const float tile_px = unit * 0.65F * entry.size;
    scene.art.draw(entry.figure, entry.posture,
                   at + Point{unit * kLegendIconShare * 0.42F, tile_px * entry.drop}, tile_px,
                   entry.tint);
    at.x += unit * kLegendIconShare;
    const Point size = scene.text.measure(tr(entry.label), style);
    scene.text.draw(tr(entry.label), at - Point{0, size.y / 2}, style);
    at.x += size.x + unit * kLegendGapShare;
  }
}

}  // namespace hollowrun::render
