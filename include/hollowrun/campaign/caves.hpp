#pragma once

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/gen/zone.hpp"

namespace hollowrun::campaign {

/// The cave nearest the summit.
inline constexpr int kWardenCave = 0;

int caves_cleared(const Campaign& campaign);
bool is_won(const Campaign& campaign);

/// The caves of one setting open together, once those of the settings before are cleared. The
/// Warden's opens last, and a cleared cave does not open again.
bool is_open(const Campaign& campaign, int cave);
/// How many must still be cleared before this one opens.
int caves_before(const Campaign& campaign, int cave);

/// The zone that names the cave's land. Where several do, islands take them in turn.
const gen::Zone& zone_of(const Campaign& campaign, int cave, const gen::Zones& zones);

/// The level that an open cave holds now. Size, difficulty and what is new follow the number of
/// caves cleared, so that they rise step by step in whichever order the player goes.
gen::Recipe recipe_for(const Campaign& campaign, int cave, const gen::Zones& zones);

/// The visit's bookmark, with whatever was bought or healed since it was made.
sim::Bookmark bookmark_to_resume(const Campaign& campaign);

/// Starts a visit, or brings it up to date. Any other cave's is forgotten.
void record_visit(Campaign& campaign, Visit visit);

/// Ends the visit with a win, and banks its gems.
void clear_cave(Campaign& campaign, int cave, const sim::Bookmark& end);

}  // namespace hollowrun::campaign
