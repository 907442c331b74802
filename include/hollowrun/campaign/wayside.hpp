#pragma once

#include <optional>

#include "hollowrun/campaign/campaign.hpp"

// Things to find off the island's roads.
namespace hollowrun::campaign {

inline constexpr int kWreckGems = 20;

/// One of each kind that the island has a site for: in sight of a road, and not beside it.
void scatter_curios(Campaign& campaign);

/// Takes the gift of the one that the player has just come to, if any.
std::optional<Curio::Kind> find_curio(Campaign& campaign);

}  // namespace hollowrun::campaign
