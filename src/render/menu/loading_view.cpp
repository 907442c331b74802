#include "hollowrun/render/art.hpp"
#include "hollowrun/render/menu_view.hpp"

namespace hollowrun::render {

void draw_loading(Widgets& widgets, Art& art, const LoadingView& view) {
  const float unit = widgets.unit();
  const Point centre = widgets.screen().centre();
  const Rect panel{centre.x - 280 * unit, centre.y - 112 * unit, 560 * unit, 224 * unit};
  widgets.veil(0.5F);
  widgets.panel(panel, 22 * unit);
  widgets.line(view.caption, {centre.x, panel.y + 42 * unit},
               {round_to_int(26 * unit), kGold, Align::centre}, panel.width - 40 * unit);

  const Rect bar{panel.x + 50 * unit, panel.y + 144 * unit, panel.width - 100 * unit, 14 * unit};
  widgets.bar(bar, view.share, kGold, kInk);
  art.draw("player", art.timed("player", "run", view.seconds),
           {bar.x + bar.width * view.share, bar.y}, std::round(40 * unit));
  widgets.hints(view.hints, {centre.x, panel.bottom() - 30 * unit}, 14 * unit, kMutedColour);
}

}  // namespace hollowrun::render
