#pragma once

#include "order.hpp"

namespace hollowrun::gen {

/// Gives the order the recipe's moods, or else its seed's, and the zone as they alter it. Call it
/// before any count is drawn from the zone.
void take_on_moods(Order& order, const Recipe& recipe, const ai::Bestiary& bestiary);

}  // namespace hollowrun::gen
