#include "hollowrun/render/tip_card.hpp"

#include <algorithm>
#include <cmath>

namespace hollowrun::render {
namespace {

constexpr float kTipTextUnits = 19;
constexpr float kTipTabUnits = 24;  // Its height. Most of it stands above the card.
constexpr float kTipPointerUnits = 26;
constexpr float kTipPointerBobRadiansPerSecond = 6;

float tip_text_px(Widgets& widgets, const Tip& tip) {
  const float size_px = kTipTextUnits * widgets.unit();
  // Letters come in whole sizes, so a size that is rounded up could spill.
  return std::min(size_px, std::floor(size_px * widgets.plate_room() /
                                      widgets.hints_width(tip.hints, size_px)));
}

}  // namespace

Point size_of(Widgets& widgets, const Tip& tip) {
  const float size_px = tip_text_px(widgets, tip);
  return {widgets.hints_width(tip.hints, size_px) + 2.2F * size_px, 2.6F * size_px};
}

Rect draw_card(Widgets& widgets, std::string_view title, Rect plate) {
  const float unit = widgets.unit();
  widgets.panel(plate, 14 * unit, title.empty() ? kPanelEdgeColour : kGold);
  if (title.empty()) return plate.grown(4 * unit);

  const TextStyle style{round_to_int(15 * unit), kInk, Align::centre, false};
  const float room = plate.width - 40 * unit;
  const Rect tab{plate.x + 16 * unit, plate.y - 0.8F * kTipTabUnits * unit,
                 std::min(room, widgets.text().measure(title, style).x + 24 * unit),
                 kTipTabUnits * unit};
  widgets.rounded(tab.grown(std::max(1.0F, 2 * unit)), tab.height, kInk);
  widgets.rounded(tab, tab.height, kGold);
  widgets.line(title, tab.centre(), style, room);
  return Rect{plate.x, tab.y, plate.width, plate.bottom() - tab.y}.grown(4 * unit);
}

Rect draw_tip(Widgets& widgets, const Tip& tip, Rect plate) {
  const Rect taken = draw_card(widgets, tip.title, plate);
  widgets.hints(tip.hints, plate.centre(), tip_text_px(widgets, tip), kCream);
  return taken;
}

void draw_tip_pointer(Widgets& widgets, Point over, float seconds) {
  const float size = kTipPointerUnits * widgets.unit();
  const Point at{
      over.x, over.y - size * (0.6F + 0.2F * std::sin(seconds * kTipPointerBobRadiansPerSecond))};
  const float edge = std::max(1.0F, size / 12);
  for (const TilePos way : kFourWays) widgets.arrow(at + corner_of(way) * edge, {0, 1}, size, kInk);
  widgets.arrow(at, {0, 1}, size, kGold);
}

}  // namespace hollowrun::render
