#pragma once

#include <string>
#include <string_view>

#include "hollowrun/render/widgets.hpp"

// The cards that teach during play. Places are in pixels.
namespace hollowrun::render {

struct Tip {
  std::string title;  // It may be empty.
  Hints hints;
};

/// Of its plate, which fits the screen however long the words are.
Point size_of(Widgets& widgets, const Tip& tip);
/// This and the next give the area that they took.
Rect draw_tip(Widgets& widgets, const Tip& tip, Rect plate);
/// An empty card, with its title on a tab.
Rect draw_card(Widgets& widgets, std::string_view title, Rect plate);

/// Bobs over whatever a tip is about.
void draw_tip_pointer(Widgets& widgets, Point over, float seconds);

}  // namespace hollowrun::render
