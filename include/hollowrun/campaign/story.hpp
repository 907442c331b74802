#pragma once

#include <optional>

#include "hollowrun/campaign/campaign.hpp"

// When each scene of the story falls due. One stays due, in the save too, until it has been seen.
namespace hollowrun::campaign {

/// A new campaign, with its opening due.
Campaign begin_story(std::string seed);

/// Call as a cave is first cleared, with whoever it held.
void advance_story(Campaign& campaign, std::optional<Trade> rescued);

std::optional<Episode> episode_due(const Campaign& campaign);
/// It has been watched or skipped.
void close_episode(Campaign& campaign);

/// Whose homecoming it is, if it is one.
std::optional<Trade> returner_in(Episode episode);

}  // namespace hollowrun::campaign
