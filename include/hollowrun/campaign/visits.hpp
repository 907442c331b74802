#pragma once

#include "hollowrun/campaign/campaign.hpp"

// What is kept of each cave that has been entered. Pointers last until the visits next change.
namespace hollowrun::campaign {

/// Null if the cave has not been entered.
const Visit* visit_to(const Campaign& campaign, int cave);
/// The one that the player is inside, if any.
const Visit* visit_under_way(const Campaign& campaign);
/// The latest to a cave that is not yet cleared, if any.
const Visit* unfinished_visit(const Campaign& campaign);

int gems_left(const Visit& visit);
int secrets_left(const Visit& visit);
/// With the time in unfinished caves, which the figures do not count yet.
int ticks_played(const Campaign& campaign);

/// Where a cave's first visit starts, with the gear and the hearts that the player brings.
sim::Bookmark bookmark_to_begin(const Campaign& campaign, const sim::World& world);
/// Where play takes up again, with whatever was bought or healed meanwhile. A cleared cave is
/// entered at its start, with its doors open and only what was left in it.
sim::Bookmark bookmark_to_resume(const Campaign& campaign, const Visit& visit,
                                 const sim::World& world);

/// On entering a cave that grants these. Gives those that are new to the player.
level::Moves learn_moves(Campaign& campaign, level::Moves granted);

/// Starts a visit, or brings it up to date.
void record_visit(Campaign& campaign, Visit visit);
/// Ends the visit with a win, and banks its gems. Gives the caves that this opens.
std::vector<int> clear_cave(Campaign& campaign, Visit end);
/// Back on the island. Gems found in a cave that was already cleared are banked. False if the
/// player was not inside.
bool leave_cave(Campaign& campaign);

}  // namespace hollowrun::campaign
