#pragma once

#include "hollowrun/render/menu_view.hpp"

namespace hollowrun::render {

inline constexpr int kMostParagraphLines = 6;

/// Where the parts of a menu go, in pixels.
struct MenuLayout {
  float unit = 1;
  Rect panel;
  Rect heading;
  Rect text;
  Rect facts;
  Rect rows;
  Rect help;
  Rect hints;
  int rows_shown = 0;
  Point trophies;  // Their corner.
  float trophy_unit = 1;

  int px(float units) const { return round_to_int(units * unit); }
  Rect row(int place) const {
    const float height = rows.height / static_cast<float>(rows_shown);
    return {rows.x, rows.y + static_cast<float>(place) * height, rows.width, height};
  }
  TextStyle paragraph_style() const {
    return {px(18), kCream, Align::centre, false, round_to_int(text.width), kMostParagraphLines};
  }
};

inline constexpr float kParagraphGapUnits = 10;
inline constexpr float kFactHeightUnits = 29;

/// Long menus scroll; what still does not fit the screen is drawn smaller.
MenuLayout lay_out_menu(Widgets& widgets, const MenuView& view);

}  // namespace hollowrun::render
