#pragma once

#include "hollowrun/render/trophies.hpp"

namespace hollowrun::render {

inline constexpr float kCardRadiusUnits = 14;
inline constexpr float kMedalCardHeightUnits = 258;

/// `stamped_ticks` is the time since the medal struck the card, and negative before that.
void draw_medal_card(Widgets& widgets, Art& art, const MedalCard& medal, Rect card, float unit,
                     float stamped_ticks);

}  // namespace hollowrun::render
