#pragma once

#include <string_view>

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::campaign {

inline constexpr int kYardGems = 15;

/// Notes the hunters that a visit has met and the relics that it has taken, a requested one too.
/// Call it before the visit is recorded, while it still has its hunt.
void write_up(Campaign& campaign, const Visit& visit, const level::Level& level);

/// Null if no such hunter has been met.
const Acquaintance* acquaintance_with(const Journal& journal, std::string_view kind);
bool has_relic(const Journal& journal, std::string_view name);

/// Keeps the best time round the practice yard. Gives the gems that the very first lap earns.
int record_lap(Campaign& campaign, int ticks);

}  // namespace hollowrun::campaign
