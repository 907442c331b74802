#include "menu_layout.hpp"

namespace hollowrun::render {
namespace {

constexpr float kMenuMarginUnits = 20;
constexpr float kMenuPaddingUnits = 26;
constexpr float kRowHeightUnits = 42;
constexpr int kFewestRowsShown = 5;
constexpr float kMenuShrinkStep = 0.93F;
constexpr float kSmallestMenuUnit = 0.2F;
constexpr float kMenuOpeningSeconds = 0.14F;

float menu_width_units(MenuPlace place) {
  if (place == MenuPlace::title) return 420;
  return place == MenuPlace::left ? 540 : 620;
}

/// With the panel's corner at `corner`.
MenuLayout stack_menu(Widgets& widgets, const MenuView& view, float unit, Point corner) {
  MenuLayout layout{.unit = unit};
  const float width = menu_width_units(view.place) * unit;
  const float padding = kMenuPaddingUnits * unit;
  float y = corner.y + 14 * unit;
  const auto take = [&](float height) {
    const Rect area{corner.x + padding, y, width - 2 * padding, height};
    y += height;
    return area;
  };

  const bool is_title = view.place == MenuPlace::title;
  layout.heading = take((is_title ? 166.0F : view.title.empty() ? 0.0F : 68.0F) * unit);
  layout.text = take(0);
  for (const std::string& paragraph : view.text) {
    const float height = widgets.text().measure(paragraph, layout.paragraph_style()).y;
    layout.text.height += take(height + kParagraphGapUnits * unit).height;
  }
  layout.facts = take(static_cast<float>(view.facts.size()) * kFactHeightUnits * unit);
  take((view.facts.empty() ? 4.0F : 16.0F) * unit);

  const float help_height = view.help ? 54 * unit : 14 * unit;
  const float hints_height = 46 * unit;
  const float row_height = std::max(1.0F, std::round(kRowHeightUnits * unit));
  const float room = widgets.screen().height - 2 * kMenuMarginUnits * unit - (y - corner.y) -
                     help_height - hints_height;
  const int rows = static_cast<int>(view.rows.size());
  const int fewest = is_title ? rows : kFewestRowsShown;
  layout.rows_shown = std::min(rows, std::max(fewest, floor_to_int(room / row_height)));
  layout.rows = take(static_cast<float>(layout.rows_shown) * row_height);
  layout.help = take(help_height);
  layout.hints = take(hints_height);
  layout.panel = {corner.x, corner.y, width, y - corner.y};
  return layout;
}

}  // namespace

MenuLayout lay_out_menu(Widgets& widgets, const MenuView& view) {
  const Rect screen = widgets.screen();
  MenuLayout layout = stack_menu(widgets, view, widgets.unit(), {});
  while (layout.unit > kSmallestMenuUnit && layout.panel.height > 0.98F * screen.height) {
    layout = stack_menu(widgets, view, layout.unit * kMenuShrinkStep, {});
  }

  // A step smaller is better than scrolling for the last row or two.
  if (layout.rows_shown < std::ssize(view.rows)) {
    const MenuLayout smaller = stack_menu(widgets, view, layout.unit * kMenuShrinkStep, {});
    if (smaller.rows_shown == std::ssize(view.rows)) layout = smaller;
  }
  Point corner = screen.centre() - layout.panel.centre();
  if (view.place != MenuPlace::centre) {
    // On a very wide screen it stays where it would be at 16:9.
    corner.x = std::max(0.0F, screen.width - screen.height * 16 / 9) / 2 + 48 * layout.unit;
  }
  if (view.place != MenuPlace::title) {
    const float to_go = std::max(0.0F, 1 - view.age_seconds / kMenuOpeningSeconds);
    corner.y += to_go * to_go * 22 * layout.unit;
  }
  return stack_menu(widgets, view, layout.unit, {std::round(corner.x), std::round(corner.y)});
}

}  // namespace hollowrun::render
