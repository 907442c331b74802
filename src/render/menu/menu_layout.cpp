#include "menu_layout.hpp"

#include <algorithm>
#include <cmath>

namespace hollowrun::render {
namespace {

constexpr float kMenuMarginUnits = 20;
constexpr float kMenuPaddingUnits = 26;
constexpr float kRowHeightUnits = 42;
constexpr int kFewestRowsShown = 5;
constexpr float kMenuShrinkStep = 0.93F;
constexpr float kSmallestMenuUnit = 0.2F;
constexpr float kMenuOpeningSeconds = 0.14F;

constexpr float kHeadingUnits = 68;
constexpr float kLargestPanelShare = 0.98F;   // Of the screen.
constexpr float kSmallestTrophyShare = 0.7F;  // Of the menu's unit.

float menu_width_units(const MenuView& view) {
  if (view.trophies) return 480;
  if (view.place == MenuPlace::title) return 420;
  return view.place == MenuPlace::left ? 540 : 620;
}

/// With the panel's corner at `corner`.
MenuLayout stack_column(Widgets& widgets, const MenuView& view, float unit, Point corner) {
  MenuLayout layout{.unit = unit};
  const float width = menu_width_units(view) * unit;
  const float padding = kMenuPaddingUnits * unit;
  float y = corner.y + 14 * unit;
  const auto take = [&](float height) {
    const Rect area{corner.x + padding, y, width - 2 * padding, height};
    y += height;
    return area;
  };

  const bool is_title = view.place == MenuPlace::title;
  const float heading_units = view.trophies ? 12 : view.title.empty() ? 0 : kHeadingUnits;
  layout.heading = take((is_title ? 166 : heading_units) * unit);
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

/// The same, with any trophies beside the column. They give way to large text in the column.
MenuLayout stack_menu(Widgets& widgets, const MenuView& view, float unit, Point corner) {
  const MenuLayout column = stack_column(widgets, view, unit, corner);
  if (!view.trophies) return column;
  const Point inner = size_of(*view.trophies);
  const Point outer = inner + Point{kMenuPaddingUnits, 10 + kHeadingUnits + kMenuPaddingUnits};
  const Rect screen = widgets.screen();
  const float room = (kLargestPanelShare - 0.01F) * screen.width - column.panel.width;
  const float side_unit =
      std::clamp(std::min(room / outer.x, (kLargestPanelShare - 0.02F) * screen.height / outer.y),
                 kSmallestTrophyShare * unit, unit);
  const Point side = outer * side_unit;
  const float height = std::max(side.y, column.panel.height);

  MenuLayout layout = stack_column(
      widgets, view, unit,
      corner + Point{std::round(side.x), std::round((height - column.panel.height) / 2)});
  layout.panel = {corner.x, corner.y, std::round(side.x) + column.panel.width, height};
  layout.heading = {corner.x + kMenuPaddingUnits * side_unit,
                    corner.y + (height - side.y) / 2 + 10 * side_unit, inner.x * side_unit,
                    kHeadingUnits * side_unit};
  layout.trophies = {layout.heading.x, layout.heading.bottom()};
  layout.trophy_unit = side_unit;
  return layout;
}

}  // namespace

MenuLayout lay_out_menu(Widgets& widgets, const MenuView& view) {
  const Rect screen = widgets.screen();
  MenuLayout layout = stack_menu(widgets, view, widgets.unit(), {});
  while (layout.unit > kSmallestMenuUnit &&
         (layout.panel.height > kLargestPanelShare * screen.height ||
          (view.trophies && layout.panel.width > kLargestPanelShare * screen.width))) {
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
