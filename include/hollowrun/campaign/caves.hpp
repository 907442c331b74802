#pragma once

#include <vector>

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/gen/zone.hpp"

namespace hollowrun::campaign {

/// The cave nearest the summit.
inline constexpr int kWardenCave = 0;

int caves_cleared(const Campaign& campaign);
bool is_won(const Campaign& campaign);

/// The caves of one setting open together, once two thirds of those of the settings before are
/// cleared. The Warden's opens last, and waits for as many of the summit's too. A cleared cave no
/// longer counts as open, though it can be entered again.
bool is_open(const Campaign& campaign, int cave);
std::vector<int> open_caves(const Campaign& campaign);
bool can_enter(const Campaign& campaign, int cave);
/// How many must still be cleared before this one opens.
int caves_before(const Campaign& campaign, int cave);

/// The fewest that win the island, the Warden's among them.
int caves_needed(const Campaign& campaign);
/// Where a cave comes in the order of opening.
int chapter_of(const Campaign& campaign, int cave);

/// The zone that names the cave's land. Where several do, islands take them in turn.
const gen::Zone& zone_of(const Campaign& campaign, int cave, const gen::Zones& zones);

/// The level that a cave gets if it is first entered now. Size, difficulty, moves and novelties
/// follow the number of others entered, so that they rise step by step in whichever order the
/// player goes.
gen::Recipe recipe_for(const Campaign& campaign, int cave, const gen::Zones& zones);

}  // namespace hollowrun::campaign
