#pragma once

#include <array>
#include <optional>

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/gen/generate.hpp"

// The island's people: whom the Warden holds, who has come home, and what they ask for.
namespace hollowrun::campaign {

inline constexpr std::array kEveryTrade{Trade::ferrier, Trade::teacher, Trade::mapmaker,
                                        Trade::smith};
inline constexpr int kHouseholds = 3;  // Of each city.
inline constexpr int kRequestGems = 25;

/// Shuts an islander of each trade in a cave, and gives each city a relic to ask for. It takes
/// only caves whose levels are still to be made, so it suits an island that is under way too.
void scatter_people(Campaign& campaign);

/// The cave that still holds this islander, if any does.
std::optional<int> prison_of(const Campaign& campaign, Trade trade);
std::optional<Trade> captive_in(const Campaign& campaign, int cave);
inline bool is_home(const Campaign& campaign, Trade trade) { return !prison_of(campaign, trade); }
/// The city with their workshop.
int home_of(const Campaign& campaign, Trade trade);

/// Each cave that is cleared sends one household home, to each city in turn.
int households_home(const Campaign& campaign, int city);
bool is_lit(const Campaign& campaign, int city);
/// From 0, at dusk, to 100 once the island is won.
int daylight_percent(const Campaign& campaign);

/// Null if there is none. Pointers last until the next island.
const Request* request_of(const Campaign& campaign, int city);
const Request* request_in(const Campaign& campaign, int cave);
/// The recipe's level, with the relic of the request, if there is one, as the prize of a secret.
gen::Generated make_cave(gen::Recipe recipe, const Request* request, const gen::Zones& zones,
                         const ai::Bestiary& bestiary);
/// Marks the cave, or if the relic has been found, hands it over. Gives the gems that this earns.
int answer_request(Campaign& campaign, int city);

}  // namespace hollowrun::campaign
