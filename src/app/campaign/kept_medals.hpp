#pragma once

#include <vector>

#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/campaign/campaign.hpp"

// The medals won in each cave of this island, which its visit holds by name.
namespace hollowrun::app {

std::vector<Award> medals_held(const campaign::Campaign& campaign, int cave);

/// Adds to them. A medal won with assists never takes the place of one won without.
void keep_medals(campaign::Campaign& campaign, int cave, const std::vector<Award>& awards);

}  // namespace hollowrun::app
